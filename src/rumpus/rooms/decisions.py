"""Turns a request into the entry that grants it, or refuses it. Nothing here changes a room."""

from typing import assert_never

from rumpus.bots.levels import check_level
from rumpus.catalog import find_game
from rumpus.core.errors import Forbidden, Illegal, OverLimit
from rumpus.rooms import entries, requests
from rumpus.rooms.lineup import Dealer, next_game, next_starter
from rumpus.rooms.match import Match
from rumpus.rooms.names import bot_name, clean_name, distinct
from rumpus.rooms.room import Room
from rumpus.rooms.roster import Player, Roster
from rumpus.rooms.snapshot import Settings


def decide(
    room: Room, player: int, request: requests.StoredRequest, dealer: Dealer
) -> entries.AnyEntry:
    if isinstance(request, requests.TableRequest):
        return _at_the_table(room, player, request)
    if isinstance(request, requests.PeopleRequest):
        return _about_people(room.roster, player, request)
    _check_host(room.roster, player)
    if room.phase == "playing":
        return _during_a_game(room, request)
    return _between_games(room, request, dealer)


def decide_join(room: Room, name: str, token_hash: str) -> entries.Joined:
    name = clean_name(name)
    _check_space(room)
    return entries.Joined(distinct(name, _names(room)), token_hash)


def decide_claim(room: Room, player: int, token_hash: str) -> entries.Claimed:
    return entries.Claimed(_person(room.roster, player).id, token_hash)


def _at_the_table(room: Room, player: int, request: requests.TableRequest) -> entries.AnyEntry:
    match, seat = room.match, room.roster.seat_of(player)
    if match is None:
        raise Illegal("No game has started yet.", "no_game")
    if isinstance(request, requests.Guess):
        return _guess(match, player, seat, request.seat)
    if seat is None:
        raise Forbidden("You are watching this game, and have a seat in the next.", "waiting")
    if isinstance(request, requests.TakeBack):
        return entries.Returned(seat)
    if room.paused:
        raise Illegal("The game is paused.", "paused")
    if isinstance(request, requests.Wait):
        return match.try_wait(seat, request.serial)
    return match.try_move(seat, request.serial, request.move)


def _guess(match: Match, player: int, own_seat: int | None, seat: int) -> entries.Guessed:
    if not match.may_guess(player, own_seat):
        raise Illegal("A guess is for those who are out, once in each game.", "cannot_guess")
    if seat not in match.state.still_in():
        raise Illegal("That player is not in the game.", "no_such_player")
    return entries.Guessed(player, seat)


def _about_people(roster: Roster, player: int, request: requests.PeopleRequest) -> entries.AnyEntry:
    match request:
        case requests.Remove():
            _check_host(roster, player, or_else=request.player)
            return entries.Removed(_present(roster, request.player).id)
        case requests.PassHost():
            _check_host(roster, player)
            return entries.HostPassed(_person(roster, request.player).id)
        case requests.SettleClaim():
            claim = roster.claims.get(request.claim)
            _check_host(roster, player, or_else=claim.player if claim else None)
            if claim is None:
                raise Illegal("That phone is no longer asking for a seat.", "no_such_claim")
            return entries.ClaimSettled(request.claim, request.allow)
        case _:
            assert_never(request)


def _during_a_game(room: Room, request: requests.HostRequest) -> entries.AnyEntry:
    match request:
        case requests.Pause():
            return entries.Paused(request.paused)
        case requests.Configure(game=None, options=None):
            return entries.Paced(_settings(room.settings, request))
        case requests.OpenLobby(abandon=True):
            return entries.LobbyOpened()
    raise Illegal("That has to wait until this game is over.", "game_running")


def _between_games(room: Room, request: requests.HostRequest, dealer: Dealer) -> entries.AnyEntry:
    match request:
        case requests.AddBot():
            _check_space(room)
            return entries.BotAdded(bot_name(_names(room)), check_level(request.level))
        case requests.Reorder():
            if sorted(request.players) != sorted(player.id for player in room.roster.players):
                raise Illegal("A new order lists each player once.", "players_changed")
            return entries.Reordered(request.players)
        case requests.ChooseStarter(player=chosen):
            return entries.StarterChosen(
                None if chosen is None else _present(room.roster, chosen).id
            )
        case requests.Configure():
            return entries.Configured(_settings(room.settings, request))
        case requests.Start():
            return _start(room, dealer)
        case requests.OpenLobby():
            return entries.LobbyOpened()
        case requests.Pause():
            raise Illegal("There is no game to pause.", "no_game")
        case _:
            assert_never(request)


def _start(room: Room, dealer: Dealer) -> entries.Started:
    game, starter = next_game(room), next_starter(room)
    first = next((seat for seat, p in enumerate(room.roster.players, 1) if p.id == starter), None)
    return entries.Started(game.revision, game.chosen, dealer(game, first))


def _settings(old: Settings, change: requests.Configure) -> Settings:
    game = find_game(old.game if change.game is None else change.game)
    kept = old.options if game.name == old.game else {}
    return Settings(
        game.name,
        game.check_options(kept if change.options is None else change.options),
        change.pace or old.pace,
        old.turn_clock if change.turn_clock is None else change.turn_clock,
    )


def _present(roster: Roster, player_id: int) -> Player:
    player = roster.player(player_id)
    if player is None:
        raise Illegal("That player is not in this room.", "no_such_player")
    return player


def _person(roster: Roster, player_id: int) -> Player:
    player = _present(roster, player_id)
    if player.level is not None:
        raise Illegal("That player is a bot.", "is_a_bot")
    return player


def _check_host(roster: Roster, player: int, or_else: int | None = None) -> None:
    if player not in (roster.host, or_else):
        raise Forbidden("Only the host can do that.", "host_only")


def _check_space(room: Room) -> None:
    game = find_game(room.settings.game)
    if len(room.roster.players) >= game.max_seats:
        raise OverLimit(
            f"This room is full: {game.title} takes at most {game.max_seats} players.",
            "room_full",
            max=game.max_seats,
        )


def _names(room: Room) -> list[str]:
    return [player.name for player in room.roster.seated + room.roster.waiting]
