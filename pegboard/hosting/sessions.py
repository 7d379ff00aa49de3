"""Flet sessions that last exactly as long as their websocket."""

import asyncio
import hashlib
from contextlib import suppress

import flet as ft
from flet.app import AppCallable
from flet_web.fastapi.flet_app import FletApp
from flet_web.fastapi.flet_app_manager import app_manager
from starlette.websockets import WebSocket, WebSocketDisconnect


class _Socket(WebSocket):
    """Covers two gaps in Flet, either of which would keep a dead connection for good."""

    spoke = False

    async def receive_bytes(self) -> bytes:
        try:
            data = await super().receive_bytes()
        except WebSocketDisconnect:
            if self.spoke:
                raise
            # Flet would wait for ever to tidy up a session that never began.
            raise _NeverSpoke from None
        self.spoke = self.spoke or bool(data)
        return data

    async def send_bytes(self, data: bytes) -> None:
        # If this raised, Flet would skip its disconnect event.
        with suppress(WebSocketDisconnect, RuntimeError):
            await super().send_bytes(data)


class _NeverSpoke(BaseException):
    """Not an Exception, so that it passes through Flet's receiving loop."""


async def converse(socket: WebSocket, main: AppCallable, upload_key: str) -> None:
    connection = FletApp(
        asyncio.get_running_loop(), app_manager.executor, main, None, secret_key=upload_key
    )
    try:
        await connection.handle(_Socket(socket.scope, socket.receive, socket.send))
    except _NeverSpoke:
        connection._FletApp__send_queue.put_nowait(None)  # Ends its sending loop.


async def forget(page: ft.Page, path: str) -> None:
    """A resumed session takes taps but no longer redraws, so none is kept to be resumed."""
    # Flet files a session under this key, and offers no public way to ask for it.
    address = "" if page.client_ip in ("127.0.0.1", "::1") else page.client_ip
    client = hashlib.sha1(f"{address}{page.client_user_agent}".encode()).hexdigest()
    await app_manager.delete_session(f"{path}_{page.session.id}_{client}")
