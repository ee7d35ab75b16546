"""The cards, and how many of each the box holds."""

from typing import Final

KITTEN: Final = "kitten"
DEFUSE: Final = "defuse"
NOPE: Final = "nope"
CATS: Final = ("beard", "melon", "potato", "rainbow", "tacocat")

TITLES: Final = {
    KITTEN: "Exploding Kitten",
    DEFUSE: "Defuse",
    NOPE: "Nope",
    "attack": "Attack",
    "skip": "Skip",
    "favor": "Favor",
    "shuffle": "Shuffle",
    "future": "See the Future",
    "beard": "Beard Cat",
    "melon": "Melon Cat",
    "potato": "Potato Cat",
    "rainbow": "Rainbow Cat",
    "tacocat": "Taco Cat",
}

ORIGINAL: Final = {
    KITTEN: 4,
    DEFUSE: 6,
    NOPE: 5,
    "attack": 4,
    "skip": 4,
    "favor": 4,
    "shuffle": 4,
    "future": 5,
    **dict.fromkeys(CATS, 4),
}
