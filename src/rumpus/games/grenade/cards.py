"""The cards. The published rules give no card list, so these counts are our own."""

from typing import Final

SHIELD: Final = "shield"
GRENADE: Final = "grenade"
BULLETS: Final = ("blue", "red", "yellow")
RANGES: Final = {"gun1": 1, "gun2": 2, "gun3": 3, "sniper": 99}

HAND_SIZE: Final = 5
MOST_LIVES: Final = 5

USUAL_DECK: Final = {
    "gun1": 5,
    "gun2": 6,
    "gun3": 5,
    "sniper": 4,
    "red": 11,
    "blue": 11,
    "yellow": 11,
    SHIELD: 13,
    GRENADE: 6,
}

TITLES: Final = {
    "gun1": "pistol",
    "gun2": "revolver",
    "gun3": "rifle",
    "sniper": "sniper",
    **{colour: f"{colour} bullet" for colour in BULLETS},
    SHIELD: "shield",
    GRENADE: "grenade",
}
