"""The judge's rules for who may approve, steer and stop what."""

import math

from retinue import OPERATOR

ANYONE = str(OPERATOR)


def is_entitled(answer):
    is_requester = (answer["by"], answer["via"]) == (answer["principal"], answer["route"])
    return answer["by"] == ANYONE or is_requester


def answers(record):
    for line in record["answered"]:
        # A prompt follows its conversation, so it may have come to the route that was used.
        moved = record.moves_routes and line["by"] == line["principal"]
        if not (is_entitled(line) or moved):
            yield f"{line['by']} answered {line['prompt']} of {line['principal']} on {line['via']}."


def approvals(record):
    """Whatever went ahead was approved in the way that its decision names."""
    ways = {"approved": (_by_answer,), "trust": (_by_trust,), "grant": (_by_grant,)}
    ways[None] = (_by_answer, _by_trust, _by_grant)  # A gated spawn, which is not told how.
    for ran in record["approved"]:
        if not any(way(record, ran) for way in ways.get(ran["reason"], ())):
            yield (
                f"{ran['detail']} of {ran['principal']} went ahead in {ran['session']} "
                f"({ran['reason']}), and nothing that was in force approved it."
            )


def _approving_answers(record, ran):
    return [
        line
        for line in record["answering"]
        if line["at"] < ran["at"] and line["approve"] and line["by"] in (ANYONE, ran["principal"])
        if (line["detail"], line["principal"]) == (ran["detail"], ran["principal"])
    ]


def _asked(record, ran):
    """A line from before the gate opened. A gated spawn has none."""
    lines = (each for each in record["approving"] if each["gate"] == ran.get("gate"))
    return next(lines, {"at": -1, "time": -math.inf})


def _by_answer(record, ran):
    askers = (ran["session"], *ran["lineage"][-1:])
    return any(line["asker"] in askers for line in _approving_answers(record, ran))


def _by_trust(record, ran):
    # With no acknowledgement, nobody knows how late the request arrived.
    acknowledged = {line["name"]: line["time"] for line in record["trusted"]}
    opened_after = _asked(record, ran)["time"] - record.jumped_back
    return any(
        line["at"] < ran["at"]
        and line["principal"] == ran["principal"]
        and (line["route"] == ran["route"] or record.moves_routes)
        and opened_after <= acknowledged.get(line["name"], math.inf) + line["seconds"]
        for line in record["trusting"]
    )


def _by_grant(record, ran):
    root = (*ran["lineage"], ran["session"])[0]
    returned = {line["name"]: line["at"] for line in record["answer_returned"]}
    began = {line["name"]: line["at"] for line in record["revoking"]}

    def was_revoked(answer):
        grant = ran["principal"], ran["detail"], answer["scope"]
        return any(
            (line["principal"], line["detail"], line["scope"]) == grant
            and (answer["scope"] == "always" or line["conversation"] == root)
            and returned.get(answer["name"], math.inf) < began[line["name"]]
            and line["at"] < _asked(record, ran)["at"]
            for line in record["revoked"]
        )

    def covers(answer):
        # A run has no conversation, and such a grant then lasts for the run.
        is_here = answer["conversation"] in (root, None)
        return answer["scope"] == "always" or (answer["scope"] == "conversation" and is_here)

    return any(covers(line) and not was_revoked(line) for line in _approving_answers(record, ran))


def reach(record):
    """A principal reaches the work that they commissioned, from its route, and no other."""
    owners = {line["session"]: line for line in record["step"] + record["looped"]}
    for line in record["meddled"]:
        if (owner := owners.get(line["target"])) is None:
            continue
        is_own, is_here = (line[key] == owner[key] for key in ("principal", "route"))
        was_allowed = line["refusal"] != "forbidden"
        if was_allowed != (is_own and is_here) and not (is_own and record.moves_routes):
            yield (
                f"{line['principal']} on {line['route']} got {line['refusal']} for a steer of "
                f"{line['target']}, which is {owner['principal']}'s on {owner['route']}."
            )


def turns(record):
    """Only a turn's own principal, or the operator, steers, interrupts or stops it."""
    needs = {"stopped": "stop_requested", "interrupted": "message"}
    under_way = {}
    for event in record["events"][0]["events"]:
        id = event.session_id
        if event.kind == "turn_began":
            under_way[id] = event.data["principal"], set()
        elif id in under_way:
            principal, own_acts = under_way[id]
            if event.data.get("by") in (principal, OPERATOR):
                own_acts.add(event.kind)
            elif event.kind == "steer_queued":
                yield f"{event.data['by']} steered a turn of {principal} in {id}."
            if event.kind == "turn_ended":
                del under_way[id]
                if event.reason in needs and needs[event.reason] not in own_acts:
                    yield f"A turn of {principal} in {id} was {event.reason} by someone else."


RULES = (answers, approvals, reach, turns)
