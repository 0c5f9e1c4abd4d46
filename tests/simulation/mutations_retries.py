"""Breaks of retries and pauses, in the form of `mutations.MUTATIONS`."""

REUSE = "actors/replay/reuse.py"
PLANS = "supervisor/store/retry_plans.py"

MUTATIONS = {
    "retries: run a once-only step again": (
        REUSE,
        "return once or (bool(self._keep)",
        "return (bool(self._keep)",
    ),
    "retries: say it again": (REUSE, '_NEVER_REPEATED = ("say(", ', "_NEVER_REPEATED = ("),
    "retries: charge for a kept step again": (REUSE, '"charge(", "schedule "', '"schedule "'),
    "retries: ask for an approval again": (
        REUSE,
        "return not cuts.is_unanswered_gate(outcome)",
        "return False",
    ),
    "retries: spawn a new child for an earlier one": (
        REUSE,
        "(_has_child(past) or self._is_done(past))",
        "(not _has_child(past) and self._is_done(past))",
    ),
    "retries: cut at the start": (
        PLANS,
        "max(node.cut, points.start),",
        "points.start,",
    ),
    "retries: leave a parent with a revived child's failure": (
        PLANS,
        "            self._cut_at(parent, position)",
        "            pass",
    ),
    "retries: replay the step that failed": (
        "supervisor/store/cut_points.py",
        'self.ending.get("cause", self.end), ',
        "",
    ),
    "retries: pass over the steps that again names": (
        "supervisor/store/cut_points.py",
        "if cuts.name_of(each.call) in names)",
        "if False)",
    ),
    "pauses: tell no worker": (
        "supervisor/core/sessions/pauses.py",
        "    holds.tell_workers(state, held, session.id)",
        "    holds.tell_workers(state, [], session.id)",
    ),
}
