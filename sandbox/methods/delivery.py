"""Polling, and the webhook setting that rules it out."""

import re

from sandbox.errors import Violation, conflict
from sandbox.params import Params
from sandbox.users import Json, without_blanks
from sandbox.world import World

MAX_BATCH = 100

_SECRET_TOKEN = re.compile(r"[A-Za-z0-9_-]{0,256}")


async def get_updates(world: World, params: Params) -> list[Json]:
    if world.updates.webhook_url:
        raise conflict(
            "can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first"
        )
    _choose_updates(world, params)
    limit = min(max(params.get("limit", int) or MAX_BATCH, 1), MAX_BATCH)
    # Clients that keep the timeout as a duration send it with a fraction.
    wait = params.values.get("timeout")
    if not isinstance(wait, float):
        wait = params.get("timeout", int) or 0
    return await world.updates.poll(params.get("offset", int) or 0, limit, wait)


def set_webhook(world: World, params: Params) -> bool:
    url = params.text("url")
    if not url:
        return delete_webhook(world, params)
    if not url.startswith("https://"):
        raise Violation("bad webhook: An HTTPS URL must be provided for webhook")
    if not _SECRET_TOKEN.fullmatch(params.text("secret_token")):
        raise Violation("secret token contains unallowed characters")
    _choose_updates(world, params)
    _switch_webhook(world, params, url)
    world.updates.end_poll(conflict("terminated by setWebhook request"))
    return True


def delete_webhook(world: World, params: Params) -> bool:
    _switch_webhook(world, params, "")
    return True


def get_webhook_info(world: World, params: Params) -> Json:
    return without_blanks(
        url=world.updates.webhook_url,
        has_custom_certificate=False,
        pending_update_count=world.updates.pending,
        allowed_updates=world.updates.allowed or None,
    )


def _switch_webhook(world: World, params: Params, url: str) -> None:
    world.updates.webhook_url = url
    if params.flag("drop_pending_updates"):
        world.updates.clear()


def _choose_updates(world: World, params: Params) -> None:
    # Left out, the previous choice stands; an empty list restores the default.
    allowed = params.get("allowed_updates", list)
    if allowed is not None:
        world.updates.allowed = allowed
