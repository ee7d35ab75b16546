"""A real PostgreSQL server in a temporary folder, listening on loopback only."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

HOST = "127.0.0.1"
USER = "rumpus"


class Postgres:
    def __init__(self, folder):
        self.folder = folder
        self.port = free_port()
        self._programs = find_programs()
        self._numbers = itertools.count(1)
        self._account = {}
        if os.name == "posix" and os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(folder, "nobody")
            self._account = {"user": "nobody", "extra_groups": []}
        self.run("initdb", "-U", USER, "--auth=trust", "-E", "UTF8", "--no-locale", "--no-sync")
        with (folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '{HOST}'\nunix_socket_directories = ''\n")

    @property
    def running(self):
        return (self.folder / "data" / "postmaster.pid").exists()

    def start(self):
        """Return once connections are accepted, at the same address as before."""
        if not self.running:
            self.run("pg_ctl", "start", "--wait", "--log=log")

    def stop(self, mode="fast"):
        """Drop every connection and stop. The mode "immediate" is a crash."""
        if self.running:
            self.run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    def new_database(self):
        """Give the URL of an empty database."""
        name = f"rumpus_{next(self._numbers)}"
        self.run("createdb", name)
        return f"postgresql://{USER}@{HOST}:{self.port}/{name}"

    def run(self, program, *arguments):
        """Run one of PostgreSQL's programs against this server, and give what it printed."""
        environment = {name: value for name, value in os.environ.items() if name[:2] != "PG"}
        environment |= {"PGDATA": "data", "PGHOST": HOST, "PGPORT": str(self.port), "PGUSER": USER}
        result = subprocess.run(
            [self._programs / program, *arguments],
            cwd=self.folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
            **self._account,
        )
        if result.returncode != 0:
            log = self.folder / "log"
            logged = log.read_text()[-2000:] if log.exists() else ""
            raise RuntimeError(f"{program} failed:\n{result.stderr}{logged}")
        return result.stdout


@contextmanager
def temporary_postgres():
    # Not under pytest's own temporary folder, which another user may not enter.
    with tempfile.TemporaryDirectory(prefix="rumpus-postgres-") as folder:
        server = Postgres(Path(folder))
        try:
            server.start()
            yield server
        finally:
            server.stop("immediate")


def find_programs():
    """Find the folder of the server's programs, which Debian keeps off the PATH."""
    folders = [Path(initdb).resolve().parent] if (initdb := shutil.which("initdb")) else []
    if pg_config := shutil.which("pg_config"):
        answer = subprocess.run([pg_config, "--bindir"], capture_output=True, check=False)
        folders.append(Path(os.fsdecode(answer.stdout.strip())))
    folders += sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    for folder in folders:
        if shutil.which("initdb", path=folder):
            return folder
    raise RuntimeError("This test needs PostgreSQL (Debian: sudo apt install postgresql).")


def free_port():
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]
