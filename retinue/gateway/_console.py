"""The console's files. They hold no data, so they need no token."""

from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

_MEDIA_TYPES = {
    "css": "text/css",
    "html": "text/html",
    "js": "text/javascript",
    "svg": "image/svg+xml",
}


def routes() -> list[Route]:
    """A route for each file, so that no path of a request ever reaches the disk."""
    folder = files("retinue.gateway") / "console"
    return [_route("/", folder / "index.html"), *_routes_in("/console", folder)]


def _routes_in(path: str, folder: Traversable) -> Iterator[Route]:
    for each in folder.iterdir():
        if each.is_dir():
            yield from _routes_in(f"{path}/{each.name}", each)
        elif each.name.endswith((".css", ".js", ".svg")):
            yield _route(f"{path}/{each.name}", each)


def _route(path: str, file: Traversable) -> Route:
    content, media_type = file.read_bytes(), _MEDIA_TYPES[file.name.rpartition(".")[2]]

    async def serve(request: Request) -> Response:
        return Response(content, media_type=media_type)

    return Route(path, serve, include_in_schema=False)
