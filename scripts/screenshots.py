"""Takes the README's picture from the running app: `make screenshots`."""

import asyncio
import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.async_api import async_playwright

from tests.browser.harness import LAUNCH, PHONE, Phone, Server, new_phone
from tests.browser.playing import sit, typical_game

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "screens.png"
SCALE = 1.5
GAP = 24


async def shot(phone: Phone) -> Image.Image:
    await asyncio.sleep(2)  # The pegs land and the flash fades.
    return Image.open(io.BytesIO(await phone.page.screenshot()))


async def take(server: Server) -> list[Image.Image]:
    so_far = [entry.event for entry in typical_game().entries if entry.deal < 6]
    await sit(server, ";".join(map(str, so_far)), first_dealer=1)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**LAUNCH)
        phone = await new_phone(browser, PHONE, device_scale_factor=SCALE, color_scheme="dark")
        await phone.open(server.url)
        await phone.tap("Blue: peg 2", "Red: peg 3")
        shots = [await shot(phone)]
        await phone.tap("Blue: last card")
        shots.append(await shot(phone))
        await phone.tap("Red: enter cards", "Six", "Seven", "Eight", "Eight", "Nine")
        shots.append(await shot(phone))
        await phone.tap("Peg 16", "Menu", "Score sheet")
        shots.append(await shot(phone))
        await browser.close()
    return shots


def side_by_side(shots: list[Image.Image]) -> Image.Image:
    width, height = shots[0].size
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width - 1, height - 1), 20, fill=255)
    picture = Image.new("RGBA", (len(shots) * (width + GAP) - GAP, height))
    for nth, screen in enumerate(shots):
        picture.paste(screen, (nth * (width + GAP), 0), corners)
    return picture


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder) / "data").start()
        try:
            side_by_side(asyncio.run(take(server))).save(PICTURE, optimize=True)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
