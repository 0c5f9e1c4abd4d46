"""Gates, the prompts that show them, and the grants that approve them automatically."""
