import sys
from typing import NamedTuple

import pytest

from rumpus.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def rumpus(monkeypatch, capsys):
    """Runs the command, and gives its exit status and output as a shell would see them."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["rumpus", *map(str, arguments)])
        with pytest.raises(SystemExit) as exited:
            main()
        status, (out, err) = exited.value.code, capsys.readouterr()
        return Run(1, out, err + status) if isinstance(status, str) else Run(status, out, err)

    return run
