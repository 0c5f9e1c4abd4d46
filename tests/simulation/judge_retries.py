"""What a retry promises, as rules over the ledger of a seed of retries."""

from collections import Counter, defaultdict

from tests.simulation.buggy_trees import BUGS, SPAWNS, actions_of, result_of

CHARGED = ("step", "once", "failing", "changed", "wrong")


def judge(lines, script, unreliable):
    lines = [
        line
        for line in lines
        if line["kind"] != "work" or line["what"] == "once" or line["process"] not in unreliable
    ]
    rules = (result, effects, steps_before_a_cut, keys, pauses)
    found = [each for rule in rules for each in rule(lines, script)]
    return found + ([] if unreliable else [*spend(lines, script)])


def of_kind(lines, kind):
    return [line for line in lines if line["kind"] == kind]


def result(lines, script):
    [end] = of_kind(lines, "end")
    yield from end["check"]
    if end["result"] != result_of(script):
        yield f"The result is {end['result']}, and a fresh run gives {result_of(script)}."


def effects(lines, script):
    once = Counter(line["name"] for line in of_kind(lines, "work") if line["what"] == "once")
    yield from (f"The once-only step {name} ran {n} times." for name, n in once.items() if n > 1)
    for kind, action in (("shown", "say"), ("approved", "approve")):
        ids = Counter(name for name, _ in {(x["name"], x["id"]) for x in of_kind(lines, kind)})
        for name in (name for each, name, *_ in actions_of(script) if each == action):
            if ids[name] > 1 or (kind == "shown" and not ids[name]):
                yield f"{name} was {kind} under {ids[name]} ids."


def before_any_bug(script):
    """For each session, its steps that come before all that a retry could cut at."""
    names, is_clean = [], True
    for action in script:
        is_clean &= not any(kind in BUGS for kind, *_ in actions_of([action]))
        if is_clean and action[0] == "step":
            names.append(action[1])
        for below in action[2] if action[0] in SPAWNS else ():
            yield from before_any_bug(below)
    yield names


def steps_before_a_cut(lines, script):
    """A crash may repeat a step, but not once its session has begun a later one."""
    safe = {name for names in before_any_bug(script) for name in names}
    last = {}
    began = set()
    for line in of_kind(lines, "work"):
        name, session = line["name"], line["session"]
        if name in safe and name in began and last[session] != name:
            yield f"The step {name} ran again, though it came before any cut."
        began.add(name)
        last[session] = name


def keys(lines, script):
    names = defaultdict(set)
    for line in of_kind(lines, "work"):
        names[line["key"]].add(line["name"])
    yield from (
        f"The steps {sorted(each)} shared a key." for each in names.values() if len(each) > 1
    )


def spend(lines, script):
    """Each step is charged once, or if it may have been cut off, at most once for each run."""
    runs = Counter(line["name"] for line in of_kind(lines, "work"))
    safe = {name for names in before_any_bug(script) for name in names}
    charged = [(kind, name) for kind, name, *_ in actions_of(script) if kind in CHARGED]
    most = sum(1 if kind == "once" or name in safe else runs[name] for kind, name in charged)
    if not len(charged) <= (tokens := of_kind(lines, "end")[0]["tokens"]) <= most:
        yield f"The run was charged {tokens} tokens, and spent from {len(charged)} to {most}."


def pauses(lines, script):
    is_paused = False
    for line in lines:
        is_paused = {"paused": True, "resuming": False}.get(line["kind"], is_paused)
        if is_paused and line["kind"] == "work" and line["what"] != "once":
            yield f"The step {line['name']} started during a pause."
