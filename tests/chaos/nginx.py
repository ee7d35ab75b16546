"""A real nginx on loopback, running deploy/nginx.conf with a throwaway certificate."""

import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from support.postgres import free_port

SITE = Path(__file__).resolve().parents[2] / "deploy" / "nginx.conf"
MAIN = """
daemon off;
user root;  # Ignored for anyone else. Root's workers could not otherwise enter the folder.
pid nginx.pid;
error_log stderr notice;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include site.conf;
}
"""


@contextmanager
def nginx_before(nodes, folder):
    """Gives the HTTPS address. The certificate to trust is fullchain.pem in the folder."""
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert nginx, "This test needs nginx (Debian: sudo apt install nginx)."
    port = free_port()
    make_certificate(folder)
    (folder / "nginx.conf").write_text(MAIN)
    (folder / "site.conf").write_text(local_site(nodes, port, folder))
    command = [nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            said = ""
            while "start worker process" not in said:
                line = process.stderr.readline()
                assert line, f"nginx did not start:\n{said}"
                said += line
            yield f"https://127.0.0.1:{port}"
        finally:
            process.terminate()


def local_site(nodes, port, folder):
    """The shipped file, with nothing changed but its addresses and paths."""
    upstreams = "".join(f"server {node.url.removeprefix('http://')};\n" for node in nodes)
    site = SITE.read_text()
    for pattern, replacement in {
        r"( *server 127\.0\.0\.1:\d+;\n)+": upstreams,
        r"listen \[::\].*": "",
        r"listen 80": f"listen 127.0.0.1:{free_port()}",
        r"listen 443": f"listen 127.0.0.1:{port}",
        r"/etc/letsencrypt/live/[^/]+": str(folder),
    }.items():
        site, count = re.subn(pattern, replacement, site)
        assert count, f"{SITE.name} no longer has {pattern}"
    return site


def make_certificate(folder):
    command = (
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        " -days 1 -subj /CN=rumpus -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
