"""Several principals who share two routes, and try their authority on each other's work."""

import asyncio
import contextlib

from retinue import Forbidden

PRINCIPALS = ("ann", "bob", "cy")
DETAILS = ("ls", "rm")


async def tenant(workload, app, principal):
    chance = workload.chance
    desks = [f"desk {key}" for key in workload.keys]
    for _ in range(chance.randint(2, 4)):
        key = desks[0] if chance.random() < 0.75 else desks[1]
        route = app.route(key, principal=principal, agent=workload.host)
        await asyncio.sleep(2 * workload.pause())
        act = chance.choice((commission, commission, commission, trust, meddle, meddle, stop))
        await act(workload, route)


async def commission(workload, route):
    """A turn whose child asks for approvals that others' children ask for too."""
    chance = workload.chance
    actions = [["step", 0, {}], ["approve", 1, chance.choices(DETAILS, k=2)], ["boundary"]]
    child = {**workload.script(2), "actions": actions, "gated": False}
    start = ["child", child, []] if chance.random() < 0.7 else ["background", child]
    script = {**workload.script(2), "actions": [start], "failures": 0}
    if workload.policy.busy == "interrupt":
        workload.ledger.write("may_drop")
    await route.send(script["name"], attachments=[script])
    workload.ledger.write("sent", text=script["name"])


async def trust(workload, route):
    seconds, name = workload.chance.choice((0.1, 0.3, 5)), next(workload.names)
    facts = {"name": name, "principal": route.principal, "route": route.key, "seconds": seconds}
    workload.ledger.write("trusting", **facts)
    await route.trust(seconds)
    workload.ledger.write("trusted", name=name)


async def meddle(workload, route):
    """Steer a delegate of either desk, whoever commissioned it."""
    ledger, chance = workload.ledger, workload.chance
    here = await route.session_id()
    known = [id for root in (here, *workload.desks) if root for id in ledger.sessions_below(root)]
    workload.desks[here] = None
    if not known:
        return
    target, text = chance.choice(known), next(workload.names)
    receipt = await route.steer(text, target)
    facts = {"target": target, "principal": route.principal, "route": route.key}
    ledger.write("meddled", **facts, refusal=receipt.reason)
    if receipt:
        ledger.write("steer_queued", target=target, text=text, session="client", attempt=1)


async def stop(workload, route):
    if workload.stops_routes:
        workload.ledger.write("may_drop")
        with contextlib.suppress(Forbidden):
            await route.stop()
