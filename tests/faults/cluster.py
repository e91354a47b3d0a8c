"""A throw-away Postgres server on loopback, with a password and TLS, that a test may stop."""

import asyncio
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.faults.process import free_port

PASSWORD = "nobody-may-read-this"
# Postgres refuses to run as root.
USER = "postgres" if os.geteuid() == 0 else None


class Cluster:
    def __init__(self, programs, folder):
        self._programs, self.folder, self.port = programs, folder, free_port()
        self.url = f"postgres://postgres:{PASSWORD}@127.0.0.1:{self.port}/postgres"

    def create(self):
        (self.folder / "password").write_text(PASSWORD)
        (self.folder / "password").chmod(0o644)
        self.run("initdb", "-Ddata", "-Upostgres", "-EUTF8", "-N", "-Amd5", "--pwfile=password")
        self._configure(
            f"port = {self.port}",
            "listen_addresses = '127.0.0.1'",
            "unix_socket_directories = ''",
            # The server is stopped in these tests, but the machine is not.
            "fsync = off",
        )

    def certificate(self, name):
        self._run(
            *("openssl", "req", "-x509", "-nodes", "-days", "2", "-newkey", "rsa:2048"),
            *("-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"),
            *("-keyout", f"{name}.key", "-out", f"{name}.crt"),
        )
        (self.folder / f"{name}.key").chmod(0o600)
        return self.folder / f"{name}.crt"

    async def insist_on_tls(self):
        """Returns the server's certificate."""
        await self.stop()
        certificate = self.certificate("data/server")
        self._configure("ssl = on")
        (self.folder / "data/pg_hba.conf").write_text("hostssl all all 127.0.0.1/32 md5\n")
        await self.start()
        return certificate

    async def start(self):
        await asyncio.to_thread(self.run, "pg_ctl", "start", "-Ddata", "-lserver.log", "-t120")

    async def stop(self, mode="fast"):
        await asyncio.to_thread(self.run, "pg_ctl", "stop", "-Ddata", f"-m{mode}", "-t120")

    def run(self, program, *arguments):
        self._run(self._programs / program, *arguments)

    def _run(self, *command):
        environment = {"PATH": os.environ["PATH"], "LC_ALL": "C"}
        result = subprocess.run(
            command, cwd=self.folder, user=USER, env=environment, capture_output=True, text=True
        )
        assert result.returncode == 0, result.stdout + result.stderr

    def _configure(self, *lines):
        with (self.folder / "data/postgresql.conf").open("a") as settings:
            settings.writelines(f"{line}\n" for line in lines)


@contextmanager
def new_cluster():
    found = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), shutil.which("initdb")]
    if not any(found):
        pytest.skip("Postgres's server programs are not installed")
    # Not under tmp_path, which only its owner may enter.
    with tempfile.TemporaryDirectory(prefix="rankroll-postgres-") as folder:
        if USER:
            shutil.chown(folder, USER)
        cluster = Cluster(Path(found[0]).resolve().parent, Path(folder))
        cluster.create()
        try:
            yield cluster
        finally:
            if (cluster.folder / "data/postmaster.pid").exists():
                cluster.run("pg_ctl", "stop", "-Ddata", "-mimmediate", "-t120")
