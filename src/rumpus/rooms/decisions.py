"""Turns a request into the entry that grants it, or refuses it. Nothing here changes a room."""

from typing import assert_never

from rumpus.bots.levels import check_level
from rumpus.catalog import find_game
from rumpus.core.errors import Forbidden, Illegal, OverLimit
from rumpus.rooms import entries, requests
from rumpus.rooms.lineup import Dealer, next_game, next_starter
from rumpus.rooms.names import bot_name, clean_name, distinct
from rumpus.rooms.room import Room
from rumpus.rooms.snapshot import Settings


def decide(
    room: Room, player: int, request: requests.AnyRequest, dealer: Dealer
) -> entries.AnyEntry:
    if room.player(player) is None:
        raise Forbidden("You are no longer in this room.", "removed")
    if isinstance(request, requests.PlayMove | requests.Wait):
        return _in_game(room, player, request)
    if not (isinstance(request, requests.Remove) and request.player == player):
        _check_host(room, player)
    if room.phase == "playing":
        raise Illegal("That has to wait until this game is over.", "game_running")
    return _between_games(room, request, dealer)


def _between_games(room: Room, request: requests.LobbyRequest, dealer: Dealer) -> entries.AnyEntry:
    match request:
        case requests.AddBot():
            _check_space(room)
            return entries.BotAdded(bot_name(_names(room)), check_level(request.level))
        case requests.Remove():
            return entries.Removed(_present(room, request.player))
        case requests.Reorder():
            if sorted(request.players) != sorted(player.id for player in room.players):
                raise Illegal("A new order lists each player once.", "players_changed")
            return entries.Reordered(request.players)
        case requests.ChooseStarter():
            return entries.StarterChosen(request.player and _present(room, request.player))
        case requests.Configure():
            return entries.Configured(_settings(room.settings, request))
        case requests.Start():
            return _start(room, dealer)
        case requests.OpenLobby():
            return entries.LobbyOpened()
        case _:
            assert_never(request)


def decide_join(room: Room, name: str, token_hash: str) -> entries.Joined:
    name = clean_name(name)
    _check_space(room)
    return entries.Joined(distinct(name, _names(room)), token_hash)


def _in_game(
    room: Room, player: int, request: requests.PlayMove | requests.Wait
) -> entries.AnyEntry:
    if room.match is None:
        raise Illegal("No game has started yet.", "no_game")
    seat = room.seat_of(player)
    if seat is None:
        raise Forbidden("You are watching this game, and have a seat in the next.", "waiting")
    if isinstance(request, requests.Wait):
        return room.match.try_wait(seat, request.serial)
    return room.match.try_move(seat, request.serial, request.move)


def _start(room: Room, dealer: Dealer) -> entries.Started:
    game, starter = next_game(room), next_starter(room)
    first = next((seat for seat, p in enumerate(room.players, 1) if p.id == starter), None)
    return entries.Started(game.revision, game.chosen, dealer(game, first))


def _present(room: Room, player: int) -> int:
    if room.player(player) is None:
        raise Illegal("That player is not in this room.", "no_such_player")
    return player


def _settings(old: Settings, change: requests.Configure) -> Settings:
    game = find_game(old.game if change.game is None else change.game)
    kept = old.options if game.name == old.game else {}
    return Settings(
        game.name,
        game.check_options(kept if change.options is None else change.options),
        change.pace or old.pace,
        old.turn_clock if change.turn_clock is None else change.turn_clock,
    )


def _check_host(room: Room, player: int) -> None:
    if player != room.host:
        raise Forbidden("Only the host can do that.", "host_only")


def _check_space(room: Room) -> None:
    game = find_game(room.settings.game)
    if len(room.players) >= game.max_seats:
        raise OverLimit(
            f"This room is full: {game.title} takes at most {game.max_seats} players.",
            "room_full",
            max=game.max_seats,
        )


def _names(room: Room) -> list[str]:
    return [player.name for player in room.players]
