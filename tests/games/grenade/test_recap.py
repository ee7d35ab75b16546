from rumpus.core.recap import Note
from support.grenade import PILE, full
from support.recaps import Endgame


def deal(*hands, **headers):
    return Endgame("grenade", [full(hand) for hand in hands], pile=PILE, **headers)


def test_a_hit_taken_with_a_shield_in_hand_is_told_from_one_with_no_defence():
    table = deal("gun2 red red red", "shield", "", lives_2=2, lives_3=1)
    table.play("1: shoot gun2 red @2 @2 @3", "2: take", "3: take")
    assert table.recap().reveals == [
        Note("kept_shield", 2, {"count": 2, "by": 1}),
        Note("defenceless", 3, {"count": 1, "by": 1}),
    ]
    assert table.recap().awards == [
        Note("magnet", 2, {"count": 2}),
        Note("sharpshooter", 1, {"count": 3}),
    ]


def test_a_blast_reveals_a_grenade_held_back_and_a_loaded_gun():
    table = deal("grenade", "grenade shield", "gun1 sniper red", lives_2=1, lives_3=1)
    assert table.play("1: grenade", "time").recap().reveals == [
        Note("kept_grenade", 2),
        Note("loaded", 3, {"gun": "sniper", "count": 2}),
    ]


def test_blocks_and_last_throws_earn_awards_and_blocked_bullets_earn_none():
    table = deal("gun1 red red grenade grenade", "shield", lives_2=2)
    table.play("1: shoot gun1 red @2 @2", "2: shield", "2: swap blue", "1: grenade", "time")
    table.play("2: swap blue", "1: grenade", "time")
    awards = {note.key: (note.seat, note.values["count"]) for note in table.recap().awards}
    assert awards == {"magnet": (2, 2), "wall": (2, 2), "last_word": (1, 2)}


def test_many_secrets_of_one_kind_are_cut_to_the_last_two():
    table = deal(*["grenade"] * 8, **{f"lives_{seat}": 1 for seat in range(1, 9)})
    reveals = table.play("1: grenade", "time").recap().reveals
    assert reveals == [Note("kept_grenade", 7), Note("kept_grenade", 8)]
