"""`rumpus serve`: its flags."""

from typing import Annotated

import typer


def serve(
    *,
    host: Annotated[
        str | None,
        typer.Option(envvar="RUMPUS_HOST", help="The address to listen on.", show_default="all"),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(
            envvar="RUMPUS_PORT",
            min=0,
            max=65535,
            help="The port. 0 lets the system choose.",
            show_default="8000, or the next that is free",
        ),
    ] = None,
    db: Annotated[
        str | None,
        typer.Option(envvar="RUMPUS_DB", help="A SQLite file.", show_default="in your data folder"),
    ] = None,
    time_scale: Annotated[
        float,
        typer.Option(
            envvar="RUMPUS_TIME_SCALE",
            min=0.001,
            max=100,
            help="Multiplies every game clock and bot pause.",
        ),
    ] = 1.0,
    no_browser: Annotated[
        bool,
        typer.Option("--no-browser", envvar="RUMPUS_NO_BROWSER", help="Do not open the browser."),
    ] = False,
) -> None:
    """Host games."""
    from rumpus.cli.host import host_games

    host_games(host, port, db, time_scale, open_browser=not no_browser)
