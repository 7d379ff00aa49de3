"""`pegboard serve`: the app for browsers on this computer."""

import asyncio
import errno
import secrets
import socket
import tempfile
import webbrowser
from pathlib import Path

import flet as ft
import uvicorn
from flet_web.fastapi.flet_static_files import FletStaticFiles
from flet_web.fastapi.flet_upload import FletUpload
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.websockets import WebSocket

from pegboard.hosting import sessions
from pegboard.hosting.files import ASSETS
from pegboard.hosting.guard import Guard
from pegboard.rules.errors import PegboardError
from pegboard.store.folder import data_folder
from pegboard.store.sqlite import SqliteStore
from pegboard.table.table import Table
from pegboard.ui.app import app_for
from pegboard.ui.host import Host

LARGEST_UPLOAD = 50 * 2**20


def serve(port: int, open_browser: bool) -> None:
    with _listen("127.0.0.1", port) as listener, tempfile.TemporaryDirectory() as uploads:
        asyncio.run(_serve(listener, Path(uploads), open_browser))


def _listen(address: str, port: int) -> socket.socket:
    try:
        return socket.create_server((address, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PegboardError(
                f"Port {port} is in use. If Pegboard is already running, open"
                f" http://127.0.0.1:{port}/. Otherwise choose another port with --port."
            ) from error
        raise


async def _serve(listener: socket.socket, uploads: Path, open_browser: bool) -> None:
    port = listener.getsockname()[1]
    store = SqliteStore(data_folder())
    table = Table(store)
    await table.refresh()

    async def the_table() -> Table:
        return table

    host = Host(the_table, upload_folder=uploads, forget=sessions.forget)
    config = uvicorn.Config(
        Guard(_site(host, uploads), port), log_level="warning", timeout_graceful_shutdown=2
    )
    url = f"http://127.0.0.1:{port}/"
    print(f"Pegboard is at {url} (Ctrl+C stops it)", flush=True)
    if open_browser:
        asyncio.get_running_loop().run_in_executor(None, webbrowser.open, url)
    try:
        await uvicorn.Server(config).serve([listener])
    finally:
        await store.close()


def _site(host: Host, uploads: Path) -> Starlette:
    main = app_for(host)
    upload_key = secrets.token_urlsafe()

    async def converse(socket: WebSocket) -> None:
        await sessions.converse(socket, main, upload_key)

    async def upload(request: Request) -> Response:
        await FletUpload(str(uploads), LARGEST_UPLOAD, upload_key).handle(request)
        return Response()

    files = FletStaticFiles(
        assets_dir=str(ASSETS),
        app_name="Pegboard",
        route_url_strategy=ft.RouteUrlStrategy.HASH,
        no_cdn=True,
    )
    return Starlette(
        routes=[
            WebSocketRoute("/ws", converse),
            Route("/upload", upload, methods=["PUT"]),
            Mount("/", files),
        ]
    )
