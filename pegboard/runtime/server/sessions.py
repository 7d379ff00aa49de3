"""Flet sessions that last exactly as long as their websocket."""

import asyncio
import hashlib
from contextlib import suppress

import flet as ft
from flet.app import AppCallable
from flet_web.fastapi.flet_app import FletApp
from flet_web.fastapi.flet_app_manager import app_manager
from starlette.websockets import WebSocket, WebSocketDisconnect

# Flet's own packets begin with 0 or 1. `web/served.js` takes these apart.
_SEVERAL = b"\xff"


class _Socket(WebSocket):
    """Stands between Flet and the websocket, where Flet would keep a dead connection for good."""

    def __init__(self, socket: WebSocket, connection: FletApp) -> None:
        super().__init__(socket.scope, socket.receive, socket.send)
        self._connection = connection
        self._spoke = False

    @property
    def outbox(self) -> "asyncio.Queue[bytes | None]":
        """Flet's packets on their way out. None ends its sending loop."""
        return vars(self._connection)["_FletApp__send_queue"]  # type: ignore[no-any-return]

    async def receive_bytes(self) -> bytes:
        try:
            data = await super().receive_bytes()
        except WebSocketDisconnect:
            if self._spoke:
                raise
            # Flet would wait for ever to tidy up a session that never began.
            raise _NeverSpoke from None
        self._spoke = self._spoke or bool(data)
        return data

    async def send_bytes(self, data: bytes) -> None:
        """Changes made together travel together, or the page would draw some before the rest."""
        waiting = [self.outbox.get_nowait() for _ in range(self.outbox.qsize())]
        if None in waiting:
            self.outbox.put_nowait(None)
            return
        if waiting:
            packets = filter(None, [data, *waiting])
            data = _SEVERAL + b"".join(len(packet).to_bytes(4) + packet for packet in packets)
        # If this raised, Flet would skip its disconnect event.
        with suppress(WebSocketDisconnect, RuntimeError):
            await super().send_bytes(data)


class _NeverSpoke(BaseException):
    """Not an Exception, so that it passes through Flet's receiving loop."""


async def converse(socket: WebSocket, main: AppCallable, upload_key: str) -> None:
    connection = FletApp(
        asyncio.get_running_loop(), app_manager.executor, main, None, secret_key=upload_key
    )
    ours = _Socket(socket, connection)
    try:
        await connection.handle(ours)
    except _NeverSpoke:
        ours.outbox.put_nowait(None)


async def forget(page: ft.Page, path: str) -> None:
    """A resumed session takes taps but no longer redraws, so none is kept to be resumed."""
    # Flet files a session under this key, and offers no public way to ask for it.
    address = "" if page.client_ip in ("127.0.0.1", "::1") else page.client_ip
    client = hashlib.sha1(f"{address}{page.client_user_agent}".encode()).hexdigest()
    await app_manager.delete_session(f"{path}_{page.session.id}_{client}")
