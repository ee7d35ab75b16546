"""Exploding Kittens as a PettingZoo environment."""

from functools import partial

from rumpus.envs.aec import GameEnv, wrapped_env

env = partial(wrapped_env, "kittens")
raw_env = partial(GameEnv, "kittens")
