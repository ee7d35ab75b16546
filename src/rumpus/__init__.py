"""Rumpus: party card games on everyone's phones. Unofficial."""
