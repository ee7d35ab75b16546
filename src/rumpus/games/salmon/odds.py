"""The odds of a first match and of a dead end."""

from itertools import combinations

from rumpus.core.chance import Chance
from rumpus.core.odds import Odds
from rumpus.games.salmon.events import DeadEnd
from rumpus.games.salmon.table import Table


def odds(actions: int, seats: int) -> list[Odds[Table]]:
    return [
        Odds(
            "first_match",
            "Somebody else's first card matches yours",
            exact=1 - (1 - 1 / actions) ** (seats - 1),
            happens=_first_card_has_a_match,
        ),
        Odds(
            "deadlock",
            "The game comes to a dead end, if pairs match at random",
            # Five players cannot share four actions without two having one in common.
            exact=0.0 if seats > actions else None,
            happens=_comes_to_a_dead_end,
        ),
    ]


def _first_card_has_a_match(table: Table, _chance: Chance) -> bool:
    own, *others = (deck[0] for deck in table.decks[1:])
    return own in others


def _comes_to_a_dead_end(table: Table, chance: Chance) -> bool:
    decks = table.decks
    while seats := table.asked:
        pairs = [(a, b) for a, b in combinations(seats, 2) if decks[a][0] == decks[b][0]]
        if pairs:
            for seat in chance.pick(pairs):
                table.apply(seat, f"offer {decks[seat][0]}", chance)
        else:
            seat = chance.pick([seat for seat in seats if len(decks[seat]) > 1])
            table.apply(seat, f"bury {decks[seat][0]}", chance)
    return DeadEnd() in table.events
