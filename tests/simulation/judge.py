"""Compares what agents, clients and surfaces wrote in the ledger with the guarantees.

Each rule yields a sentence for each violation. None imports anything of the core's.
"""

from collections import Counter, defaultdict

from tests.simulation import judge_authority
from tests.simulation.agents import ADAPTER_MARK, MAX_RESTARTS
from tests.simulation.workload import LIMITER_SLOTS, PER_MINUTE

FINAL = {"completed", "failed", "cancelled", "timed_out", "refused"}
# What the scripts, the limits and the faults can bring about. Any other reason is a bug.
REASONS = {
    *(None, "exception", "restart_limit", "crashed", "timeout", "stopped", "owner_ended"),
    *("budget_exceeded", "depth_limit", "escalated", "sibling_failed", "declined"),
    *("approval_timeout", "no_approval_surface", "access_denied", "delivery_failed"),
    *("session_limit", "journal_limit"),
}


class Record:
    """The ledger, with the views of it that several rules need."""

    def __init__(self, lines, workload, unreliable):
        self.lines, self.workload = lines, workload
        self.unreliable = unreliable  # Processes that were paused, and so may act very late.
        self.moves_routes = workload.moves_routes
        self.by_kind = defaultdict(list)
        for number, line in enumerate(lines):
            self.by_kind[line["kind"]].append({**line, "at": number})
        jumps = [line["seconds"] for line in self["clock_jumped"]]
        self.jumped_back = -sum(seconds for seconds in jumps if seconds < 0)
        self.jumped_forward = sum(seconds for seconds in jumps if seconds > 0)
        self.stored = {line["id"]: line for line in self["stored"]}
        self.infos = {line["info"].id: line["info"] for line in self["info"]}
        self.letters = [line["letter"] for line in self["dead_letter"]]
        self.turns = [
            entry
            for line in self["history"]
            for entry in line["entries"]
            if entry["in"] == line["conversation"]  # A branch also has copies of its trunk's.
        ]
        self.redelivered = [line["letter"] for line in self["redelivering"]]
        self.asked = {line["text"] for line in self["asking"]}
        self.logs = [
            each["result"] for each in self.stored.values() if isinstance(each["result"], dict)
        ]

    def __getitem__(self, kind):
        return self.by_kind[kind]

    def handed_to_turns(self, what):
        """What the children of committed turns handed off, and so is the conversations' own."""
        children = (self.stored.get(id) for turn in self.turns for id in turn["spawned"])
        logs = (child["result"] for child in children if child and child["result"])
        return [id for log in logs for id in log[f"handed_{what}"]]


def completions(record):
    for id, info in record.infos.items():
        if info.kind == "delegate" and info.status not in FINAL:
            yield f"{id} never ended: it is {info.status}."
    for seen in record["completion"]:
        stored = record.stored.get(seen["id"])
        if seen["reason"] not in REASONS:
            yield f"{seen['id']} ended with {seen['reason']}."
        if stored is None and seen["status"] != "refused":
            yield f"{seen['id']} was acknowledged, and is not in the store."
        elif stored and any(seen[key] != stored[key] for key in ("status", "reason", "result")):
            yield f"{seen['id']} has two different completions: {seen} and {stored}."
    handed = [child["id"] for log in record.turns + record.logs for child in log["children"]]
    yield from repeats("completion of", handed)
    set_aside = {each.data["id"] for each in record.letters if each.kind == "completion"}
    adopted = [id for id in record.handed_to_turns("children") if id in record.stored]
    for id in [id for turn in record.turns for id in turn["spawned"]] + adopted:
        if id not in handed and id not in set_aside:
            yield f"The completion of {id} reached no turn, and is no dead letter."


def mail(record):
    sent = defaultdict(list)
    for line in record["mail_queued"]:
        sent[line["target"], line["session"], line["attempt"]].append(line["text"])
    for (target, _, _), texts in sent.items():
        log = record.stored[target]["result"]
        if log is None:
            continue
        texts = list(dict.fromkeys(texts))  # The step that witnessed it may have run twice.
        late = [each.payload for each in record.letters if each.session_id == target]
        got = [each for each in log["mail"] + late if each in texts]
        if got != texts:
            yield f"{target} was mailed {texts}, and has {got} received or as dead letters."


def mixups(record):
    for line in record["mixup"]:
        yield f"A step {line['asked']} got the outcome {line['got']}."


def replay(record):
    yield from mixups(record)
    for line in record["lost_change"]:
        yield f"{line['session']} lost what its steps {line['of']} had changed in place."
    users = {(e["key"], e["session"], e["name"], e["index"], e["branch"]) for e in record["step"]}
    yield from repeats("key", [key for key, *_ in users])
    for line in record["slept"]:
        if line["got"] < line["asked"] - record.jumped_back - 1e-6:
            yield f"{line['session']} slept {line['got']} s of {line['asked']}."
    yield from (
        f"The state and the history of {e['session']} differ." for e in record["torn_memory"]
    )
    yield from repeats("once-only step", [e["key"] for e in record["step"] if e.get("once")])
    for line in record["streamed"]:
        if record.infos[line["session"]].label not in (None, line["text"]):
            yield f"What {line['text']} emitted was streamed as {line['session']}'s."
    furthest = {}
    for line in record["step"]:
        attempt = line["session"], line["name"], line["attempt"]
        if line["index"] < furthest.get(attempt, 0) and line["process"] not in record.unreliable:
            yield f"Step {line['index']} of {attempt} ran after step {furthest[attempt]} began."
        furthest[attempt] = max(furthest.get(attempt, 0), line["index"])
    for event in record["events"][0]["events"]:
        if event.kind == "blocked" and record.infos[event.session_id].agent != "drifter":
            yield f"{event.session_id} was blocked: {event.data['error']}"


def supervision(record):
    for line in record["step"]:
        if line["attempt"] > 2 * MAX_RESTARTS + 1:  # A group's siblings restart with it.
            yield f"{line['session']} got as far as attempt {line['attempt']}."
    for id, info in record.infos.items():
        expected = f"ValueError: {info.label or id}"
        if info.reason == "exception" and info.error != expected:
            yield f"{id} failed with {info.error}"


def poison(record):
    """A step that always costs its worker fails its session, and costs one shared worker."""
    losses = (each for each in record["events"][0]["events"] if each.kind == "worker_lost")
    deaths = {f"worker {each.data['id']}" for each in losses if each.reason == "died"}
    deaths -= {*record.unreliable, *(line["worker"] for line in record["dedicated"])}
    for id, info in record.infos.items():
        if info.agent != "poisoned":
            continue
        if info.reason not in ("restart_limit", "journal_limit") or info.restarts > MAX_RESTARTS:
            yield f"{id} ended with {info.reason} after {info.restarts} restarts."
        killed = {line["process"] for line in record["poisoning"] if line["session"] == id}
        if len(killed & deaths) > 1:
            yield f"{id} killed the shared workers {sorted(killed & deaths)}."


def loops(record):
    """Under when="always" each turn starts with what the last one left, and so does an heir."""
    counts = defaultdict(set)
    for line in record["looped"] + record["inherited"]:
        if not line["history"]:
            yield f"The state and the history of {line['session']} differ."
    for line in record["looped"]:
        counts[line["session"]].add((line["turns"], line["key"]))
    for id, seen in counts.items():
        if sorted(turns for turns, _ in seen) != list(range(len(seen))):
            yield f"The turns of {id} began with the counts {sorted(seen)}."
    for line in record["inherited"]:
        if len(counts[line["of"]]) - line["turns"] not in (0, 1):
            yield f"{line['session']} inherited {line['turns']} turns from {line['of']}."


def stopping(record):
    for stop in record["stopped"]:
        for step in record["step"] + record["looped"]:
            is_below = stop["target"] in (step["session"], *step["lineage"])
            if is_below and step["at"] > stop["at"] and step["process"] not in record.unreliable:
                yield f"A step of {step['session']} began after {stop['target']} had stopped."
    for id, info in record.infos.items():
        parent = record.infos.get(info.parent_id)
        ended_at = (info.ended_at or float("inf")) - record.jumped_back
        if parent and parent.ended_at and ended_at > parent.ended_at:
            yield f"{id} outlived its parent."


def limits(record):
    policy = record.workload.policy.limits
    for line in record["step"]:
        if len(line["lineage"]) > policy.max_depth:
            yield f"{line['session']} ran at depth {len(line['lineage'])}."
    for id, info in record.infos.items():
        is_run = info.kind == "delegate" and info.parent_id is None
        if is_run and sum(info.counts.values()) > policy.max_sessions:
            yield f"The run {id} has the sessions {info.counts}."
    yield from limiter(record)
    metered = [line for line in record["step"] if line.get("limiter") == "metered"]
    for count, line in enumerate(metered):
        if line["time"] + record.jumped_forward < 60 * (count // PER_MINUTE):
            yield f"{count + 1} metered steps had begun after {line['time']:.0f} s."
    for id, stored in record.stored.items():
        log = stored["result"]
        if isinstance(log, dict) and log["attempt"] == 1:
            below = sum(e.usage.tokens for e in record.infos.values() if e.parent_id == id)
            if stored["tokens"] != log["tokens"] + below:
                yield f"{id} spent {log['tokens'] + below}, and was charged {stored['tokens']}."


def nothing_left(record):
    yield from record["end"][0]["violations"]
    health = record["end"][0]["health"]
    if any(
        (health.live, health.queued, health.slots, health.waits, health.gates, health.processes)
    ):
        yield f"Something is still in use: {health}."


def limiter(record):
    """Of steps that ran to their end. One that is cut off may linger for a moment."""
    began, spans = {}, []
    for line in sorted(record["step"] + record["step_end"], key=lambda line: line["at"]):
        run = line["key"], line["process"]
        if line.get("limiter") == "narrow":
            began[run] = line
        elif line["kind"] == "step_end" and run in began:
            start, log = began.pop(run), record.stored.get(line["session"], {}).get("result")
            is_kept = log is not None and log["attempt"] == line["attempt"]
            if is_kept and line["process"] not in record.unreliable:
                spans.append((start["at"], line["at"]))
    for start, _ in spans:
        if sum(first <= start < last for first, last in spans) > LIMITER_SLOTS:
            yield f"The limiter let too many steps run at line {start} of the ledger."


def steering(record):
    events = record["events"][0]["events"]
    for line in record["steer_queued"]:
        target, text = record.stored[line["target"]], line["text"]
        returned = target["pending_steer"].count(text)
        if target["result"] is not None:
            seen = target["result"]["steers"].count(text)
        else:  # It may have been handed the steer and then cut off, so ask the audit trail too.
            own = [each for each in events if each.session_id == line["target"]]
            seen = not returned and any(each.kind == "steer_seen" for each in own)
        if seen + returned != 1:
            yield f"The steer {text} was seen {seen:d} times, and returned {returned} times."


def routes(record):
    yield from (
        "A route was bound to a delegate."
        for line in record["bound"]
        if line["kind_of_holder"] != "conversation"
    )
    handled = [text for turn in record.turns for text in turn["texts"] if text != "last words"]
    handled += [each.text for each in record.letters if each.kind == "user"]
    yield from repeats("message", handled)
    # A turn that fails leaves no history, and a steer that it took at a boundary was still seen.
    ends = [each for each in record["events"][0]["events"] if each.kind == "turn_ended"]
    failed = {each.session_id for each in ends if each.data["status"] == "failed"}
    handled += [t for e in record["steers_seen"] if e["session"] in failed for t in e["steers"]]
    for line in record["sent"]:
        if line["text"] not in handled and not record["may_drop"]:
            yield f"The message {line['text']} reached no turn, and is no dead letter."
    for line in record["replied"]:
        replies = [f"reply {e['turn']}" for e in record.turns if line["text"] in e["texts"]]
        if replies != [line["reply"]]:
            yield f"Asking {line['text']} got {line['reply']}, and its turn gave {replies}."
    codes = {*REASONS, "interrupted", "conversation_left", *(e["code"] for e in record["damaged"])}
    for line in record["unanswered"]:
        if line["code"] not in codes:
            yield f"Asking {line['text']} failed with {line['code']}."


def notices(record):
    handed = [id for turn in record.turns for id in turn["notices"]]
    handed += [each.data["id"] for each in record.letters if each.kind == "notice"]
    yield from repeats("notice of", handed)
    was_stopped = record["may_drop"] or record.workload.has("route_commands")
    own = [id for turn in record.turns for id in turn["processes"]]
    for id in own + record.handed_to_turns("processes"):
        if id not in handed and not was_stopped:
            yield f"The end of {id} reached no turn, and is no dead letter."


def delivery(record):
    shown = {line["text"] for line in record["shown"]}
    shown |= {each.text for each in record.letters if each.kind == "said"}
    asked, replies = {*record.asked, "last words"}, []
    got_reply = {line["text"] for line in record["replied"]}
    for turn in record.turns:
        if not asked.intersection(turn["texts"]):
            replies.append(f"reply {turn['turn']}")
        elif got_reply.issuperset(turn["texts"]) and f"reply {turn['turn']}" in shown:
            yield f"The reply of {turn['turn']} was asked for, and went to a surface too."
    for text in [line["text"] for line in record["said"]] + replies:
        if text not in shown:
            yield f"{text} was said, and neither shown nor kept as a dead letter."
    ids = {(line["text"], line["id"]) for line in record["shown"] if line["line"]}
    yield from repeats("output under a new id:", [text for text, _ in ids])
    again = {each.text for each in record.redelivered}
    last, seen = {}, {each.data.get("id") for each in record.letters}
    seen |= {line["id"] for line in record["shown"] if line["text"] in again}
    for line in record["shown"]:
        if line["line"] and line["id"] not in seen and not record.workload.has("route_commands"):
            *attempt, index = line["line"]
            if index < last.get(tuple(attempt), 0):
                yield f"{line['text']} was first shown after later output."
            last[tuple(attempt)] = index
        seen.add(line["id"])


def gates(record):
    yield from repeats("answer to", [line["prompt"] for line in record["answered"]])


def adapter(record):
    if "adapter" not in record.workload.features:
        return
    for line in record["step"]:
        if line["lineage"] and line["config"] != {"for": line["session"]}:
            yield f"{line['session']} ran with the config {line['config']}."
    for id, stored in record.stored.items():
        log = stored["result"]
        if isinstance(log, dict) and record.infos[id].parent_id and log.get(ADAPTER_MARK) != 1:
            yield f"The result of {id} passed the adapter {log.get(ADAPTER_MARK, 0)} times."
        kept = [each for each in record.letters if (each.kind, each.session_id) == ("result", id)]
        kept = (
            kept or [e for e in record.redelivered if (e.kind, e.session_id) == ("result", id)][:1]
        )
        if stored["reason"] == "delivery_failed" and len(kept) != 1:
            yield f"The undelivered result of {id} is not a dead letter."
        if isinstance(log, dict) and record.infos[id].agent == "scripted":
            wanted = 1 if record.infos[id].parent_id else 0
            if log["primed"] != wanted:
                yield f"{id} was given the adapter's messages {log['primed']} times."
    for line in record["completing"]:
        if any(
            e["session"] == line["session"] and e["attempt"] > line["attempt"]
            for e in record["step"]
        ):
            yield f"The finished work of {line['session']} was run again."
    for line in record["signed"]:
        if line["name"] not in record["workspace"][0]["files"]:
            yield f"The workspace lost {line['name']}."
        if "seeded" in record["workspace"][0]["files"]:
            yield f"A repeated seed brought back the file that {line['name']} removed."


def store(record):
    numbers = [event.seq for event in record["events"][0]["events"]]
    if numbers != list(range(1, len(numbers) + 1)):
        yield "The audit trail has a gap."
    for line in record["pruned"]:
        yield from line["violations"]
        if line["before"] != line["after"]:
            yield "Pruning took a dead letter or a conversation's history."
        if line["expired"] != [line["left"]]:
            yield f"What was held for {line['left']} became the dead letters {line['expired']}."
        if line["runs"] and not record.letters:
            yield f"Pruning kept the finished runs {line['runs']}."


def damage(record):
    for line in record["damaged"]:
        if line["code"] != "store_damaged" or "corrupt" not in " ".join(line["problems"]):
            yield f"A damaged store gave {line['code']}, and the problems {line['problems']}."


def lost_commits(record):
    """Only what was committed between the copy and its return is lost, and that is reported."""
    copied, put_back = record["store_copied"][0]["at"], record["store_put_back"][0]["at"]
    began = {line["id"]: line["at"] for line in record["probing"]}
    is_reported = any(each.kind == "store_went_back" for each in record["events"][0]["events"])
    for line in record["probed"]:
        if (info := record.infos.get(line["id"])) is not None:
            if info.status not in FINAL:
                yield f"{info.id} never ended: it is {info.status}."
        elif line["at"] < copied or began[line["id"]] > put_back:
            yield f"{line['id']} was acknowledged, and is not in the store."
        elif not is_reported:
            yield f"{line['id']} was lost, and nobody was told."
    yield from mixups(record)


def reading(record):
    for route in record["transcript"]:
        counts = Counter(route["ids"])
        for id in route["shown"]:
            if counts[id] != 1:
                yield f"The output {id} was shown, and is in its transcript {counts[id]} times."
    spent = sum(each.usage.tokens for each in record.infos.values() if each.parent_id is None)
    for report in record["usage"]:
        if sum(report["tokens"]) != spent:
            yield f"The roots spent {spent} tokens, and the report has {report['tokens']}."


def repeats(what, items):
    return (
        f"The {what} {item} came {n} times." for item, n in sorted(Counter(items).items()) if n > 1
    )


RULES = (
    *(completions, mail, replay, supervision, poison, loops, stopping, limits),
    *(steering, routes, notices, delivery, gates, adapter, store, damage, nothing_left, reading),
    *judge_authority.RULES,
)


# The others compare the ledger with a history of which the store has then lost a part.
RULES_AFTER_A_LOSS = (lost_commits, damage, nothing_left)


def judge(lines, workload, unreliable):
    record = Record(lines, workload, unreliable)
    rules = RULES_AFTER_A_LOSS if record["store_put_back"] else RULES
    return [f"{rule.__name__}: {sentence}" for rule in rules for sentence in rule(record)]
