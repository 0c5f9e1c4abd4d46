"""What a seed asks of Retinue: scripts for agents, and what clients and surfaces do meanwhile."""

import asyncio
import contextlib
import itertools

from retinue import (
    OPERATOR,
    Approvals,
    Delivery,
    Forbidden,
    Limiter,
    Limits,
    NotAConversation,
    NotFound,
    Policy,
    Prompt,
    RetinueError,
    Retry,
    RetryAfter,
    Said,
    Undeliverable,
)
from tests.simulation import tenants
from tests.simulation.agents import (
    PADDING,
    POISON_WINDOW_S,
    host,
    looper,
    persistent_host,
    poisoned,
    read_workspace,
    report,
    scripted,
)

FEATURES = [
    "adapter",
    "background",
    "budgets",
    "conversations",
    "failures",
    "gates",
    "groups",
    "limiters",
    "mail",
    "output",
    "races",
    "processes",
    "route_commands",
    "sleeps",
    "steers",
    "stops",
    "timeouts",
    "trouble",
    "workspaces",
]
RARER_FEATURES = [
    "asks",
    "chatter",
    "compaction",
    "drift",
    "grants",
    "hand_offs",
    "harm",
    "hooks",
    "large",
    "loops",
    "maps",
    "poison",
    "pruning",
    "rates",
    "redelivery",
    "slow",
    "stubborn",
    "tenants",
    "tight_limits",
    "turn_restarts",
]
LIMITER_SLOTS = 1
PER_MINUTE = 2
METERED_STEPS = 3  # Each further pair would take another minute.
SLOW_STEP_S = 14  # Longer than a worker's lease.


class Workload:
    def __init__(self, chance, ledger, features=None):
        self.chance, self.ledger = chance, ledger
        self.features = features or {
            *(each for each in FEATURES if chance.random() < 0.45),
            *(each for each in RARER_FEATURES if chance.random() < 0.25),
        }
        self.metered = 0
        self.has_slow_step = False
        self.desks = {}  # The tenants' conversations, as far as they know them.
        self.keys = ("red", "blue")
        self.stops_routes = True
        self.host = persistent_host if "turn_restarts" in self.features else host
        self.names = (f"n{number}" for number in itertools.count())
        self.runs = []
        self.shown_on = {}  # The ids of output, by route.
        self.policy = Policy(
            limits=Limits(
                max_depth=chance.choice((1, 2, 8)),
                max_children=chance.choice((1, 2, 1000)),
                stop_grace=chance.choice((0.5, 2)),
                max_sessions=5 if self.has("tight_limits", 0.5) else 10**6,
                max_journal=10 if self.has("tight_limits", 0.5) else 10**5,
                stall_limit=2,
                park_after=chance.choice((0, 0.2, 30)),
                limiters={
                    "narrow": Limiter(slots=LIMITER_SLOTS),
                    "metered": Limiter(per_minute=PER_MINUTE),
                    "wide": Limiter(slots=100),
                },
            ),
            approvals=Approvals(timeout=4, reconnect_grace=1),
            delivery=Delivery(to_surface=Retry(attempts=3), timeout=2),
            busy=chance.choice(("queue", "collect", "steer", "interrupt")),
        )
        ledger.trouble = 0.2 if "trouble" in self.features else 0

    def has(self, feature, rate=1.0):
        return feature in self.features and self.chance.random() < rate

    @property
    def grants(self):
        return self.has("grants") or self.has("tenants")

    @property
    def moves_routes(self):
        return "route_commands" in self.features

    def pause(self):
        return self.chance.choice((0, 0.01, 0.1, 0.5)) * self.chance.random()

    # Scripts.

    def script(self, depth):
        chance = self.chance
        return {
            "name": next(self.names),
            "actions": [self.action(depth) for _ in range(chance.randint(1, 4 - depth))],
            "failures": chance.choice((1, 1, 9)) if self.has("failures", 0.25) else 0,
            "when": chance.choice(("crash", "failure", "failure", "never")),
            "timeout": self.pause() + 0.01 if self.has("timeouts", 0.2) else None,
            "budget": 10 if self.has("budgets", 0.3) else None,
            "gated": self.has("gates", 0.25),
            "padding": PADDING * self.has("large", 0.3),
        }

    def action(self, depth):
        chance = self.chance

        def scripts():
            return [self.script(depth + 1) for _ in range(chance.randint(2, 3))]

        options = {"once": chance.random() < 0.2}
        options["limiter"] = "narrow" if self.has("limiters", 0.6) else None
        options["flaky"] = not options["once"] and self.has("failures", 0.3)
        options["large"] = self.has("large", 0.5)
        how = chance.choice(("gather", "as_completed", "first"))
        choices = {
            None: lambda: ["step", self.pause(), options],
            "races": lambda: ["race", how, [self.pause() for _ in range(3)]],
            "sleeps": lambda: ["sleep", self.pause() * 3],
            "steers": lambda: ["boundary"],
            "mail": lambda: ["receive", self.pause()],
            "output": lambda: ["say"],
            "budgets": lambda: ["charge", chance.randint(1, 8)],
            "gates": lambda: ["approve", chance.choice((3, 3, None)), [next(self.names)]],
            "grants": lambda: ["approve", 3, [chance.choice(("ls", "rm")) for _ in range(3)]],
            "rates": self.metered_step,
            "slow": self.slow_step,
            "drift": lambda: ["drift"],
            "chatter": lambda: ["chatter"],
            "stubborn": lambda: ["stubborn", self.pause() * 3],
            "harm": lambda: ["harm", chance.choice(("kill_worker", "stall_worker"))],
            "loops": lambda: ["loop", chance.random()],
            "hand_offs": lambda: [
                *("hand_off", chance.choice(("children", "processes"))),
                *(self.pause() * 3, self.pause()),
            ],
            "processes": lambda: ["process", self.pause() * 10],
            "workspaces": lambda: ["sign"],
        }
        if depth < 2 and chance.random() < 0.5 - 0.15 * depth:
            strategy = chance.choice(("one_for_one", "one_for_all", "rest_for_one"))
            choices = {
                None: lambda: ["children", scripts()],
                "": lambda: ["child", self.script(depth + 1), self.meddling()],
                "background": lambda: ["background", self.script(depth + 1), self.awaited()],
                "maps": lambda: ["map", scripts(), chance.randint(1, 2)],
                "groups": lambda: ["group", strategy, scripts()],
            }
        return chance.choice([make for on, make in choices.items() if not on or self.has(on)])()

    def metered_step(self):
        self.metered += 1
        return ["step", 0, {"limiter": "metered" if self.metered <= METERED_STEPS else None}]

    def slow_step(self):
        seconds, self.has_slow_step = 0 if self.has_slow_step else SLOW_STEP_S, True
        return ["step", seconds, {"once": self.chance.random() < 0.3}]

    def awaited(self):
        return self.chance.choice((False, False, True, "briefly", "late"))

    def meddling(self):
        verbs = [verb for verb, on in (("steer", "steers"), ("send", "mail")) if self.has(on)]
        plan = [self.chance.choice(verbs) for _ in range(self.chance.randint(0, 3) if verbs else 0)]
        return [[verb, self.pause()] for verb in plan + ["stop"] * self.has("stops", 0.4)]

    # Clients.

    async def round(self, app):
        people = ("ann", "bob") if self.has("conversations") else ()
        clients = [self.run(app) for _ in range(self.chance.randint(1, 2) - bool(people))]
        clients += [self.person(app, name) for name in people]
        clients += [self.operator(app)] if self.has("redelivery") or self.grants else []
        clients += [self.endless_run(app)] if self.has("loops", 0.5) else []
        clients += [self.listener(app)] if people and self.has("chatter") else []
        clients += [self.poisoned_run(app)] if self.has("poison") else []
        if self.has("tenants"):
            clients += [tenants.tenant(self, app, name) for name in tenants.PRINCIPALS]
        async with asyncio.TaskGroup() as group:
            for client in clients:
                group.create_task(client)

    async def linger(self):
        await asyncio.sleep(self.chance.choice((0.1, 1, 6)) * self.chance.random())

    async def run(self, app):
        script = self.script(0)
        handle = await app.start(scripted, script, id=script["name"])
        self.runs.append(handle.id)
        self.ledger.write("run", id=handle.id)
        for n, (verb, seconds) in enumerate(self.meddling()):
            await asyncio.sleep(seconds)
            target = self.chance.choice([handle.id, *self.ledger.sessions_below(handle.id)])
            text, session = f"{handle.id}/client/{n}", app.session(target)
            if verb == "stop":
                await session.stop()
                self.ledger.write("stopped", target=target)
            elif await (session.steer(text) if verb == "steer" else session.send(text)):
                kind = "steer_queued" if verb == "steer" else "mail_queued"
                self.ledger.write(kind, target=target, text=text, session="client", attempt=1)

    async def endless_run(self, app):
        handle = await app.start(looper, timeout=30)  # Should its client be killed.
        await asyncio.sleep(self.chance.random())
        await handle.stop()
        self.ledger.write("stopped", target=handle.id)

    async def poisoned_run(self, app):
        chance = self.chance
        await asyncio.sleep(self.pause())
        how = chance.choice(("kill_worker", "kill_worker", "stall_worker"))
        plan = how, chance.choice((0, 1.5 * POISON_WINDOW_S)), chance.choice((None, "wide"))
        self.runs.append((await app.start(poisoned, plan)).id)

    async def listener(self, app):
        stream = app.route(self.keys[0], principal="ann").stream()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(1), contextlib.aclosing(stream):
                async for delta in stream:
                    self.ledger.write("streamed", session=delta.session_id, text=delta.payload)

    async def person(self, app, principal):
        chance = self.chance
        for _ in range(chance.randint(1, 3)):
            route = app.route(chance.choice(self.keys), principal=principal, agent=self.host)
            await asyncio.sleep(self.pause())
            if self.has("route_commands", 0.35):
                await self.command(app, route)
            elif self.stops_routes and self.has("stops", 0.15):
                self.ledger.write("may_drop")
                id = await route.session_id() if chance.random() < 0.3 else None
                with contextlib.suppress(Forbidden):
                    await (app.session(id) if id else route).stop()
            elif self.has("steers", 0.3):
                if await route.steer(text := next(self.names)):
                    self.ledger.write("sent", text=text)
            else:
                if self.has("grants", 0.2):
                    await tenants.trust(self, route)
                await self.message(route)

    async def message(self, route):
        chance = self.chance
        script = {**self.script(1), "failures": 9 * self.has("failures", 0.15)}
        if self.has("turn_restarts", 0.4):
            script["failures"] = 1
        script["compacts"] = self.has("compaction", 0.5)
        if self.has("background"):
            script["actions"].append(["background", self.script(2), self.awaited()])
        if self.has("processes", 0.6):
            script["actions"].append(["process", 5 * chance.random()])
        if self.policy.busy == "interrupt":
            self.ledger.write("may_drop")
        text, attachments = script["name"], [script] if chance.random() < 0.7 else []
        if self.has("asks", 0.5):
            self.ledger.write("asking", text=text)
            try:
                reply = await route.ask(text, attachments=attachments, timeout=2)
                self.ledger.write("replied", text=text, reply=reply)
            except TimeoutError:
                return  # It may not have been sent at all.
            except RetinueError as error:
                self.ledger.write("unanswered", text=text, code=error.code)
                if error.code == "store_damaged":
                    return  # Likewise.
        else:
            await route.send(text, attachments=attachments)
        self.ledger.write("sent", text=text)

    async def operator(self, app):
        for _ in range(3):
            await asyncio.sleep(self.chance.random())
            for grant in await app.grants():
                if self.grants and self.chance.random() < 0.3:
                    await self.revoke(app, grant)
            if self.has("redelivery"):
                await self.redeliver(app)

    async def revoke(self, app, grant):
        facts = {"principal": str(grant.principal), "detail": grant.detail, "scope": grant.scope}
        facts |= {"name": next(self.names), "conversation": grant.conversation_id}
        self.ledger.write("revoking", **facts)
        with contextlib.suppress(NotFound):
            await app.revoke(grant.id)
            self.ledger.write("revoked", **facts)

    async def redeliver(self, app):
        for letter in await app.dead_letters():
            if letter.kind == "user" and letter.payload:
                continue  # Its script would be acted out twice under one name.
            self.ledger.write("redelivering", letter=letter)
            try:
                await app.redeliver(letter.id)
            except RetinueError as error:
                if error.code != "finished":
                    raise

    async def command(self, app, route):
        verb = self.chance.choice(("new", "branch", "move", "resume", "resume"))
        with contextlib.suppress(NotFound, Forbidden, NotAConversation):
            if verb == "resume":
                known = [each.id for each in await app.sessions()]
                await route.resume(self.chance.choice(known or ["s_missing"]))
            else:
                await (route.move_to("red") if verb == "move" else getattr(route, verb)())
            holder = await app.session(await route.session_id() or "s_missing").info(0)
            self.ledger.write("bound", kind_of_holder=str(holder.kind))

    # Surfaces.

    @contextlib.asynccontextmanager
    async def surfaces(self, app):
        """A surface that fails, hangs and leaves while there is trouble, and answers prompts."""

        async def show(item):
            if self.chance.random() < self.ledger.trouble:
                await asyncio.sleep(self.chance.choice((0, 0, 3)))
                raise self.chance.choice((ConnectionError(), RetryAfter(0.3), Undeliverable("no")))
            if isinstance(item, Said):
                self.ledger.write("shown", id=item.id, text=item.text, line=item.payload)
                self.shown_on.setdefault(item.route, set()).add(item.id)
            elif isinstance(item, Prompt):
                tasks.append(asyncio.ensure_future(self.answer(app, item)))

        async def come_and_go():
            while True:
                async with app.surface(show):
                    await asyncio.sleep(3 * self.chance.random() if self.ledger.trouble else 10**6)
                await asyncio.sleep(self.pause())

        tasks = [asyncio.ensure_future(come_and_go())]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def answer(self, app, prompt):
        detail = prompt.detail if isinstance(prompt.detail, str) else prompt.detail["name"]
        for _ in range(self.chance.randint(0, 2)):
            await asyncio.sleep(self.pause())
            other = self.chance.choice(("stranger", *tenants.PRINCIPALS))
            principal = self.chance.choice((OPERATOR, prompt.principal, other))
            key = prompt.route if self.chance.random() < 0.85 else "elsewhere"
            approve = self.chance.random() < 0.7
            scopes = ("conversation", "always") if approve and self.grants else ()
            scope = self.chance.choice(("once", *scopes))
            facts = {
                "name": next(self.names),
                "prompt": prompt.id,
                "asker": prompt.session_id,
                "conversation": prompt.conversation_id,
                "principal": str(prompt.principal),
                "route": prompt.route,
                "detail": detail,
                "approve": approve,
                "scope": scope,
                "by": str(principal),
                "via": key,
            }
            self.ledger.write("answering", **facts)
            if await app.route(key, principal=principal).answer(prompt.id, approve, scope):
                self.ledger.write("answered", **facts)
            self.ledger.write("answer_returned", name=facts["name"])

    # Once the faults have stopped.

    async def finish(self, app):
        """Wait for all that is owed, and write down how everything stands."""
        ledger = self.ledger
        for id in self.runs:
            ledger.write("completion", **report(await app.session(id).completion()))
        await drained(app)
        if self.has("redelivery"):
            await self.redeliver(app)
            await drained(app)
        for info in await app.sessions(limit=10**6):
            if info.kind == "conversation":  # Resuming it brings out whatever was held for it.
                route = app.route(f"last {info.id}", principal=OPERATOR)
                await route.resume(info.id)
                await drained(app)
                await route.ask("last words")
                ledger.write("history", conversation=info.id, entries=await route.history())
        if "adapter" in self.features:
            ledger.write("workspace", files=await app.run(read_workspace))
        await drained(app)
        for info in await app.sessions(limit=10**6):
            ledger.write("info", info=info)
            if info.kind == "delegate":
                ledger.write("stored", **report(await app.session(info.id).completion()))
        for letter in await app.dead_letters(limit=10**6):
            ledger.write("dead_letter", letter=letter)
        for key, ids in sorted(self.shown_on.items()):
            lines = await app.route(key, principal=OPERATOR).transcript(limit=10**6)
            ledger.write("transcript", shown=sorted(ids), ids=[each.id for each in lines])
        ledger.write("usage", tokens=[each.tokens for each in (await app.usage("route")).values()])
        ledger.write("events", events=await app.events(limit=10**6))
        await self.resume_a_delegate(app)
        ledger.write("end", health=await app.health(), violations=await app.check())

    async def resume_a_delegate(self, app):
        for info in [each for each in await app.sessions() if each.kind == "delegate"][-1:]:
            with contextlib.suppress(NotAConversation):
                await app.route("stray", principal=OPERATOR).resume(info.id)
                self.ledger.write("bound", kind_of_holder=str(info.kind))

    async def outlive_retention(self, app, skip):
        """Leave a conversation with a reply held for it, and prune once all of that is old."""
        route = app.route("left", principal="ann", agent=host)
        script = {"name": "held", "actions": [["sleep", 1]], "failures": 0, "padding": PADDING}
        await route.send("held", attachments=[script])
        left = await route.session_id()
        await route.branch()
        await drained(app)
        before = await self.lasting(app)
        skip(2 * self.policy.retention.finished)
        await app.prune()
        self.ledger.write(
            "pruned",
            before=before,
            after=await self.lasting(app),
            expired=[e.session_id for e in await app.dead_letters() if e.reason == "expired"],
            left=left,
            runs=[each.id for each in await app.sessions() if each.id in self.runs],
            violations=await app.check(),
        )

    async def lasting(self, app):
        letters = [each for each in await app.dead_letters() if each.reason != "expired"]
        ids = [each.id for each in await app.sessions() if each.kind == "conversation"]
        return letters, [await app.route(f"last {id}", principal=OPERATOR).history() for id in ids]


async def drained(app):
    for wait in itertools.count(1):
        health = await app.health()
        if not (health.live or health.owed or health.processes):
            return
        await asyncio.sleep(min(0.1 * wait, 2))
