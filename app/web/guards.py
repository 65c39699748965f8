"""What keeps other sites, and oversized requests, away from the app."""

from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_UPLOAD_BYTES = 100 << 20
MAX_REQUEST_BYTES = 1 << 20
LOOPBACK_NAMES = ("127.0.0.1", "localhost", "::1")
_UPLOADS = ("/api/batches", "/api/papers", "/api/rankings")
# RDKit's drawings carry style attributes, and the OpenAPI page has an inline script.
_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:;"
    " frame-ancestors 'none'; base-uri 'none'; form-action 'self'"
)
_DOCS_POLICY = f"{_POLICY}; script-src 'self' 'unsafe-inline'"


class Guards:
    """`hosts` are the names that the server answers to, which stops DNS rebinding; none for any."""

    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app = app
        self._hosts = hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                is_docs = scope["path"] == "/docs"
                headers["Content-Security-Policy"] = _DOCS_POLICY if is_docs else _POLICY
                headers["X-Content-Type-Options"] = "nosniff"
                headers["Referrer-Policy"] = "same-origin"
                # After an upgrade, a browser must not mix old scripts with new ones.
                headers["Cache-Control"] = "no-cache"
            await send(message)

        refusal = self._refusal(scope)
        app = JSONResponse({"detail": refusal[1]}, refusal[0]) if refusal else self._app
        return await app(scope, receive, send_guarded)

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        name = host.rpartition("]")[0][1:] or host.partition(":")[0]
        if self._hosts and name.lower() not in self._hosts:
            return 400, f"This server does not answer to the name {name}."
        if scope["method"] in ("GET", "HEAD"):
            return None
        origin = headers.get("origin")
        if origin is not None and origin.partition("://")[2] != host:
            return 403, "Other sites may not post here."
        # The server passes on no more than the declared length.
        if "transfer-encoding" in headers:
            return 411, "The request must state its length."
        limit = MAX_UPLOAD_BYTES if scope["path"] in _UPLOADS else MAX_REQUEST_BYTES
        if int(headers.get("content-length", 0)) > limit:
            return 413, f"The limit is {limit >> 20} MB. For larger files, use the command line."
        return None
