"""The lock files agree with pyproject.toml and work on anyone's machine."""

import json
import re
import tomllib

import pytest
from packaging.requirements import Requirement

from project.checkout import ROOT, pinned_versions

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
GROUPS = {
    "runtime": PYPROJECT["project"]["dependencies"],
    **PYPROJECT["project"]["optional-dependencies"],
    **PYPROJECT["dependency-groups"],
}


@pytest.mark.parametrize("group", GROUPS)
def test_every_requirement_is_pinned_to_a_version_it_allows(group):
    pins = pinned_versions(group)
    for requirement in map(Requirement, GROUPS[group]):
        assert requirement.name in pins, "run scripts/lock.py"
        assert pins[requirement.name] in requirement.specifier, "run scripts/lock.py"


@pytest.mark.parametrize("group", GROUPS)
def test_python_locks_name_no_index(group):
    lock = (ROOT / "requirements" / f"{group}.txt").read_text()
    assert not re.search(r"://|^-", lock, re.MULTILINE)


def test_the_npm_lock_names_no_private_registry():
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"].values()
    addresses = [package["resolved"] for package in packages if "resolved" in package]
    assert [url for url in addresses if not url.startswith("https://registry.npmjs.org/")] == []
