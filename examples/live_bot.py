"""A bot that joins a live room and plays one game of anything, by picking from its legal moves.

python examples/live_bot.py http://localhost:8000 CODE
"""

import argparse
import asyncio
import random
import sys
import uuid
from typing import Any

import aiohttp


def choose(state: dict[str, Any]) -> str:
    """Your ideas go here. `state["view"]` holds all that this seat knows."""
    return str(random.choice(state["moves"]))


async def play(socket: aiohttp.ClientWebSocketResponse[Any], pause: float) -> str:
    state: dict[str, Any] = {}
    has_played = awaits_answer = False
    async for frame in socket:
        message = frame.json()
        if message["type"] == "state":
            state = message
        elif message["type"] in ("ok", "refused"):
            awaits_answer = False
        if not state or message["type"] == "ok":
            continue  # A new state is on its way.
        if has_played and state["phase"] == "over":
            return "I won!" if state["seat"] in state["winners"] else "I lost."
        has_played |= state["phase"] == "playing" and state["seat"] is not None
        if state["moves"] and not awaits_answer:
            await asyncio.sleep(pause)  # The server limits how fast moves may come.
            move = {"serial": state["prompt"]["serial"], "move": choose(state)}
            await socket.send_json({"type": "move", "id": uuid.uuid4().hex, **move})
            awaits_answer = True
    sys.exit("The server closed the connection.")


async def main(server: str, code: str, pause: float) -> None:
    room = f"{server.rstrip('/')}/api/rooms/{code}"
    async with aiohttp.ClientSession() as http:
        async with http.post(f"{room}/players", json={"name": "Robo"}) as response:
            answer = await response.json()
        if not response.ok:
            sys.exit(answer["reason"])
        async with http.ws_connect(f"{room}/ws") as socket:
            await socket.send_json({"type": "hello", "token": answer["token"]})
            print("Seated, and waiting for the host to start.", flush=True)
            print(await play(socket, pause))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Play one game in a live room.")
    parser.add_argument("server", help="the server's address, starting with http")
    parser.add_argument("code", help="the room's four letters")
    parser.add_argument("--pause", type=float, default=0.7, help="seconds before each move")
    try:
        asyncio.run(main(**vars(parser.parse_args())))
    except aiohttp.ClientError as error:
        sys.exit(f"Cannot talk to the server: {error}")
