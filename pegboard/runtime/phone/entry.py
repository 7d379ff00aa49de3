"""The app inside a phone's browser. `web/python-worker.js` calls `start`."""

import json
from typing import Any

import flet as ft

from pegboard.app.app import App
from pegboard.app.shell import Browser, Status
from pegboard.runtime.patches import patched
from pegboard.store.indexeddb import IndexedDbStore
from pegboard.ui.host import Host, one_app
from pegboard.ui.window import app_for


def start(page: Any) -> None:
    browser = Browser(lambda request: page.post("request", request))
    page.on_status = lambda: browser.report(Status(**json.loads(page.status)))
    page.on_status()
    host = Host(one_app(lambda: App(IndexedDbStore(page.rows))), link=page.link, browser=browser)
    main = patched(app_for(host))

    async def show(screen: ft.Page) -> None:
        try:
            await main(screen)
        finally:
            page.post("shown")

    ft.run(show)
