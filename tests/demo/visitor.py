"""Using the chat page as a person does, by what is written on it."""

import asyncio

from playwright.async_api import expect

from tests.support.actor import DOUBLE_TAP_SECONDS

_READING_SECONDS = 0.5
_LOOK_SECONDS = 1.25
# A range gives the text's whole width, in fractions of a pixel, even where an ellipsis hides it.
_CUT_OFF = """() => [...document.querySelectorAll(".key")].filter((key) => {
    const text = document.createRange(), style = getComputedStyle(key);
    text.selectNodeContents(key);
    const padding = parseFloat(style.paddingLeft) + parseFloat(style.paddingRight);
    return text.getBoundingClientRect().width > key.getBoundingClientRect().width - padding;
}).map((key) => key.textContent)"""


class Visitor:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("article")
        self.last = self.messages.last
        self.input = page.get_by_role("textbox")
        self.toast = page.locator("#toast")
        self.dialog = page.get_by_role("dialog")

    async def opens(self, address):
        await self.page.goto(address)
        await expect(self.page.locator("#hints button").first).to_be_visible()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def person(self, name):
        return self.page.locator("#people button", has_text=name)

    def chat(self, title):
        return self.page.locator("#chats button", has_text=title)

    def message(self, text):
        return self.messages.filter(has=self.page.locator(".text", has_text=text)).last

    def key(self, label):
        return self.page.locator(".key", has_text=label).last

    async def labels_cut_off(self):
        return await self.page.evaluate(_CUT_OFF)

    async def reads_and_taps(self, label):
        """The bot drops a tap that comes faster than anyone reads."""
        await asyncio.sleep(_READING_SECONDS)
        await self.key(label).click()

    async def double_taps(self, key):
        """Twice at one point of the screen, so the second lands on whatever is there by then."""
        await key.click(trial=True)
        box = await key.bounding_box()
        # The very middle of a wide button is where the gap between two others will be.
        point = box["x"] + box["width"] * 0.4, box["y"] + box["height"] / 2
        await self.page.mouse.click(*point)
        await asyncio.sleep(DOUBLE_TAP_SECONDS)
        await self.page.mouse.click(*point)
        await asyncio.sleep(_LOOK_SECONDS)
        await expect(self.page.locator(".key[aria-busy=true]")).to_have_count(0)

    async def takes_hint(self, text):
        if not await self.page.locator("#guide").is_visible():
            await self.page.locator("#show-guide").click()
        await self.page.locator("#hints button", has_text=text).click()

    async def says(self, text):
        await self.input.fill(text)
        await self.sends()

    async def sends(self):
        await self.input.press("Enter")
        await expect(self.input).to_have_value("")

    async def attaches(self, kind, name, content):
        await self.page.locator("#attach").click()
        async with self.page.expect_file_chooser() as opening:
            await self.page.locator(f"#pick-{kind}").click()
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        await (await opening.value).set_files(file)

    async def downloads(self):
        async with self.page.expect_download() as starting:
            await self.last.locator(".document").click()
        download = await starting.value
        return download.suggested_filename, (await download.path()).read_bytes()
