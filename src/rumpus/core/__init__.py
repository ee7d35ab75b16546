"""The contract that every game keeps, and the game record. No clock, socket or database."""
