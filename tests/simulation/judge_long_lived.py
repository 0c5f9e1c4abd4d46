"""The promises of schedules, questions and `continue_as_new`, held against a seed's ledger."""

from collections import Counter, defaultdict

from tests.simulation.judge import FINAL, repeats


class Record:
    def __init__(self, lines):
        self.by_kind = defaultdict(list)
        for line in lines:
            self.by_kind[line["kind"]].append(line)
        self.events = self["events"][0]["events"]
        # The first declaration of each has its first due time.
        self.schedules = {x["schedule"].key: x["schedule"] for x in reversed(self["declared"])}

    def __getitem__(self, kind):
        return self.by_kind[kind]

    def of(self, key, kind):
        return [x for x in self.events if x.kind == f"schedule_{kind}" and x.data["id"] == key]


def due_times(record):
    """Each due time fires once or is skipped once, and none fires early."""
    for key, schedule in record.schedules.items():
        fired, skipped = record.of(key, "fired"), record.of(key, "skipped")
        dealt_with = Counter()
        for event in fired + skipped:
            number = (event.data["due_at"] - schedule.next_at) / schedule.every
            if abs(number - round(number)) < 1e-5:  # Or it was triggered.
                dealt_with.update(range(round(number), round(number) + event.data.get("count", 1)))
        [removed] = record.of(key, "removed")
        due = int((removed.time - schedule.next_at) // schedule.every) + 1
        for number in range(max(due, max(dealt_with, default=-1) + 1)):
            if dealt_with[number] != 1:
                yield f"Due time {number} of {key} was dealt with {dealt_with[number]} times."
        has_stepped_back = any(each.kind == "clock_stepped_back" for each in record.events)
        if not has_stepped_back and any(each.time < each.data["due_at"] for each in fired):
            yield f"{key} fired early."
        if schedule.catch_up == "all" and any(each.reason == "missed" for each in skipped):
            yield f"{key} was to catch up on all, and missed some."
    defined = {each.data["id"] for each in record.events if each.kind == "schedule_set"}
    if defined != record.schedules.keys():
        yield "A scheduled turn made a schedule."


def runs(record):
    """What fired is a run that knows its time, and overlaps no other unless that is allowed."""
    due_seen = {line["session"]: line["due_at"] for line in record["job"]}
    endings = {each.session_id: each for each in record.events if each.kind in FINAL}
    for key, schedule in record.schedules.items():
        last = None
        for event in record.of(key, "fired") if schedule.text is None else ():
            id = event.data["run_id"]
            was_replaced = endings[id].reason == "replaced" and schedule.overlap == "replace"
            if not was_replaced and due_seen.get(id) != event.data["due_at"]:
                yield f"{id} was fired, and saw the due time {due_seen.get(id)}."
            if last and schedule.overlap != "allow" and endings[last].seq > event.seq:
                yield f"{id} overlapped {last}."
            last = id


def messages(record):
    """A scheduled message begins one turn, whatever becomes of the conversation meanwhile."""
    turns = (each for each in record.events if each.kind == "turn_began")
    begun = [id for each in turns for id in each.data["messages"]]
    yield from repeats("message", begun)
    for key, schedule in record.schedules.items():
        for event in record.of(key, "fired") if schedule.text else ():
            if event.data["run_id"] not in begun:
                yield f"{event.data['run_id']} began no turn."


def questions(record):
    """An asker gets the one answer that was accepted, which fits and is from someone entitled."""
    yield from repeats("answer to", [line["asker"] for line in record["answered"]])
    for line in record["answered"]:
        if line["is_stranger"] or line["value"] not in (1, 2, 3):
            yield f"The answer {line} was accepted."
    for line in record["asked"]:
        accepted = [x["value"] for x in record["answered"] if x["asker"] == line["asker"]]
        # A client may have been killed before it heard that its answer was accepted.
        given = [x["value"] for x in record["answering"] if x["asker"] == line["asker"]]
        if line["result"] not in (accepted or [*given, "approval_timeout"]):
            yield f"{line['asker']} got {line['result']!r}, and was answered {accepted}."
    for event in record.events:
        if event.kind == "gate_approved" and event.reason != "answered":
            yield f"A question was approved by {event.reason}."


def passes(record):
    """Input, state, history, mail and a background child all carry over, once."""
    by_input, by_state, *got = record["inbox"][0]["result"]
    continued = sum(each.kind == "continued" for each in record.events)
    if not by_input == by_state == continued:
        yield f"It continued {continued} times, and counted {by_input} and {by_state}."
    if [x for x in got if x.startswith("child")] != ["child completed"]:
        yield f"Its background child did not complete once: {got}."
    if [x for x in got if not x.startswith("child")] != [x["text"] for x in record["mailed"]]:
        yield f"It got {got}, which is not what was mailed."


def store(record):
    yield from record["end"][0]["violations"]


def judge(lines):
    record = Record(lines)
    rules = due_times, runs, messages, questions, passes, store
    return [f"{rule.__name__}: {sentence}" for rule in rules for sentence in rule(record)]
