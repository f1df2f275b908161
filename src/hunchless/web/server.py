"""Running the application under uvicorn."""

import socket
from collections.abc import Callable

import uvicorn

from hunchless.play.arcade import Arcade
from hunchless.web.app import create_app
from hunchless.web.site import Site

SHUTDOWN_S = 3


class Server(uvicorn.Server):
    def __init__(
        self, arcade: Arcade, site: Site, *, rate_limit: bool, on_ready: Callable[[], None]
    ) -> None:
        config = uvicorn.Config(
            create_app(arcade, site, rate_limit=rate_limit),
            log_level="warning",
            access_log=False,  # A game's address is its invitation.
            server_header=False,
            ws="none",
            timeout_keep_alive=75,
            timeout_graceful_shutdown=SHUTDOWN_S,
        )
        super().__init__(config)
        self._arcade = arcade
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._arcade.stop_watching()  # uvicorn waits for responses, and event streams never end.
        await super().shutdown(sockets)
