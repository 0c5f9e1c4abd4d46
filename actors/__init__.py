"""Sessions and the workers that hold them: everything that runs beside users' code."""
