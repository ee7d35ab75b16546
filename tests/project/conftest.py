import pytest


@pytest.fixture(scope="module", autouse=True)
def without_this_checkouts_compiled_build():
    """`run.py` points these at its own folders, and a fresh copy must not find them."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("PYTHONPATH", "RUMPUS_STATIC"):
            patch.delenv(name, raising=False)
        yield
