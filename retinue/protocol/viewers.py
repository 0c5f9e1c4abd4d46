"""What a principal may read from outside: the work that it commissioned on its routes."""

from typing import NamedTuple

from retinue.model import globs


class Owner(NamedTuple):
    """Whose a session is. A conversation has no principal: it is shared by all on its route."""

    principal: str | None
    routes: tuple[str, ...]  # Where it was commissioned, and where its conversation is now.


class Viewer(NamedTuple):
    principal: str
    routes: tuple[str, ...]  # Globs.

    def reaches(self, key: str | None) -> bool:
        return key is not None and any(globs.matches(glob, key) for glob in self.routes)

    def route_to(self, owner: Owner | None) -> str | None:
        """A route from which this viewer sees the session, if there is one."""
        if owner is None or owner.principal not in (None, self.principal):
            return None
        return next(filter(self.reaches, owner.routes), None)

    def sees(self, owner: Owner | None) -> bool:
        return self.route_to(owner) is not None
