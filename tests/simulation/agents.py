"""Agents that act out a script, and write what they see to a ledger.

The ledger is `current().deps`. It lives outside Retinue, so the judge trusts nothing of Retinue's.
"""

import asyncio
import contextlib
import os
from typing import Any

from retinue import (
    Budget,
    Completion,
    Escalated,
    InvalidArgument,
    InvalidCall,
    Mail,
    NotFound,
    OutcomeUnknown,
    Prepared,
    Restart,
    Retry,
    RetryAfter,
    UserMessage,
    WorkspaceSeed,
    agent,
    conversation,
    current,
)
from retinue.testing._loop import PROCESS

MAX_RESTARTS = 2
POISON_WINDOW_S = 1
ADAPTER_MARK = "passed the adapter"
PADDING = "x" * 20_000  # Enough to be stored apart, by digest.


def restart(when):
    return Restart(when=when, max_restarts=MAX_RESTARTS, within=10**6, backoff=0.05)


def write(kind, **facts):
    step = current()
    execution = step.execution
    step.deps.write(
        kind,
        session=execution.id,
        lineage=list(execution.lineage),
        attempt=execution.attempt,
        principal=str(execution.principal),
        route=execution.route,
        key=step.key,
        **facts,
    )


async def witness(kind, facts):
    write(kind, **facts)


async def work(name, index, branch, seconds, options, done) -> list[Any] | tuple[Any, ...]:
    step = current()
    write("step", name=name, index=index, branch=branch, config=step.config, **options)
    try:
        await asyncio.sleep(seconds)
        if options.get("flaky") and step.deps.chance() < 0.5:
            raise RetryAfter(0.1) if step.deps.chance() < 0.5 else ConnectionError()
    finally:
        write("step_end")
    done[index, branch] = True
    return name, index, branch, PADDING * options.get("large", False)  # JSON makes it a list.


async def harm_worker(how):
    step = current()
    if step.deps.chance() < 0.7:
        await getattr(step.deps, how)(step.execution)


async def poison(how, seconds):
    """It costs its worker every time, and only after its restart window has emptied."""
    await asyncio.sleep(seconds)
    write("poisoning", how=how)
    while True:
        await getattr(current().deps, how)(current().execution)


async def sign(call, name):
    await asyncio.sleep(current().deps.chance() * 0.1)
    call.outputs[name] = True
    call.files.pop("seeded", None)
    call.sandbox_id = name


def report(completion: Completion) -> dict[str, Any]:
    return {
        "id": completion.session_id,
        "label": completion.label,
        "status": str(completion.status),
        "reason": completion.reason,
        "result": completion.result,
        "pending_steer": completion.pending_steer,
        "tokens": completion.usage.tokens,
    }


class Actor:
    def __init__(self, ctx, script):
        self.ctx, self.name, self.script = ctx, script["name"], script
        self.index = 0
        self.done, self.returned = {}, set()  # Steps fill the first in place, and this the second.
        self.log = {"name": self.name, "attempt": ctx.execution.attempt, "tokens": 0}
        self.log |= {key: [] for key in ("steers", "mail", "children", "spawned", "processes")}
        self.log |= {key: [] for key in ("notices", "handed_children", "handed_processes")}
        self.log["padding"] = script["padding"]
        self.log["primed"] = list(ctx.history).count("primed")

    async def act(self):
        for index, (verb, *arguments) in enumerate(self.script["actions"]):
            self.index = index
            await getattr(self, verb)(*arguments)
        if self.ctx.execution.attempt <= self.script["failures"]:
            raise ValueError(self.name)
        return self.log

    async def see(self, kind, **facts):
        await self.ctx.step(witness, kind, facts)

    async def step(self, seconds, options, branch=None):
        asked = [self.name, self.index, branch]
        retry = Retry(attempts=100, cap=0.2) if options.get("flaky") else None
        once, limiter = options.get("once", False), options.get("limiter")
        try:
            got = await self.ctx.step(
                work, *asked, seconds, options, self.done, once=once, limiter=limiter, retry=retry
            )
        except OutcomeUnknown:
            return branch
        if got != (*asked, PADDING * options.get("large", False)):
            await self.see("mixup", asked=asked, got=got)
        self.returned.add((asked[1], branch))
        if lost := self.returned - self.done.keys():
            await self.see("lost_change", of=repr(sorted(lost, key=repr)))
        return branch

    async def race(self, how, delays):
        """Whoever wins goes into a later step's arguments, so a replay that differs is blocked."""
        branches = [self.step(seconds, {}, n) for n, seconds in enumerate(delays)]
        if how == "as_completed":
            order = [await each for each in asyncio.as_completed(branches)]
        elif how == "gather":
            order = await asyncio.gather(*branches)
        else:
            tasks = [asyncio.create_task(each) for each in branches]
            done, rest = await asyncio.wait(tasks, timeout=0.2, return_when=asyncio.FIRST_COMPLETED)
            order = [task.result() for task in done]
            for task in rest:
                task.cancel()
        await self.see("race", order=order)

    async def stubborn(self, seconds):
        """Once cancelled, it never ends by itself."""
        try:
            await self.ctx.sleep(seconds)
        except asyncio.CancelledError:
            while True:
                with contextlib.suppress(asyncio.CancelledError):
                    await self.step(0.3, {})

    async def harm(self, how):
        await self.ctx.step(harm_worker, how)

    async def chatter(self):
        self.ctx.emit(self.name)
        self.ctx.progress(self.index, len(self.script["actions"]))
        if not await self.ctx.patched("always there"):
            await self.see("mixup", asked="patched", got=False)

    async def sleep(self, seconds):
        before = await self.ctx.now()
        await self.ctx.sleep(seconds)
        await self.see("slept", asked=seconds, got=await self.ctx.now() - before)

    async def boundary(self):
        if steers := await self.ctx.take_steers():
            self.log["steers"] += steers
            await self.see("steers_seen", steers=steers)

    async def receive(self, seconds):
        try:
            message = await self.ctx.receive(timeout=seconds)
        except TimeoutError:
            return
        if isinstance(message, Mail):
            self.log["mail"].append(message.payload)
        elif isinstance(message, Completion):
            self.log["children"].append(report(message))
        else:
            self.log["notices"].append(message.process.id)

    async def say(self):
        line = [self.ctx.execution.id, self.name, self.ctx.execution.attempt, self.index]
        await self.ctx.say(repr(line), payload=line)
        await self.see("said", text=repr(line))

    async def charge(self, tokens):
        await self.ctx.charge(tokens=tokens)
        self.log["tokens"] += tokens

    async def approve(self, seconds, details):
        """With no deadline of its own, it soon gives up waiting."""
        for number, detail in enumerate(details):
            execution = self.ctx.execution
            gate = f"{execution.id}/{execution.attempt}/{self.name}/{self.index}/{number}"
            await self.see("approving", gate=gate)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(None if seconds else 0.1):
                    decision = await self.ctx.approve("act", detail=detail, timeout=seconds)
                if decision:
                    await self.see("approved", detail=detail, reason=decision.reason, gate=gate)

    async def process(self, seconds):
        with contextlib.suppress(OutcomeUnknown):
            process = await self.ctx.exec(["sleep", str(seconds)], background=True)
            self.log["processes"].append(process.id)

    async def hand_off(self, what, seconds, pause):
        """The work may have ended by then, and a read that timed out may hold its report."""
        if not self.ctx.execution.depth:
            return
        with contextlib.suppress(OutcomeUnknown, InvalidArgument):
            if what == "children":
                work = self.ctx.spawn(errand, seconds, background=True)
            else:
                work = await self.ctx.exec(["sleep", str(seconds)], background=True)
            await self.ctx.sleep(pause)
            await self.ctx.hand_off(work)
            self.log[f"handed_{what}"].append(work.id)

    async def loop(self, seconds):
        handle = self.ctx.spawn(looper)
        await self.ctx.sleep(seconds)
        await handle.stop()
        await self.see("stopped", target=handle.id)
        if (await handle.completion()).status == "cancelled":
            await self.ctx.spawn(heir, handle.id, continues=handle.id).completion()

    async def drift(self):
        handle = self.ctx.spawn(drifter, timeout=3)
        await self.ctx.sleep(1.5)
        with contextlib.suppress(InvalidCall, NotFound):
            if (await handle.info()).status == "blocked":
                await handle.restart()
        await self.collect(handle)

    async def map(self, scripts, concurrency):
        options = {"label": lambda script: script["name"], "restart": restart("failure")}
        labels = {}
        async for each in self.ctx.map(scripted, scripts, concurrency=concurrency, **options):
            labels[each.index] = each.label
            self.log["spawned"].append(each.session_id)
            self.log["children"].append(report(each))
        if labels != {n: script["name"] for n, script in enumerate(scripts)}:
            await self.see("mixup", asked="map", got=labels)

    async def sign(self):
        name = f"{self.name}/{self.index}"
        await self.ctx.workspace.call(sign, name)
        if self.ctx.execution.depth:
            await self.see("signed", name=name)

    def start(self, script, spawn=None, **options):
        budget = script["budget"]
        handle = (spawn or self.ctx.spawn)(
            gated if script["gated"] else scripted,
            script,
            label=script["name"],
            restart=restart(script["when"]),
            timeout=script["timeout"],
            budget=None if budget is None else Budget(tokens=budget),
            **options,
        )
        self.log["spawned"].append(handle.id)
        return handle

    async def collect(self, handle):
        completion = report(await handle.completion())
        self.log["children"].append(completion)
        await self.see("completion", **completion)

    async def child(self, script, meddling):
        handle = self.start(script)
        for n, (verb, seconds) in enumerate(meddling):
            await self.ctx.sleep(seconds)
            await self.meddle(handle, verb, f"{self.name}/{self.index}/{n}")
        await self.collect(handle)

    async def meddle(self, handle, verb, text):
        if verb == "stop":
            await handle.stop()
            await self.see("stopped", target=handle.id)
        elif verb == "steer" and await handle.steer(text):
            await self.see("steer_queued", target=handle.id, text=text)
        elif verb == "send" and await handle.send(text):
            await self.see("mail_queued", target=handle.id, text=text)

    async def children(self, scripts):
        await asyncio.gather(*(self.collect(self.start(each)) for each in scripts))

    async def background(self, script, awaited=False):
        handle = self.start(script, background=True)
        if awaited == "briefly":
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(0.05):
                    completion = await handle.completion()
                self.log["children"].append(report(completion))
        elif awaited:
            if awaited == "late":
                await self.ctx.sleep(1)
            await self.collect(handle)

    async def group(self, strategy, scripts):
        try:
            async with self.ctx.group(strategy, MAX_RESTARTS, within=10**6) as group:
                handles = [self.start(each, group.spawn) for each in scripts]
        except Escalated:
            pass
        for handle in handles:
            await self.collect(handle)


@agent(restart=restart("failure"))
async def scripted(ctx, script: dict[str, Any]) -> dict[str, Any]:
    return await Actor(ctx, script).act()


@agent(gated=True)
async def gated(ctx, script: dict[str, Any]) -> dict[str, Any]:
    actor = Actor(ctx, script)
    await actor.see("approved", detail=script["name"], reason=None)
    return await actor.act()


@agent
async def errand(ctx, seconds: float) -> None:
    if seconds > 0.3:
        await ctx.spawn(errand, 0.3).completion()
    await ctx.sleep(seconds)


@agent(restart=Restart(max_restarts=MAX_RESTARTS, within=POISON_WINDOW_S, backoff=0.05))
async def poisoned(ctx, plan: tuple[str, float, str | None]) -> None:
    how, seconds, limiter = plan
    await ctx.step(poison, how, seconds, limiter=limiter)


@agent
async def drifter(ctx) -> None:
    """Its code fits its journal only on the worker where it began."""
    process = PROCESS.get()
    await ctx.step(str, process.name if process else os.getpid())
    await ctx.sleep(0.5)


@agent(restart=restart("always"))
async def looper(ctx) -> None:
    turns = ctx.state.get("turns", 0)
    await ctx.step(witness, "looped", {"turns": turns, "history": ctx.history == [*range(turns)]})
    await ctx.sleep(0.2)
    ctx.history.append(turns)
    ctx.state["turns"] = turns + 1


@agent
async def heir(ctx, of: str) -> None:
    turns = ctx.state.get("turns", 0)
    facts = {"of": of, "turns": turns, "history": ctx.history == [*range(turns)]}
    await ctx.step(witness, "inherited", facts)


async def converse(ctx, turn):
    """Its history is the record of all that its committed turns were handed."""
    texts = [each.text for each in turn.messages if isinstance(each, UserMessage)]
    entry = {"in": ctx.execution.id, "turn": turn.id, "texts": texts, "spawned": []}
    entry["children"] = [report(each) for each in turn.completions]
    entry |= {"notices": [each.process.id for each in turn.notices], "processes": []}
    for message in turn.messages:
        for script in getattr(message, "attachments", ()):
            log = await Actor(ctx, script).act()
            entry["texts"] += log["steers"]
            for key in ("children", "spawned", "processes", "notices"):
                entry[key] += log[key]
            if script.get("compacts"):
                await ctx.compact([{**each, "compacted": True} for each in ctx.history])
                ctx.state["compacted"] = len(ctx.history)
    ctx.history.append(entry)
    ctx.state["turns"] = ctx.state.get("turns", 0) + 1
    compacted = sum("compacted" in each for each in ctx.history)
    if (ctx.state["turns"], ctx.state.get("compacted", 0)) != (len(ctx.history), compacted):
        await ctx.step(witness, "torn_memory", {})
    return f"reply {turn.id}"


host = conversation(name="host", restart=restart("crash"))(converse)
persistent_host = conversation(name="persistent_host", restart=restart("failure"))(converse)


@agent
async def read_workspace(ctx) -> list[str]:
    if not ctx.execution.depth:
        return await ctx.spawn(read_workspace)
    return list((await ctx.workspace.read()).files)


AGENTS = [scripted, gated, errand, poisoned, drifter, looper, heir]
AGENTS += [host, persistent_host, read_workspace]


async def hook(event):
    await asyncio.sleep(0.01)


class Adapter:
    """`trouble` says how often it fails or hangs."""

    def __init__(self, ledger):
        self.ledger = ledger

    async def misbehave(self):
        if self.ledger.chance() < self.ledger.trouble:
            await asyncio.sleep(3 if self.ledger.chance() < 0.3 else 0)
            raise ConnectionError

    async def prepare(self, execution):
        await self.misbehave()
        seed = WorkspaceSeed("shared", "first sandbox", {"seeded": True})
        messages = ["primed"] if execution.agent == "scripted" else []
        return Prepared(messages, {"for": execution.id}, seed)

    async def complete(self, execution, result):
        self.ledger.write("completing", session=execution.id, attempt=execution.attempt)
        await self.misbehave()
        if isinstance(result, dict):
            result[ADAPTER_MARK] = result.get(ADAPTER_MARK, 0) + 1
        return result
