"""Tokens: who a bearer is, and how far their authority reaches."""

import hashlib
import hmac
import re
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from retinue.gateway._quota import Quota
from retinue.model import globs
from retinue.model.errors import Forbidden, InvalidArgument
from retinue.model.principals import OPERATOR, check_principal
from retinue.model.text import brief, check_name
from retinue.protocol.arguments import check_count, check_type
from retinue.protocol.viewers import Viewer


@dataclass(frozen=True)
class Token:
    """A scoped token. Its bearer has the authority of one principal, on some routes.

    Args:
        secret: What the bearer sends.
        principal: Who the bearer is.
        routes: Globs of the routing keys that it may use.
        agents: Globs of the agents that it may name: to start a run, or to choose among several
            conversation agents.
        max_connections: How many requests, streams and WebSockets it may have open at once.
        max_runs: How many unfinished runs and turns its principal may have, at all gateways
            together. By default, a quarter of `Limits.max_runs`.
        max_rate: Requests a second. A large body or reply counts as many.
        max_buffered_bytes: How much its bodies and replies may hold while they are under way.
        max_values: How many JSON values one of its bodies may have.
    """

    secret: str = field(repr=False)
    _: KW_ONLY
    principal: str
    routes: Sequence[str]
    agents: Sequence[str] = ()
    max_connections: int = 1_000
    max_runs: int | None = None
    max_rate: int = 200
    max_buffered_bytes: int = 64 * 1024 * 1024
    max_values: int = 100_000

    def __post_init__(self) -> None:
        if check_principal(self.principal) == OPERATOR:
            raise InvalidArgument("A scoped token cannot be the operator's. Give it a name.")
        for limit in ("max_connections", "max_rate", "max_buffered_bytes", "max_values"):
            check_count(limit, getattr(self, limit), least=1)
        if self.max_runs is not None:
            check_count("max_runs", self.max_runs, least=1)
        object.__setattr__(self, "secret", check_secret(self.secret))
        object.__setattr__(self, "routes", _globs("routes", self.routes))
        object.__setattr__(self, "agents", _globs("agents", self.agents))
        if not self.routes:
            raise InvalidArgument('A scoped token needs routes, such as ["acme:*"].')


def check_secret(secret: Any) -> str:
    """Check a token's secret. No error quotes it."""
    if isinstance(secret, str) and re.fullmatch(r"[!-~]{1,1024}", secret.strip()):
        return secret.strip()
    raise InvalidArgument(
        "A token must be 1 to 1,024 characters of ASCII, with no spaces. Make one with: "
        "openssl rand -hex 32"
    )


def _globs(what: str, given: Any) -> tuple[str, ...]:
    listed = given if isinstance(given, list | tuple | set | frozenset) else [given]
    return tuple(check_name(f"A glob of {what}", each) for each in listed)


@dataclass(eq=False)
class Bearer:
    """Whoever sent a valid token. The operator has no `token`, and no `quota`."""

    token: Token | None
    connections: int = 0
    quota: Quota | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        if self.token is not None:
            self.quota = Quota(self.token.max_rate, self.token.max_buffered_bytes)

    @property
    def principal(self) -> str:
        return OPERATOR if self.token is None else self.token.principal

    @property
    def viewer(self) -> Viewer | None:
        return None if self.token is None else Viewer(self.principal, tuple(self.token.routes))

    def may_name(self, agent: str) -> bool:
        return self.token is None or any(globs.matches(each, agent) for each in self.token.agents)

    def narrow(self, wanted: Sequence[str]) -> list[str]:
        """The part of these globs that is within the token's."""
        if self.token is None:
            return list(wanted)
        own, kept = self.token.routes, []
        for glob in wanted:
            is_within = any(globs.covers(each, glob) for each in own)
            if not (part := [glob] if is_within else [g for g in own if globs.covers(glob, g)]):
                raise Forbidden(f"{brief(glob)} is outside this token's routes: {', '.join(own)}.")
            kept += part
        return list(dict.fromkeys(kept))


class Keyring:
    def __init__(self, operator: str, scoped: Iterable[Token]) -> None:
        tokens = [check_type("Each of tokens", each, Token) for each in scoped]
        self._bearers = {_digest(check_secret(operator).encode()): Bearer(None)}
        self._bearers.update({_digest(each.secret.encode()): Bearer(each) for each in tokens})
        if len(self._bearers) <= len(tokens):
            raise InvalidArgument("Two tokens have the same secret. Give each one of its own.")

    def bearer_of(self, secret: bytes) -> Bearer | None:
        """Find whose secret this is, in constant time: digests of one length are all compared."""
        given = _digest(secret)
        found = [each for key, each in self._bearers.items() if hmac.compare_digest(key, given)]
        return found[0] if found else None


def _digest(secret: bytes) -> bytes:
    return hashlib.sha256(secret).digest()
