"""One room through several games."""

from support.grenade import PILE, full
from support.tables import start


async def test_a_room_changes_game_keeps_its_people_and_asks_where_they_now_sit(server, api):
    decks = "salmon", "salmon", "switch"
    _, (ana, ben, _) = await start(server, api, "salmon", *decks, options={"mode": "room"})
    await server.clock.advance(3)
    await ana.move("offer salmon")
    await ben.move("offer salmon")
    await ana.do("configure", game="grenade")
    state = await ben.sync()
    assert (state["phase"], state["seat"], state["settings"]["options"]) == ("lobby", 2, {})
    assert state["next"]["check_seats"]
    await ana.do("reorder", players=[2, 1, 3])
    assert not ana.state["next"]["check_seats"]


async def test_the_last_winner_starts_the_next_grenade(server, api):
    hands = full("grenade"), full("grenade")
    _, (ana, ben) = await start(server, api, "grenade", *hands, pile=PILE, options={"lives": 1})
    await ana.move("grenade")
    await ben.move("grenade")
    await server.clock.advance(3)
    assert (await ben.sync())["next"]["starter"] == ben.state["you"]
    await ana.do("start")
    assert ana.state["view"]["turn"] == 2


async def test_an_unusable_deck_is_refused_and_the_settings_stay(api):
    _, (ana,) = await api.gather("grenade", ["Ana"])
    answer = await ana.ask("configure", options={"grenade": 0, "red": 0, "blue": 0, "yellow": 0})
    assert answer["cause"] == "deck_cannot_end"
    assert (await ana.sync())["settings"]["options"] == {}
