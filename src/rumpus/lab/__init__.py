"""Tools for studying the games."""
