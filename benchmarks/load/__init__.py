"""Rooms of four clients against Rumpus and two baselines: `python -m benchmarks.load`."""
