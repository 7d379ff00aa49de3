"""Who may talk to the server. Flet itself would answer any page in any browser."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from pegboard.i18n import tr
from pegboard.runtime.builder.client import POLICY

_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    # The secret is in the address.
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """Lets through only our own page, and with a secret only paths that begin with it."""

    def __init__(self, app: ASGIApp, secret: str) -> None:
        self.app = app
        self.secret = secret

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._welcome(scope):
            refusal = PlainTextResponse(
                tr("Scan the code or open the link that Pegboard printed."), 403
            )
            answer = refusal if scope["type"] == "http" else WebSocketClose()
            return await answer(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        return await self.app(scope, receive, send_with_headers)

    def _welcome(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        # Any other name could be a stranger's, pointed at this computer to get their page in.
        if host.partition(":")[0] not in ("localhost", scope["server"][0]):
            return False
        if headers.get("origin") not in (None, f"http://{host}"):
            return False
        offered = scope["path"].removeprefix("/").partition("/")[0]
        return not self.secret or secrets.compare_digest(offered.encode(), self.secret.encode())
