"""Flet sessions that last exactly as long as their websocket."""

import asyncio
from contextlib import suppress

import flet as ft
from flet.app import AppCallable
from flet.utils import sha1
from flet_web.fastapi.flet_app import FletApp
from flet_web.fastapi.flet_app_manager import app_manager
from starlette.websockets import WebSocket, WebSocketDisconnect


class _ForgivingSocket(WebSocket):
    async def send_bytes(self, data: bytes) -> None:
        # If this raised, Flet would skip its disconnect event and keep the session for good.
        with suppress(WebSocketDisconnect, RuntimeError):
            await super().send_bytes(data)


async def converse(socket: WebSocket, main: AppCallable, upload_key: str) -> None:
    connection = FletApp(
        asyncio.get_running_loop(), app_manager.executor, main, None, secret_key=upload_key
    )
    await connection.handle(_ForgivingSocket(socket.scope, socket._receive, socket._send))


async def forget(page: ft.Page) -> None:
    """A resumed session takes taps but no longer redraws, so none is kept to be resumed."""
    # Flet files a session under this key, and offers no public way to ask for it.
    address = "" if page.client_ip in ("127.0.0.1", "::1") else page.client_ip
    await app_manager.delete_session(
        f"_{page.session.id}_{sha1(f'{address}{page.client_user_agent}')}"
    )
