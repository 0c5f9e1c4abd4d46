"""Each command's flags and help. The work is done in the other folders."""
