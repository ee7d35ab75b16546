"""Write requirements/*.txt from pyproject.toml. Needs uv (https://docs.astral.sh/uv/).

Versions already pinned are kept. Further arguments go to `uv pip compile`:

    python3 scripts/lock.py --upgrade
    python3 scripts/lock.py --upgrade-package aiohttp
"""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# All groups are installed into one environment, so they must agree with the runtime's versions.
AGREEING = ["--constraints", "requirements/runtime.txt"]
INPUTS = {
    "runtime": ["pyproject.toml"],
    "dev": ["--group", "dev", *AGREEING],
    "node": ["--group", "node", *AGREEING],
}
COMPILE = [
    *("uv", "pip", "compile", "--quiet", "--generate-hashes"),
    *("--universal", "--python-version", "3.11"),
    *("--custom-compile-command", "python3 scripts/lock.py"),
]


def main(arguments: list[str]) -> int:
    if not shutil.which("uv"):
        sys.exit("Locking needs uv. Install it, for example with: pipx install uv")
    for group, inputs in INPUTS.items():
        command = [*COMPILE, *inputs, "--output-file", f"requirements/{group}.txt", *arguments]
        status = subprocess.call(command, cwd=ROOT)
        if status != 0:
            return status
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
