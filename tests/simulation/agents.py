"""Agents that act out a script, and write what they see to a ledger.

The ledger is `current().deps`. It lives outside Retinue, so the judge trusts nothing of Retinue's.
"""

import asyncio
import contextlib
from typing import Any

from retinue import (
    Budget,
    Completion,
    Escalated,
    Mail,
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

MAX_RESTARTS = 2
ADAPTER_MARK = "passed the adapter"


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
        key=step.key,
        **facts,
    )


async def witness(kind, facts):
    write(kind, **facts)


async def work(name, index, branch, seconds, options) -> list[Any]:
    step = current()
    write("step", name=name, index=index, branch=branch, config=step.config, **options)
    try:
        await asyncio.sleep(seconds)
        if options.get("flaky") and step.deps.chance() < 0.5:
            raise RetryAfter(0.1) if step.deps.chance() < 0.5 else ConnectionError()
    finally:
        write("step_end")
    return [name, index, branch]


async def sign(call, name):
    await asyncio.sleep(current().deps.chance() * 0.1)
    call.outputs[name] = True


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
        self.log = {"name": self.name, "attempt": ctx.execution.attempt, "tokens": 0}
        self.log |= {
            key: [] for key in ("steers", "mail", "children", "spawned", "processes", "notices")
        }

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
                work, *asked, seconds, options, once=once, limiter=limiter, retry=retry
            )
        except OutcomeUnknown:
            return branch
        if got != asked:
            await self.see("mixup", asked=asked, got=got)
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

    async def approve(self, seconds):
        decision = await self.ctx.approve("act", detail=self.name, timeout=seconds)
        if decision:
            await self.see("approved", detail=self.name, reason=decision.reason)

    async def process(self, seconds):
        with contextlib.suppress(OutcomeUnknown):
            process = await self.ctx.exec(["sleep", str(seconds)], background=True)
            self.log["processes"].append(process.id)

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
        if awaited:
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


@conversation(restart=restart("crash"))
async def host(ctx, turn):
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
    ctx.history.append(entry)
    ctx.state["turns"] = ctx.state.get("turns", 0) + 1
    if ctx.state["turns"] != len(ctx.history):
        await ctx.step(witness, "torn_memory", {})
    return f"reply {turn.id}"


@agent
async def read_workspace(ctx) -> list[str]:
    if not ctx.execution.depth:
        return await ctx.spawn(read_workspace)
    return list((await ctx.workspace.read()).files)


AGENTS = [scripted, gated, host, read_workspace]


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
        return Prepared(config={"for": execution.id}, workspace=WorkspaceSeed("shared"))

    async def complete(self, execution, result):
        self.ledger.write("completing", session=execution.id, attempt=execution.attempt)
        await self.misbehave()
        if isinstance(result, dict):
            result[ADAPTER_MARK] = result.get(ADAPTER_MARK, 0) + 1
        return result
