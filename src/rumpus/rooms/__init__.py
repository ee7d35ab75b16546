"""Rooms: the lobby, seats, clocks and bots around a game. No sockets and no SQL."""
