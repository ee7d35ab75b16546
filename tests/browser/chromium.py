"""Finds this machine's Chromium."""

import os
import shutil

# The headless shell has no windows to draw, and opens a page in half the time.
COMMANDS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
MISSING = (
    "The browser tests need Chromium. Install it (Debian: sudo apt install "
    "chromium-headless-shell), or set RUMPUS_CHROMIUM to Chrome's path."
)


def find_chromium() -> str | None:
    chosen = os.environ.get("RUMPUS_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else COMMANDS)), None)
