"""Breaks of schedules, questions and `continue_as_new`, in the form of `mutations.MUTATIONS`."""

CORE = "supervisor/core"
FIRINGS = f"{CORE}/schedules/firings.py"

MUTATIONS = {
    "schedules: skip with no record": (
        f"{CORE}/schedules/records.py",
        "        skip(state, row, reason, first, count, last)",
        "        pass",
    ),
    "schedules: fire what waited twice": (
        FIRINGS,
        "        row.waiting_at = row.waiting_id = None\n",
        "        row.waiting_at = None if row.fired % 2 else row.waiting_at\n",
    ),
    "schedules: forget them at a restart": (
        f"{CORE}/recovery.py",
        "        definitions.index(state, schedule)\n        firings.arm(state, schedule)",
        "        pass",
    ),
    "schedules: start afresh when declared again": (
        f"{CORE}/schedules/definitions.py",
        "    elif row.times == times:",
        "    elif False:",
    ),
    "schedules: overlap the last run": (
        FIRINGS,
        'running = None if row.overlap == "allow" else _last_run(state, row)',
        "running = None",
    ),
    "schedules: catch up on the latest alone": (
        FIRINGS,
        '    if row.catch_up == "all":\n        return False\n',
        "",
    ),
    "schedules: lose a waiting message at /new": (
        f"{CORE}/conversations/routes.py",
        "        _pass_scheduled_messages(state, before, session)",
        "        pass",
    ),
    "schedules: let a scheduled turn multiply": (
        f"{CORE}/schedules/definitions.py",
        "        _check_session(state, actor, route)",
        "        pass",
    ),
    "questions: accept a value that does not fit": (
        f"{CORE}/approvals/gates.py",
        "if not answer.fits:",
        "if False:",
    ),
    "questions: answer one automatically": (
        f"{CORE}/approvals/gates.py",
        "elif request.schema is None and (found",
        "elif (found",
    ),
    "passes: keep the first input": (
        f"{CORE}/sessions/lifecycle.py",
        "        session.payload = session.attempt.result\n",
        "",
    ),
    "passes: cancel background children": (
        f"{CORE}/kernel/cancellation.py",
        " or parent.ending == CONTINUED",
        "",
    ),
}
