"""Happy Salmon."""
