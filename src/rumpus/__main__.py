"""Lets `python -m rumpus` stand in for the `rumpus` command."""

from rumpus.cli import main

if __name__ == "__main__":
    main()
