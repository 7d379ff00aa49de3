"""The patches that only a real Flutter or a real worker can show to be needed."""

import pytest
from playwright.async_api import expect

from tests.browser.harness import new_phone
from tests.browser.phone_app import AS_ON_AN_IPHONE, StaticHost, built_site

NO_LANGUAGE = 'Object.defineProperty(Navigator.prototype, "languages", { get: () => ["C"] })'
RESTORE = 'dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }))'


async def test_flutter_starts_from_index_html_with_no_language_and_again_if_restored(
    browser, server
):
    phone = await new_phone(browser)
    await phone.page.add_init_script(NO_LANGUAGE)
    await phone.open(f"{server.url}index.html")
    await expect(phone.key("Start game")).to_have_css("overflow", "hidden")
    assert phone.page.url.partition("#")[0] == server.url
    async with phone.page.expect_request(server.url):
        await phone.page.evaluate(RESTORE)


@pytest.mark.parametrize(
    ("name", "iphone"),
    [
        ("main.dart.js", True),
        ("pyodide/pyodide.asm.wasm", True),
        ("canvaskit/canvaskit.wasm", True),
        ("canvaskit/skwasm.wasm", False),
    ],
)
async def test_a_file_that_its_loader_would_wait_for_for_ever_is_reported(browser, name, iphone):
    with StaticHost(built_site()) as host:
        host.withheld = {name}
        page = await browser.new_page()
        if iphone:
            await page.add_init_script(AS_ON_AN_IPHONE)
        await page.goto(host.url)
        await page.get_by_text("Pegboard could not start").wait_for()
        assert name in host.missed
