"""A real PgBouncer on loopback, in front of a test's own Postgres server."""

import asyncio
import shutil
import socket
from contextlib import asynccontextmanager

import pytest

from tests.faults.cluster import PASSWORD, USER
from tests.faults.process import free_port, until

_SETTINGS = """
[databases]
postgres = host=127.0.0.1 port={server_port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = md5
auth_file = pooler.users
pool_mode = {mode}
default_pool_size = {size}
server_login_retry = 1
; Every transaction gets another session, as it would on a busy host.
server_round_robin = {round_robin:d}
"""


@asynccontextmanager
async def pooler(cluster, mode="transaction", *, size=20, round_robin=True):
    """Yields its URL."""
    program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
    if program is None:
        pytest.skip("PgBouncer is not installed")
    port = free_port()
    (cluster.folder / "pooler.users").write_text(f'"postgres" "{PASSWORD}"\n')
    (cluster.folder / "pooler.ini").write_text(
        _SETTINGS.format(
            server_port=cluster.port, port=port, mode=mode, size=size, round_robin=round_robin
        )
    )
    process = await asyncio.create_subprocess_exec(
        program, "--quiet", "pooler.ini", cwd=cluster.folder, user=USER
    )

    def is_listening():
        assert process.returncode is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        await until(is_listening)
        yield cluster.url.replace(f":{cluster.port}/", f":{port}/")
    finally:
        process.kill()
        await process.wait()
