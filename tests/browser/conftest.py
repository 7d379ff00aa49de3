import pytest
from playwright.async_api import async_playwright

from tests.browser.harness import LAUNCH, Server, new_phone


@pytest.fixture
async def playwright():
    async with async_playwright() as playwright:
        yield playwright


@pytest.fixture
async def browser(playwright):
    browser = await playwright.chromium.launch(**LAUNCH)
    yield browser
    await browser.close()


@pytest.fixture
def server(data_folder):
    server = Server(data_folder).start()
    yield server
    server.kill()
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
async def phone(browser, server):
    """A phone on the first screen of a first run."""
    return await (await new_phone(browser)).open(server.url)
