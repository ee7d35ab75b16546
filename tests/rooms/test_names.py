import pytest

from rumpus.core.errors import Malformed
from rumpus.rooms.codes import new_code
from rumpus.rooms.names import clean_name, distinct


@pytest.mark.parametrize(
    "name", ["Zoë", "李雷", "مريم", "👩‍👩‍👧‍👦", "<b>x</b>", "O'Neil; --", "x" * 24]
)
def test_any_script_or_emoji_is_a_name(name):
    assert clean_name(f"  {name} ") == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "name_empty"),
        ("\u200b\u3164", "name_empty"),
        ("x" * 25, "name_long"),
        ("a\nb", "name_control"),
        ("a\u2028b", "name_control"),
        ("\x1b[31m", "name_control"),
        ("a\u202eb", "name_control"),
        ("x" + "\u0301" * 9, "name_marks"),
    ],
)
def test_a_name_that_could_not_be_shown_is_refused(name, cause):
    with pytest.raises(Malformed) as refused:
        clean_name(name)
    assert refused.value.cause == cause


def test_a_taken_name_gets_the_first_free_number():
    assert distinct("Ana", ["ANA", "Ana 2", "Ana 4"]) == "Ana 3"


def test_codes_have_no_vowel_or_look_alike_and_are_never_rude():
    codes = " ".join(new_code() for _ in range(3000))
    assert not set(codes) & set("AEIOUYLQ0123456789")
    assert not any(word in codes for word in ("FCK", "KKK", "SHT"))
