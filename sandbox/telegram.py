"""The sandbox as a test or a demo holds it."""

import time
from collections.abc import Callable, Iterable

from aiohttp import web

from sandbox.chats import Chat
from sandbox.errors import SandboxError
from sandbox.faults import Fault
from sandbox.groups import Group
from sandbox.methods import METHODS, canonical_name
from sandbox.mini_apps import init_data
from sandbox.people import Person
from sandbox.server import ApiServer, Call
from sandbox.taps import Tap
from sandbox.users import Json
from sandbox.world import World

HOST = "127.0.0.1"

# Stopping gives an unfinished request this long. Zero would mean no limit.
_SHUTDOWN_SECONDS = 0.05


class Sandbox:
    """One bot's Telegram. Drive it from the thread whose event loop started it."""

    def __init__(
        self,
        token: str = "123456:sandbox",
        now: Callable[[], float] = time.time,
        flood_limits: bool = False,
        one_person_messages: bool = False,
        main_web_app: bool = False,
    ) -> None:
        bot_id, _, secret = token.partition(":")
        if not (bot_id.isdecimal() and secret):
            raise SandboxError("A token looks like 123456:secret")
        self.token = token
        self._world = World(
            int(bot_id), now, flood_limits=flood_limits, one_person=one_person_messages
        )
        self._world.has_main_web_app = main_web_app
        self.bot = self._world.bot
        self.one_person = self._world.one_person
        self._server = ApiServer(self._world, token)
        self._runner: web.AppRunner | None = None
        self._port: int | None = None

    @property
    def menu_button(self) -> Json:
        return self._world.menu_button

    def init_data(self, person: Person, start_param: str = "") -> str:
        return init_data(self.token, person, self._world.now(), start_param)

    async def start(self, port: int = 0) -> None:
        if self._runner is not None:
            raise SandboxError("The sandbox is running already")
        runner = web.AppRunner(
            self._server.application(),
            access_log=None,
            handler_cancellation=True,  # A poller that hangs up must stop counting as one.
            shutdown_timeout=_SHUTDOWN_SECONDS,
        )
        await runner.setup()
        try:
            await web.TCPSite(runner, HOST, port).start()
        except OSError:
            await runner.cleanup()
            raise
        self._runner, self._port = runner, runner.addresses[0][1]

    async def stop(self) -> None:
        """Stop serving. Chats and queued updates are kept for another start."""
        runner, self._runner = self._runner, None
        if runner is not None:
            self._world.updates.end_poll()
            await runner.cleanup()

    @property
    def url(self) -> str:
        """The server's root, without a trailing slash or the /bot prefix."""
        if self._port is None:
            raise SandboxError("The sandbox has no address until it is started")
        return f"http://{HOST}:{self._port}"

    def person(
        self, name: str, username: str | None = None, language_code: str | None = "en"
    ) -> Person:
        return Person(self._world, name, username, language_code)

    def group(
        self,
        title: str,
        owner: Person,
        members: Iterable[Person] = (),
        supergroup: bool = True,
        forum: bool = False,
    ) -> Group:
        return Group(self._world.chats, title, owner, members, supergroup=supergroup, forum=forum)

    @property
    def pending_updates(self) -> int:
        return self._world.updates.pending

    @property
    def polling(self) -> bool:
        """Whether a long poll is open and waiting."""
        return self._world.updates.is_polled

    def redeliver_last(self) -> None:
        self._world.updates.redeliver_last()

    def restart_update_ids(self, at: int) -> None:
        """Number further updates from `at`. A later poll with a higher offset discards them."""
        self._world.updates.next_id = at

    @property
    def calls(self) -> list[Call]:
        return self._server.calls

    def watch(self, watcher: Callable[[], None]) -> None:
        """Have `watcher` called after each of the bot's calls, polls aside."""
        self._server.watchers.append(watcher)

    @property
    def violations(self) -> list[str]:
        return self._server.violations

    def now(self) -> float:
        return self._world.now()

    @property
    def taps(self) -> list[Tap]:
        return list(self._world.taps.values())

    @property
    def unanswered_taps(self) -> list[Tap]:
        return [tap for tap in self._world.taps.values() if not tap.answered]

    @property
    def commands(self) -> dict[str, list[tuple[str, str]]]:
        """The menus by scope type. A list for all languages wins over one for a single language."""
        menus = sorted(self._world.commands.items(), key=lambda menu: not menu[0].language)
        return {audience.scope: commands for audience, commands in menus if commands}

    def impose_flood_limits(self) -> None:
        """From now on; what was sent before does not count."""
        self._world.flood.enabled = True

    def fail_next(
        self,
        method: str,
        status: int = 502,
        times: int = 1,
        chat: Chat | None = None,
        retry_after: int | None = None,
        description: str | None = None,
    ) -> None:
        """Refuse coming calls without carrying them out. A `retry_after` makes the status 429."""
        method = canonical_name(method)
        if method not in METHODS:
            raise SandboxError(f"The sandbox has no method {method!r}")
        status = status if retry_after is None else 429
        self._server.faults.append(Fault(method, status, times, chat, retry_after, description))
