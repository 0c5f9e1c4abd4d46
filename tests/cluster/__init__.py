"""Lost processes, on one real Ray cluster that these tests share."""
