"""Bundle the client into the wheel, so that an installed Rumpus needs only Python."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatchling loads this file by its path, which leaves run.py beside it out of reach.
sys.path.insert(0, str(Path(__file__).parent))

from run import BUNDLE, ROOT, client_sources, has_usable_node


class ClientBuildHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        return [] if has_usable_node() else self.metadata.config["dependency-groups"]["node"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory(prefix="rumpus-client-")
        bundle = build_client_in(Path(self.scratch.name))
        if version == "editable":
            shutil.copytree(bundle, BUNDLE, dirs_exist_ok=True)
        else:
            build_data["force_include"][str(bundle)] = BUNDLE.relative_to(ROOT / "src").as_posix()

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()


def build_client_in(folder: Path) -> Path:
    """Build from a copy of the sources, which leaves a developer's node_modules alone."""
    for source in client_sources():
        copy = folder / source.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, copy)
    npm = shutil.which("npm") or "npm"
    subprocess.run([npm, "ci", "--omit=dev", "--no-audit", "--no-fund"], cwd=folder, check=True)
    subprocess.run([npm, "run", "build"], cwd=folder, check=True)
    return folder / BUNDLE.relative_to(ROOT)
