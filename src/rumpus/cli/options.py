"""Flags that several subcommands share."""

from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
GameName = Annotated[str, typer.Argument(help="The game's name.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]
GameOptions = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="K=V", help="An option of the game. May be repeated."),
]
