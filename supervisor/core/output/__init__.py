"""How what agents say reaches surfaces."""
