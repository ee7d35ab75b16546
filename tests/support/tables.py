"""Starts a game on a test server from a known position."""

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo"]


async def start(server, api, game, *hands, pile="", bots=(), options=None):
    """People take the first hands and `bots` the last. Gives the room's code and its clients."""
    room, clients = await api.gather(game, NAMES[: len(hands) - len(bots)], options)
    for level in bots:
        await clients[0].do("add_bot", level=level)
    lines = [f"game: {game}", f"seats: {len(hands)}", f"pile: {pile}"]
    lines += [f"hand {seat}: {hand}" for seat, hand in enumerate(hands, 1)]
    lines.append("options: " + " ".join(f"{key}={value}" for key, value in (options or {}).items()))
    server.stack_next_deal("\n".join(lines))
    await clients[0].do("start")
    for client in clients:
        await client.sync()
    return room, clients
