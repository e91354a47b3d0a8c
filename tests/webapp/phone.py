"""The page in a phone's Telegram, used by touch and by what is written on it.

SCREENSHOTS names a folder for pictures of the screens that the tests pass through.
"""

import asyncio
import json
import math
import os
import time
from urllib.parse import urlencode

from playwright.async_api import expect

MARKUP = "<img src=x onerror=alert(1)> & {name}"
DARK = {
    "bg_color": "#212d3b",
    "secondary_bg_color": "#151e27",
    "text_color": "#ffffff",
    "hint_color": "#8c9aa9",
    "button_color": "#3d8fd6",
    "button_text_color": "#ffffff",
}
# A tap that comes sooner at the same spot is taken for a double one.
_LOOK_SECONDS = 0.45
_AFTER_AN_ACTION_SECONDS = 1.05
_SAME_SPOT_PIXELS = 48
_CLIENT = """window.posted = [];
window.TelegramWebviewProxy = {postEvent: (name, data) => posted.push([name, JSON.parse(data)])};"""
_ON_SCREEN = """(map, [x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(map.getScreenCTM());
    return {x: point.x, y: point.y};
}"""
_INTO_SIGHT = """(each) => {
    each.scrollIntoViewIfNeeded();
    const {x, y, width, height} = each.getBoundingClientRect();
    return each.isConnected && {x: x + width / 2, y: y + height / 2};
}"""
_FLAWS = """() => [...document.querySelectorAll("button, input, select, textarea, summary")]
    .filter((each) => each.checkVisibility()).flatMap((each) => {
        const box = (each.closest("label") ?? each).getBoundingClientRect();
        const name = (each.ariaLabel || (each.closest("label") ?? each).textContent).trim();
        if (!/[а-я\\d]|NPC/i.test(name) || /undefined/.test(name)) return each.outerHTML;
        if (box.left < 0 || box.right > innerWidth) return `off the screen: ${name}`;
        return Math.min(box.width, box.height) < 43.5 ? `small: ${name}` : [];
    })"""


class Phone:
    def __init__(self, page, stage):
        self.page, self.stage = page, stage
        self.main, self.dialog = page.locator("main"), page.get_by_role("dialog")
        self.dock, self.notice = page.locator("aside"), page.get_by_role("alert")
        self.map = page.locator("svg")
        self._touch, self._spot, self._tapped_at = None, (0, 0), 0

    async def opens(self, person, theme):
        launch = {
            "tgWebAppData": self.stage.telegram.init_data(person),
            "tgWebAppThemeParams": json.dumps(theme or {}),
        }
        await self.page.add_init_script(_CLIENT)
        await self.page.goto(f"{self.stage.address}/app/#{urlencode(launch)}")
        self._touch = await self.page.context.new_cdp_session(self.page)

    async def is_told(self, event, data=None):
        await self.page.evaluate("(all) => Telegram.WebView.receiveEvent(...all)", [event, data])

    async def has_posted(self, event):
        return [data for name, data in await self.page.evaluate("posted") if name == event]

    async def goes_to(self, tab):
        await self.page.locator("nav").get_by_role("button", name=tab).tap()

    async def goes_back(self):
        await self.is_told("back_button_pressed")

    async def taps(self, *labels):
        for label in labels:
            await asyncio.sleep(_LOOK_SECONDS)
            where = self.dialog if await self.dialog.count() else self.page
            key = where.get_by_role("button", name=label).first
            await self._waits_if_at_the_same_spot(await self.scrolls_to(key))
            await key.tap()
            self._tapped_at = time.monotonic()
            await self.settles()

    async def scrolls_to(self, locator):
        """Gives its middle. Playwright's own scrolling fails if a redraw replaces the element."""
        while not (middle := await locator.evaluate(_INTO_SIGHT)):
            pass
        return middle

    async def _waits_if_at_the_same_spot(self, point):
        spot = point["x"], point["y"]
        if math.dist(spot, self._spot) < _SAME_SPOT_PIXELS:
            await asyncio.sleep(self._tapped_at + _AFTER_AN_ACTION_SECONDS - time.monotonic())
        self._spot = spot

    async def double_taps(self, label, apart=0.25):
        """Twice at one point, and the second once the page has answered the first."""
        key = self.page.get_by_role("button", name=label).last
        await asyncio.sleep(_AFTER_AN_ACTION_SECONDS)
        finger, now = [await self.scrolls_to(key)], time.time()
        for moment in (now, now + apart):
            await self._touches("touchStart", finger, timestamp=moment)
            await self._touches("touchEnd", [], timestamp=moment + 0.05)
            await asyncio.sleep(0.2)
            await self.settles()
        await asyncio.sleep(apart)

    async def _touches(self, kind, points, **more):
        event = {"type": kind, "touchPoints": points, **more}
        await self._touch.send("Input.dispatchTouchEvent", event)

    async def fills(self, label, text):
        await self.dialog.get_by_label(label).first.fill(text)

    async def settles(self):
        await expect(self.page.locator("body")).to_have_attribute("aria-busy", "false")
        await self.stage.settle()

    def token(self, name):
        return self.map.get_by_role("button", name=name)

    async def sees_at(self, name, cell):
        await expect(self.token(name)).to_have_attribute("aria-label", f"{name}, {cell}")

    async def point_of(self, cell):
        await self.scrolls_to(self.map)
        return await self.map.evaluate(_ON_SCREEN, [ord(cell[0]) - 96.5, int(cell[1:]) - 0.5])

    async def taps_cell(self, cell):
        await self.page.touchscreen.tap(**await self.point_of(cell))
        await self.settles()

    async def drags(self, *paths):
        """A finger for each path, such as "a1 c3"."""
        fingers = [[await self.point_of(cell) for cell in path.split()] for path in paths]
        for step, points in enumerate([*zip(*fingers, strict=True), ()]):
            kind = "touchEnd" if not points else "touchMove" if step else "touchStart"
            touches = [{**point, "id": number} for number, point in enumerate(points)]
            await self._touches(kind, touches)
            # A finger that lifts in full flight flings, and the next tap only stops that.
            await asyncio.sleep(0.15)
        await self.settles()

    async def looks(self, name):
        """Every control on the screen has a name, fits the width and is large enough."""
        await expect(self.page.locator("progress")).to_have_count(0)
        if folder := os.environ.get("SCREENSHOTS"):
            await self.page.screenshot(path=f"{folder}/{name}.png")
        assert await self.page.evaluate(_FLAWS) == []
