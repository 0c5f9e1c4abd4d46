"""The reads of the command line that a client over HTTP has no call for."""

from typing import Any, cast

from retinue.cli.base.sources import Source
from retinue.client.api.client import PAGE
from retinue.client.remote.app import RemoteApp
from retinue.client.remote.transport import path_of
from retinue.model.inspection import Detail, JournalEntry, MailboxEntry, SteerEntry
from retinue.model.sessions import Info
from retinue.protocol import requests, wire
from retinue.supervisor.store.mentions import is_about


class GatewaySource(Source):
    async def ask(self, request: Any) -> Any:
        match request:
            case requests.ReadInfo(id, depth, width):
                return await self._get(Info, id, depth=depth, width=width)
            case requests.ReadDetail(id):
                return await self._get(Detail, id, "detail")
            case requests.ReadSteps(id, before, limit):
                return await self._get(list[JournalEntry], id, "steps", before=before, limit=limit)
            case requests.ReadSteers(id, before, limit):
                return await self._get(list[SteerEntry], id, "steers", before=before, limit=limit)
            case requests.ReadMail(id, after, limit):
                return await self._get(list[MailboxEntry], id, "mail", after=after, limit=limit)
            case requests.ReadSessions(status=status, limit=limit, roots=True, newest_first=True):
                query = {"status": status, "limit": limit, "roots": True, "order": "newest"}
                return await self._get(list[Info], **query)
            case requests.ReadMentions(id, position):
                page = await self.app.events(after=position or 0, limit=PAGE)
                found = [each for each in page if is_about(each, id)]
                return requests.Scanned(found, page[-1].seq if len(page) == PAGE else None)
        return await super().ask(request)

    async def _get(self, kind: Any, *path: str, **query: Any) -> Any:
        transport = cast(RemoteApp, self.app)._reached.transport
        return wire.read(kind, await transport.get(path_of("sessions", *path), **query))
