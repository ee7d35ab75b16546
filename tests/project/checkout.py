"""Fresh copies of the project, as someone who has just downloaded it would have."""

import re
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = ["requirements", "src", "web"]
BUILT = shutil.ignore_patterns("__pycache__", "static")


def copy_project(destination):
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, destination / folder, ignore=BUILT)
    for path in ROOT.iterdir():
        if path.is_file() and path.name != ".git":  # a file, in a linked work tree
            shutil.copy(path, destination)
    return destination


def pinned_versions(group):
    lock = (ROOT / "requirements" / f"{group}.txt").read_text()
    return dict(re.findall(r"^([\w.-]+)==(\S+)", lock, re.MULTILINE))
