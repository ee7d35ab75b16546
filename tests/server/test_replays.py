import pytest

RECORD = "game: kittens\nseats: 2\nname 2: Ben\nhand 1: shuffle\nhand 2: skip\npile: melon kitten\n"


async def post(api, text, query=""):
    async with api.http.post(f"/api/replay{query}", data=text.encode("utf-16")) as response:
        return response.status, await response.json()


async def test_each_step_has_a_frame_with_all_hands_open(api):
    _, film = await post(api, RECORD + "1: draw\ntime")
    assert (film["names"], film["winners"]) == ([None, "Ben"], [1])
    assert [frame["move"] for frame in film["frames"]] == [None, "draw", None]
    drawn = film["frames"][1]
    assert (drawn["hands"], drawn["pile"]) == ([["melon", "shuffle"], ["skip"]], ["kitten"])
    assert drawn["events"][0]["card"] == "melon"


async def test_a_seats_frames_are_as_that_seat_would_get_them(api):
    _, film = await post(api, RECORD + "1: draw", "?seat=2")
    last = film["frames"][-1]
    assert (last["moves"], last["events"][0]) == (["draw", "skip"], {"kind": "drew", "seat": 1})


async def test_a_game_that_leaves_chance_to_its_seed_has_a_recap(api):
    text = RECORD.replace("melon kitten", "kitten") + "1: shuffle\ntime\n1: draw"
    assert (await post(api, text))[1]["recap"].keys() == {"reveals", "awards"}


@pytest.mark.parametrize(
    ("text", "query", "status", "values"),
    [
        (RECORD + "2: draw", "", 400, {"line": 7}),
        (RECORD, "?seat=3", 400, {}),
        (RECORD, "?seat=x", 400, {}),
        ("#" * 200_000, "", 413, {"max": 262_144}),
    ],
    ids=["bad line", "no such seat", "no number", "too long"],
)
async def test_a_bad_record_is_refused(api, text, query, status, values):
    got, answer = await post(api, text, query)
    assert (got, answer["values"]) == (status, values)
