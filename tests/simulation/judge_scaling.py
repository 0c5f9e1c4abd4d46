"""What autoscaling promises, as rules over the ledger of a seed of autoscaling."""

from collections import defaultdict


def judge(lines, group, trace, paused):
    by_kind = defaultdict(list)
    for line in lines:
        by_kind[line["kind"]].append(line)
    return [*results(by_kind), *sizes(by_kind, group), *repeats(by_kind, trace, paused)]


def results(lines):
    yield from lines["end"][0]["check"]
    for burst in lines["burst"]:
        if burst["result"] != burst["expected"]:
            yield f"A burst gave {burst['result']}, and not {burst['expected']}."


def sizes(lines, group):
    for size in lines["end"][0]["sizes"]:
        if not group.count <= size <= group.max_count:
            yield f"The group was given {size} workers, out of its bounds."
    [loaded], [idle] = lines["loaded"], lines["idle"]
    wanted = min(max(loaded["needed"], group.count), group.max_count)
    if loaded["workers"] != wanted:
        yield f"A steady load had {loaded['workers']} workers, and called for {wanted}."
    if idle["workers"] != group.count:
        yield f"An idle group kept {idle['workers']} workers, and needs {group.count}."


def repeats(lines, trace, paused):
    """Only a fault may repeat a step. A worker that drains finishes those that it has begun."""
    killed = {what.partition(" is killed")[0] for _, what in trace if " is killed" in what}
    if any(name.startswith("supervisor") for name in paused):
        return  # Any worker's lease may have run out meanwhile.
    begun_on = {}
    for line in lines["work"]:
        earlier = begun_on.get(line["name"])
        if earlier is not None and earlier not in killed | paused:
            yield f"The step {line['name']} ran again, though no fault struck {earlier}."
        begun_on[line["name"]] = line["process"]
