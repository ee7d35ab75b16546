"""The four actions, and the deck that each player gets."""

from typing import Final

SWITCH: Final = "switch"
TITLES: Final = {
    "highfive": "High Five",
    "fishbump": "Fish Bump",
    "salmon": "Happy Salmon",
    SWITCH: "Switch It Up",
}
TITLES_2016: Final = TITLES | {"fishbump": "Pound It", SWITCH: "Switcheroo"}

STANDARD_DECK: Final = list(TITLES) * 3
THREE_PLAYER_DECK: Final = [card for card in TITLES if card != "fishbump"] * 4
