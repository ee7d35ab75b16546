"""`rumpus serve` as a process of its own, for tests that kill it or install it."""

import re
import subprocess
import sys
from contextlib import contextmanager

RUMPUS = (sys.executable, "-m", "rumpus")


@contextmanager
def server_process(db, *flags, command=RUMPUS, port=0, time_scale=0.02, **popen_options):
    """Gives the process once it is serving, with its address as `url`."""
    arguments = ["--host", "127.0.0.1", "--port", port, "--db", db, "--time-scale", time_scale]
    with subprocess.Popen(
        [*map(str, command), "serve", *map(str, [*arguments, *flags]), "--no-browser"],
        stdout=subprocess.PIPE,
        encoding="utf-8",
        **popen_options,
    ) as process:
        try:
            greeting = process.stdout.readline()
            address = re.search(r"http://\S+", greeting)
            assert address, f"The server did not start: {greeting!r}"
            process.url = address[0]
            yield process
        finally:
            process.terminate()
            process.wait()
