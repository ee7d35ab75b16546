"""Write requirements/*.txt from pyproject.toml. Needs uv (https://docs.astral.sh/uv/).

Versions already pinned are kept. Further arguments go to `uv pip compile`:

    python3 scripts/lock.py --upgrade
    python3 scripts/lock.py --upgrade-package aiohttp
"""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMPILE = [
    *("uv", "pip", "compile", "--quiet", "--generate-hashes"),
    *("--universal", "--python-version", "3.11"),
    *("--custom-compile-command", "python3 scripts/lock.py"),
]


def main(arguments: list[str]) -> None:
    if not shutil.which("uv"):
        sys.exit("Locking needs uv. Install it, for example with: pipx install uv")
    pyproject = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    runtime = lock("runtime", "pyproject.toml", *arguments)
    # The runtime is always installed first, so an extra lists only what it adds.
    pinned = re.findall(r"^([\w.-]+)==", (ROOT / runtime).read_text(), re.MULTILINE)
    only_additions = [f"--no-emit-package={name}" for name in pinned]
    inputs = {
        extra: ["pyproject.toml", f"--extra={extra}", *only_additions]
        for extra in pyproject["project"]["optional-dependencies"]
    } | {group: [f"--group={group}"] for group in pyproject["dependency-groups"]}
    # All are installed into one environment, so each must agree with those before it.
    agreeing = [f"--constraints={runtime}"]
    for name, sources in inputs.items():
        written = lock(name, *sources, *agreeing, *arguments)
        agreeing.append(f"--constraints={written}")


def lock(name: str, *arguments: str) -> str:
    path = f"requirements/{name}.txt"
    if status := subprocess.call([*COMPILE, *arguments, "--output-file", path], cwd=ROOT):
        sys.exit(status)
    return path


if __name__ == "__main__":
    main(sys.argv[1:])
