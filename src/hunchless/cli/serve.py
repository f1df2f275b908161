"""`hunchless serve`."""

import errno
import io
import os
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from typing import Annotated

import segno
import typer
from typer import Option

from hunchless.cli.output import fail, tell
from hunchless.web.site import Site, origin

DEFAULT = Site()


def serve(
    host: Annotated[
        str, Option(envvar="HUNCHLESS_HOST", help="Where to listen; 0.0.0.0 lets phones in.")
    ] = DEFAULT.host,
    port: Annotated[
        int, Option(envvar="HUNCHLESS_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = DEFAULT.port,
    database: Annotated[
        str | None,
        Option(
            envvar="HUNCHLESS_DATABASE",
            metavar="URL",
            help="Such as sqlite:///games.db. By default, a file in your data folder.",
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        Option(envvar="HUNCHLESS_PUBLIC_URL", metavar="URL", help="The address behind a proxy."),
    ] = None,
    no_browser: Annotated[
        bool, Option("--no-browser", envvar="HUNCHLESS_NO_BROWSER", help="Do not open a browser.")
    ] = False,
    no_rate_limit: Annotated[
        bool,
        Option("--no-rate-limit", envvar="HUNCHLESS_NO_RATE_LIMIT", help="Lift the rate limits."),
    ] = False,
) -> None:
    """Start the server and open it in a browser."""
    public_origin = _public_origin(public_url)
    # The port comes first, so that a start that fails has not touched the database.
    with _listen(host, port) as listener:
        site = Site(host, listener.getsockname()[1], public_origin)
        _run(site, listener, database, open_browser=not no_browser, rate_limit=not no_rate_limit)


def _run(
    site: Site, listener: socket.socket, url: str | None, *, open_browser: bool, rate_limit: bool
) -> None:
    # Imported here so that --help, a bad flag and the other commands need not wait for them.
    from hunchless.play.arcade import Arcade
    from hunchless.store import Database, UnusableDatabaseError
    from hunchless.web.server import Server

    try:
        database = Database(url)
    except UnusableDatabaseError as error:
        fail(str(error))
    # uvicorn raises a signal again once it has stopped. Like Ctrl+C, this one must let the
    # database close, or the latest games would stay in a log file beside it.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with closing(database), suppress(KeyboardInterrupt):
        Server(
            Arcade(database, limited=rate_limit),
            site,
            rate_limit=rate_limit,
            on_ready=lambda: _announce(site, open_browser=open_browser),
        ).run([listener])


def _public_origin(url: str | None) -> str | None:
    try:
        return origin(url) if url else None
    except ValueError:
        fail("--public-url must be the root of a site, like https://games.example.org.")


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        everywhere = address[0] == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, dualstack_ipv6=everywhere)
    except (socket.gaierror, UnicodeError):
        fail(f"Cannot listen on “{host}”: it is not an address or a known name.")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"Port {port} is already in use, so free it or choose another with --port.")
        fail(f"Cannot listen on {host}, port {port}: {os.strerror(error.errno or 0).lower()}.")


def _announce(site: Site, *, open_browser: bool) -> None:
    typer.echo(f"Hunchless is running at {site.local_url}")
    if site.shared_url:
        typer.echo(f"On other devices, open {site.shared_url}")
        _print_qr(site.shared_url)
    else:
        tell("Only this computer can reach it. To let phones in, add --host 0.0.0.0")
    tell("Press Ctrl+C to stop.")
    if open_browser and _has_desktop():
        threading.Thread(target=webbrowser.open, args=[site.local_url], daemon=True).start()


def _print_qr(url: str) -> None:
    picture = io.StringIO()
    segno.make_qr(url).terminal(picture, compact=True, border=2)
    with suppress(UnicodeEncodeError):  # A terminal without block characters still has the address.
        typer.echo(picture.getvalue())


def _has_desktop() -> bool:
    """Without one, `webbrowser` would start a text browser on top of the server's terminal."""
    return sys.platform != "linux" or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
