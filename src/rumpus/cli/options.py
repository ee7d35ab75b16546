"""Flags that several subcommands share."""

from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
GameOptions = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="K=V", help="An option of the game. May be repeated."),
]
