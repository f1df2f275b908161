"""What every request passes before a route sees it, and the headers on every answer."""

import math
import time

from fastapi import Request, Response
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hunchless.rules import RefusedError
from hunchless.rules.errors import N_
from hunchless.web.errors import refuse
from hunchless.web.site import Site

LARGEST_BODY = 64 * 1024  # Six times a 100 × 100 layout.

# For one address, which may be a class of forty playing at ten clicks a second.
NEW_GAMES = RateLimitItemPerMinute(1_200)
CHANGES = RateLimitItemPerMinute(30_000)

_READING = ("GET", "HEAD")
_POLICY = (
    "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, site: Site, rate_limit: bool) -> None:
        self._app = app
        self._site = site
        self._limiter = FixedWindowRateLimiter(MemoryStorage()) if rate_limit else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request, send = Request(scope, receive), _with_headers(send)
        refusal = await self._foreign(request) or await self._too_often(request)
        if refusal is None and request.method not in _READING:
            try:
                body = await _read_body(request)
            except ClientDisconnect:
                return
            if body is None:
                refusal = await _too_large(request)
            else:
                receive = _replay(body, receive)
        await (refusal or self._app)(scope, receive, send)

    async def _foreign(self, request: Request) -> Response | None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not self._site.owns_host(host):
            template = N_("This server does not answer to that name. See its --public-url option.")
            return await refuse(request, 403, RefusedError("foreign-host", template))
        if origin is not None and not self._site.owns_origin(origin, host):
            template = N_("Requests from other sites’ pages are refused.")
            return await refuse(request, 403, RefusedError("foreign-origin", template))
        return None

    async def _too_often(self, request: Request) -> Response | None:
        if self._limiter is None or request.method in _READING:
            return None
        limit = NEW_GAMES if request.scope["path"] == "/api/games" else CHANGES
        address = request.client.host if request.client else ""
        if self._limiter.hit(limit, address):
            return None
        template = N_("Too many requests: the limit is %(most)s a minute.")
        refusal = RefusedError("too-often", template, most=limit.amount)
        reset = self._limiter.get_window_stats(limit, address).reset_time
        wait_s = max(math.ceil(reset - time.time()), 1)
        return await refuse(request, 429, refusal, {"Retry-After": str(wait_s)})


async def _read_body(request: Request) -> bytes | None:
    """The body, or None as soon as it is known to be too large."""
    if int(request.headers.get("content-length", 0)) > LARGEST_BODY:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_BODY:
            return None
    return bytes(body)


async def _too_large(request: Request) -> Response:
    template = N_("The request is too large: the limit is %(most)s KiB.")
    return await refuse(
        request, 413, RefusedError("too-large", template, most=LARGEST_BODY // 1024)
    )


def _replay(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replaying() -> Message:
        return unread.pop() if unread else await receive()

    return replaying


def _with_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = [*message["headers"], *_HEADERS]
            if all(name != b"cache-control" for name, _ in headers):
                headers.append((b"cache-control", b"no-store"))
            message["headers"] = headers
        await send(message)

    return sending
