-- A token's conversations are found by a range of routes, which needs the order of their bytes.
ALTER TABLE sessions ALTER COLUMN route TYPE TEXT COLLATE "C";
