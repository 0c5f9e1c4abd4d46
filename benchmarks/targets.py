"""What each figure is, and what it must reach."""

from typing import NamedTuple

# The least lead over the fastest peer, and the goal.
LEADS = {
    "sqlite": {"fanout": (4.5, 10), "steps": (3.5, 5), "roundtrip": (2, 3)},
    "postgres": {"fanout": (20, 30), "steps": (6, 10), "roundtrip": (1.4, 2)},
}


class Figure(NamedTuple):
    what: str
    unit: str
    most: float | None = None
    least: float | None = None


def _beside(name: str, work: str, most: float | None) -> dict[str, Figure]:
    return {
        f"reply {name}": Figure(f"reply beside {work}, p99", "ms", most),
        f"run {name}": Figure("a run of 3 children beside it, p99", "ms"),
    }


FIGURES = {
    "map 10000": Figure("map over 10,000 children", "children/s"),
    "map 100000": Figure("map over 100,000", "children/s"),
    "map flat": Figure("its rate against that for 10,000", "times", least=0.7),
    "map memory": Figure("memory that it added", "MiB"),
    "parked timer": Figure("run parked on a timer, of 100,000", "KiB", 3),
    "parked gate": Figure("run parked on a gate, of 100,000", "KiB", 3),
    "idle timer": Figure("CPU above idle Ray, with those on timers", "% of a core", 2),
    "idle gate": Figure("the same, with those on gates", "% of a core", 2),
    "history start": Figure("start-up with 1,000,000 finished sessions", "times", 1.2),
    "history run": Figure("a new run with them", "times", 1.2),
    "history page": Figure("a page of sessions with them", "times", 1.2),
    "migration SQLite": Figure("migration of 1,000,000 sessions from format 1", "s"),
    "migration PostgreSQL": Figure("the same on PostgreSQL", "s"),
    **{
        f"finding {name}": Figure(title, "times", 2)
        for name, title in {
            "agent": "a page by agent among 1,000,000 sessions, against 1,000",
            "label": "by label",
            "tag": "by tag",
            "root": "by root",
            "time": "by time",
            "mix": "by agent, tag and two statuses",
            "tenant": "a scoped token's page",
            "tenant mix": "the same, by agent and two statuses",
            "usage": "spend by day",
            "tenant usage": "a scoped token's spend below a root",
            "transcript": "a page of a transcript",
            "explain session": "`explain` of a session",
            "explain message": "`explain` of a message",
        }.items()
    },
    **_beside("stop", "the stop of a tree of 50,000", 250),
    **_beside("map", "a map over 100,000", 250),
    **_beside("gather", "a gather of 100,000", 250),
    **_beside("large", "results of 10 MB", None),
    "replay 10000": Figure("replay of 10,000 steps", "steps/s", least=20_000),
    "replay 100000": Figure("replay of 100,000 steps", "steps/s", least=20_000),
    "retry first": Figure("map over 100,000 children of one step, of which 1,000 fail", "s"),
    "retry share": Figure("its retry, against that", "times", 0.25),
    "reply retry": Figure("reply beside the retry, p99", "ms", 250),
    "startup": Figure("`retinue run` of an empty agent", "s"),
    "startup ray": Figure("that against bare `ray.init()`", "times", 1.1),
    "startup audit": Figure("the audit against a plain loop, start-up included", "times", 1),
    "reopened": Figure("added to opening and a new run by 20,000 unfinished runs", "s", 2),
    "nodes fanout": Figure("fanout's rate with the workers on another node", "times", least=0.5),
    "nodes steps": Figure("the same for steps", "times", least=0.5),
    "nodes roundtrip": Figure("the same for round trips", "times", least=0.5),
    "crowd rate": Figure("10,000 LLM agents at once, through a worker's loss", "requests/s"),
    "crowd share": Figure("that against the model's own rate", "times"),
    "crowd latency": Figure("added to each of their requests", "s"),
    "crowd memory": Figure("memory for each of them", "KiB"),
    "crowd cpu": Figure("the supervisor's CPU for each request", "ms"),
    "startup inline": Figure("`retinue run --runtime inline`", "s", 1),
    "reply": Figure("message to reply", "ms", 20),
    "refusal": Figure("refusal for no surface", "ms", 20),
    "long": Figure("1,000th turn against the 10th", "times", 2),
    "timer": Figure("session that waits on a timer, on its worker", "KiB", 30),
    "child": Figure("session that waits on a child (4 in 5 do)", "KiB", 30),
    "idle": Figure("idle conversation, of 10,000", "KiB", 1),
    "schedule memory": Figure("schedule, of 100,000", "KiB", 2),
    "idle schedules": Figure("CPU above idle Ray, with those", "% of a core", 2),
    "reply schedules": Figure("slowest reply beside 10,000 that are due at once", "ms", 250),
    "burst": Figure("until the replies to all of those are shown", "s"),
    "loop wake": Figure("waking a loop after 100,000 messages", "ms"),
    "loop age": Figure("that against waking it after 100", "times", 2),
    "state store": Figure(
        "store against live data, over 5,000 turns of a growing state", "times", 5
    ),
    "state memory": Figure("memory gained from turn 500 to turn 5,000", "MiB"),
    "request": Figure("added to a model request and its tool call", "ms", 10),
    "limited": Figure("the same, through a limiter", "ms", 10),
    "openai_agents": Figure("the same, with the OpenAI Agents SDK and no limiter", "ms", 10),
    "langchain": Figure("the same, with LangChain and no limiter", "ms", 10),
    "growth": Figure("store growth in turns 251 to 500 against 1 to 250", "times", 1.2),
    "channel telegram": Figure("added to a reply by the Telegram channel", "ms", 20),
    "channel slack": Figure("by the Slack channel", "ms", 20),
    "channel discord": Figure("by the Discord channel", "ms", 20),
    "channel zulip": Figure("by the Zulip channel", "ms", 20),
    "channel feishu": Figure("by the Feishu channel", "ms", 20),
    "channel matrix": Figure("by the Matrix channel, beyond Synapse's own time", "ms", 20),
    "gateway_rate": Figure("through the gateway, with 1,000 surfaces", "messages/s"),
    "gateway_p50": Figure("message to reply there, median", "ms"),
    "gateway_p99": Figure("the same, p99", "ms"),
    "tenant nothing": Figure("a tenant's reply with no other at work, p99", "ms"),
    "tenant flood": Figure("beside one that starts runs on 1,000 connections", "ms", 250),
    "tenant wide": Figure("beside one that posts bodies of many values", "ms", 250),
    "tenant large": Figure("beside one that posts bodies of 10 MB", "ms", 250),
    "tenant unfinished": Figure("beside one that leaves 40 of them unfinished", "ms", 250),
    "tenant reads": Figure("beside one that asks for much and reads nothing", "ms", 250),
    "tenant frames": Figure("beside one that floods its WebSockets", "ms", 250),
    "tenant everything": Figure("beside one that does all of that", "ms", 250),
    "worker empty": Figure("killed worker to new progress", "s", 3),
    "supervisor empty": Figure("killed supervisor to new progress", "s", 5),
    "worker full": Figure("killed worker, with 1,000,000 finished sessions", "s", 3),
    "supervisor full": Figure("killed supervisor, with 1,000,000 finished sessions", "s", 5),
}
