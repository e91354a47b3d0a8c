"""A link to a server on loopback that can go silent without closing, as a cut cable does."""

import asyncio
from contextlib import suppress


class Cable:
    def __init__(self, far_port):
        self._far_port = far_port
        self._ends, self._silent, self._tasks = [], set(), []
        self._trigger = None

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1")
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for end in self._ends:
            end.close()
        await asyncio.gather(*self._tasks)

    def cut(self):
        """The connections that are open now. New ones work."""
        self._silent.update(self._ends)

    def cut_at(self, request):
        """The next connection to carry these bytes, and only that one."""
        self._trigger = request

    async def _connect(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._far_port)
        self._ends += [writer, far_writer]
        for source, end in ((reader, far_writer), (far_reader, writer)):
            self._tasks.append(asyncio.create_task(self._carry(source, end)))

    async def _carry(self, reader, writer):
        with suppress(ConnectionError):
            while chunk := await reader.read(65536):
                if self._trigger and self._trigger in chunk:
                    self._trigger = None
                    self._silent.add(writer)
                if writer not in self._silent:
                    writer.write(chunk)
        if writer not in self._silent:
            writer.close()
