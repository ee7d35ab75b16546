"""Whatever comes in, the record and move parsers accept it or refuse it, and never crash."""

from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from rumpus.catalog import GAMES, find_game
from rumpus.core.chance import SeededChance
from rumpus.core.errors import Illegal
from rumpus.core.move import spell
from rumpus.core.record.lines import BadRecord, decode
from rumpus.core.record.replay import Replay
from rumpus.core.record.story import tell
from rumpus.core.record.write import write_record
from support.conformance import RandomGame, everything

ODD_WORDS = [
    "@",
    "@0",
    "@99",
    "@٣",
    "-1",
    "9" * 50,
    "+",
    ":",
    "=",
    "#",
    "\n",
    "\x00",
    "ß",
    "kitten",
]
games = st.sampled_from(list(GAMES))
more = settings(max_examples=6 * settings().max_examples)


@cache
def sample(name):
    """The start of a real game: its record's words, and its states."""
    played = RandomGame(GAMES[name](3), 1)
    states = [state.copy() for _, state in zip(range(60), played, strict=False)]
    return write_record(played.record).replace("\n", " \n ").split(" "), states


def replay_or_refuse(data):
    try:
        replay = Replay(decode(data), find_game).run()
    except BadRecord as refusal:
        return refusal.reason
    return "".join(tell(replay.record, replay.events))


@given(st.binary(max_size=200))
def test_any_bytes_as_a_record(data):
    assert replay_or_refuse(data).isprintable()


@more
@given(games, st.data())
def test_a_real_record_with_words_changed(name, data):
    words = sample(name)[0].copy()
    replacements = st.sampled_from(sorted(set(words)) + ODD_WORDS) | st.text(max_size=4)
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(words) - 1))
        words[at : at + data.draw(st.integers(0, 2))] = data.draw(
            st.lists(replacements, max_size=2)
        )
    assert replay_or_refuse(" ".join(words).encode()).isprintable()


@more
@given(games, st.data())
def test_any_move_is_legal_or_changes_nothing(name, data):
    state = data.draw(st.sampled_from(sample(name)[1])).copy()
    seat, before = state.asked[0], everything(state)
    known = sorted({word for move in state.moves(seat) for word in move.split()})
    words = st.sampled_from([*known, *GAMES[name](3).cards, *ODD_WORDS]) | st.text(max_size=3)
    move, legal = " ".join(data.draw(st.lists(words, max_size=6))), state.moves(seat)
    try:
        state.play(seat, move, SeededChance(0))
    except Illegal:
        assert everything(state) == before
        assert spell(move) not in legal
    else:
        assert sorted(spell(move).replace("+", " ").split()) in [
            sorted(listed.replace("+", " ").split()) for listed in legal
        ]


@given(st.text("@+, \t12aB", max_size=12))
def test_spelling_a_move_twice_changes_nothing_more(text):
    assert spell(spell(text)) == spell(text)
