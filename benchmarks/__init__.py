"""What Retinue itself costs. Run `python -m benchmarks --help`."""
