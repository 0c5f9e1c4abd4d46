"""Running a gateway on uvicorn, inside a program that keeps its own signals and logging."""

import asyncio
import contextlib
import errno
import socket
from collections.abc import AsyncIterator, Iterator

import uvicorn
from starlette.types import ASGIApp

from retinue.gateway._surface import MAX_FRAME_BYTES
from retinue.model.errors import StartFailed
from retinue.model.text import brief, check_name
from retinue.protocol.arguments import check_count

_DRAIN_S = 10
_ITERATIONS_TO_CONNECT = 3
_KEEP_ALIVE_S = 75  # Longer than a load balancer's usual 60 s, so that it is the one to hang up.


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.listening = asyncio.Event()

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self.listening.set()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn closes the connections that it knows of, and hears of one only a few iterations of
        # the loop after it was accepted. One that it missed would keep its client here for good.
        for listener in sockets or ():
            asyncio.get_running_loop().remove_reader(listener)
        for _ in range(_ITERATIONS_TO_CONNECT):
            await asyncio.sleep(0)
        await super().shutdown(sockets)


def listen(host: str, port: int) -> socket.socket:
    check_name("host", host)
    check_count("port", port, most=65_535)
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address[:2], family=family, backlog=4096)
    except (OSError, UnicodeError) as error:
        is_taken = getattr(error, "errno", None) == errno.EADDRINUSE
        why = "Another program is using that port. Choose another." if is_taken else f"{error}."
        raise StartFailed(
            f"The gateway cannot listen on {brief(host)}, port {port}. {why}"
        ) from None
    # Accepted sockets inherit this. asyncio sets it only where the protocol's number was given.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextlib.asynccontextmanager
async def serving(
    app: ASGIApp, listener: socket.socket, draining: asyncio.Event
) -> AsyncIterator[str]:
    """Serve during the block, whose value is the URL. Leaving it sets `draining`."""
    config = uvicorn.Config(
        app,
        interface="asgi3",
        lifespan="off",
        log_config=None,
        log_level="warning",  # At DEBUG, it logs the headers of a WebSocket, token and all.
        access_log=False,
        server_header=False,
        proxy_headers=False,
        backlog=4096,
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,  # It costs each socket about 100 KiB.
        timeout_keep_alive=_KEEP_ALIVE_S,
        timeout_graceful_shutdown=_DRAIN_S,
    )
    server, (host, port) = _Server(config), listener.getsockname()[:2]
    draining.clear()
    running = asyncio.create_task(server.serve([listener]))
    running.add_done_callback(lambda _: server.listening.set())
    try:
        await server.listening.wait()
        if running.done():
            running.result()
        yield f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    finally:
        draining.set()
        server.should_exit = True
        await running
