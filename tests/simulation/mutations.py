"""Break the product on purpose, one way at a time, and see the tests catch each.

    python -m tests.simulation.mutations [NAME...]

Each break is made in a copy of the source. Those named "incident" are put to that incident's test
on real Ray, and all others to the seeds that CI runs.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.simulation import mutations_long_lived, mutations_retries, mutations_scaling

ROOT = Path(__file__).resolve().parents[2]
CORE = "supervisor/core"

# A name, and then for each edit a file, its text, and what replaces that.
MUTATIONS = {
    **mutations_long_lived.MUTATIONS,
    **mutations_scaling.MUTATIONS,
    **mutations_retries.MUTATIONS,
    "completions: accept one twice": (
        "actors/replay/mailbox.py",
        "        self._host.send(Use((message_id,)))",
        "        pass",
    ),
    "completions: drop mail that is left": (
        f"{CORE}/sessions/lifecycle.py",
        'mailboxes.set_aside(state, session, [message], "finished")',
        "mailboxes.remove(state, session, message)",
    ),
    "replay: apply a repeated command again": (
        f"{CORE}/decide.py",
        "batch.commands[max(worker.applied - batch.first, 0) :]",
        "batch.commands",
    ),
    "replay: run a once-only step again": (
        "actors/replay/journal.py",
        "if operation.opened and job.once:",
        "if False:",
    ),
    "replay: order futures by address": (
        "retinue/patches/on_asyncio.py",
        '["set"] = set_or_list',
        '["set"] = set',
    ),
    "supervision: restart without bound": (
        f"{CORE}/sessions/restarts.py",
        "if len(times) >= limit:",
        "if False:",
    ),
    "supervision: forget a delegate's memory": (
        f"{CORE}/sessions/lifecycle.py",
        "    if end.memory is not None:",
        "    if end.memory is not None and session.kind is Kind.CONVERSATION:",
    ),
    "limits: ignore a limiter's rate": (
        f"{CORE}/workers/limiters.py",
        "        if limiter.per_minute is not None:",
        "        if False:",
    ),
    "notices: report an end before the start": (
        "actors/steps/processes.py",
        "        self._kept[process.id] = process\n",
        "        self._kept[process.id] = process\n        self.follow(process.id)\n",
        "actors/session/jobs.py",
        "attempt.processes.follow(record.process_id)",
        "pass",
    ),
    "gates: let a grant cover any detail": (
        f"{CORE}/approvals/grants.py",
        "grant_{gate.digest}_",
        "grant_",
    ),
    "stopping: end before the children have": (
        f"{CORE}/kernel/cancellation.py",
        "        parent.stopping |= {child.id: None}\n",
        "",
    ),
    "limits: ignore a limiter's slots": (
        f"{CORE}/workers/limiters.py",
        "(limiter.slots is None or rate.used < limiter.slots)",
        "True",
    ),
    "limits: ignore max_depth": (
        f"{CORE}/sessions/admission.py",
        "if len(parent.lineage) >= limits.max_depth:",
        "if False:",
    ),
    "steering: drop pending_steer": (
        f"{CORE}/sessions/completions.py",
        "    if session.pending_steer:",
        "    if False:",
    ),
    "routes: bind a delegate": (
        f"{CORE}/conversations/routes.py",
        "    if session.kind is not Kind.CONVERSATION:\n        _refuse",
        "    if False:\n        _refuse",
        "supervisor/store/migrations/0001_initial.sqlite.sql",
        "AND kind = 'conversation')",
        ")",
    ),
    "routes: take a repeated message twice": (
        f"{CORE}/client_rules.py",
        "        return receipt.data",
        "        pass",
    ),
    "notices: lose the one of a lost worker": (
        f"{CORE}/workers/processes.py",
        "    if not process.killed:\n        data",
        "    if not process.killed and payload:\n        data",
    ),
    "delivery: take a failure for an acknowledgement": (
        f"{CORE}/output/delivery.py",
        'if shown.outcome == "shown":',
        'if shown.outcome in ("shown", "failed"):',
    ),
    "gates: let anyone answer": (
        f"{CORE}/approvals/gates.py",
        "if not _may_answer(state, request.caller, gate):",
        "if False:",
    ),
    "gates: approve when nobody answers": (
        f"{CORE}/approvals/gates.py",
        '_decide(state, gate, False, "approval_timeout")',
        '_decide(state, gate, True, "approval_timeout")',
    ),
    "adapter: skip prepare on a resume": (
        "actors/session/adapter_calls.py",
        'await _prepare(attempt) if _prepares(attempt) else "[]"',
        'await _prepare(attempt) if _prepares(attempt) and not attempt.start.position else "[]"',
    ),
    "workspace: replace instead of merging": (
        f"{CORE}/sessions/workspaces.py",
        "workspace.files.update(merge.files)",
        "workspace.files = merge.files",
    ),
    "store: act before the commit": (
        "supervisor/commit_loop.py",
        "        if self.store.is_behind(",
        "        self._listener.committed(changes)\n"
        "        changes.to_peers, changes.to_fleet = [], []\n"
        "        if self.store.is_behind(",
    ),
    "store: skip the epoch check": (
        "supervisor/store/writer.py",
        '"WHERE writer_id = ? AND epoch = ? AND batch = ? AND upkeeps >= ?"',
        '"WHERE (writer_id = ? AND epoch = ? AND batch = ? AND upkeeps >= ?) OR epoch > "'
        " + str(self._epoch)",
    ),
    "store: take a lost batch for one that is written": (
        "supervisor/store/writer.py",
        "            raise WentBack\n        return int(batch)",
        "            return self._batch + 1\n        return int(batch)",
    ),
    "store: retry a permanent error for ever": (
        "supervisor/store_thread.py",
        "except Unavailable",
        "except (Unavailable, Damaged)",
        "supervisor/store_thread.py",
        "import Unavailable",
        "import Damaged, Unavailable",
    ),
    "clock: stand still when it steps back": (
        f"{CORE}/clock_steps.py",
        "    if now < state.now - _LEAST_STEP_S:",
        "    if False:",
    ),
    "store: write an unclear commit again": (
        "supervisor/store/writer.py",
        "            if is_new:",
        "            if True:",
    ),
    "limits: do not store spend": (
        f"{CORE}/kernel/accounts.py",
        "    state.put(row)\n",
        "",
    ),
    "store: forget to put an attempt": (
        f"{CORE}/kernel/attempts.py",
        "    state.put(session)\n    return session.attempt",
        "    return session.attempt",
    ),
    "store: forget to put a placement": (
        f"{CORE}/workers/placement.py",
        "    state.put(session)\n    return session.placement",
        "    return session.placement",
    ),
    "store: forget to put a session's accounts": (
        f"{CORE}/kernel/accounts.py",
        "    state.put(session)\n    return session.accounts",
        "    return session.accounts",
    ),
    "store: forget to put a phase": (
        f"{CORE}/kernel/transitions.py",
        "[trigger]\n    state.put(session)\n",
        "[trigger]\n",
    ),
    "authority: let one principal act on another's work": (
        f"{CORE}/kernel/authority.py",
        "tree.principal == caller.principal and (",
        "(",
    ),
    "gates: never let a trust expire": (
        f"{CORE}/approvals/grants.py",
        "{}, None, until))",
        "{}, None, None))",
    ),
    "gates: let a grant cover every principal": (
        f"{CORE}/approvals/grants.py",
        "ascii((gate.principal, where))",
        "ascii(where)",
    ),
    "gates: let a trust cover every principal": (
        f"{CORE}/approvals/grants.py",
        "ascii((key, str(principal)))",
        "ascii(key)",
    ),
    "supervision: count no slow crashes": (
        f"{CORE}/sessions/restarts.py",
        "    elif is_stuck:",
        "    elif False:",
    ),
    "supervision: try a suspect on a shared worker": (
        f"{CORE}/workers/worker_choice.py",
        "if session.placement.suspicion or _runs_alone",
        "if session.placement.suspicion > 1 or _runs_alone",
    ),
    "incident moves_no_route: the notice takes the route": (
        f"{CORE}/workers/processes.py",
        "        report(state, tree, owner, data, payload)",
        "        from retinue.protocol.client_commands import Birth\n"
        "        from retinue.supervisor.core.conversations import routes\n"
        "        birth = Birth(process.id, owner.agent, owner.options)\n"
        '        owner = routes.create_conversation(state, tree.route, birth, "")\n'
        "        report(state, tree, owner, data, payload)",
    ),
    "incident bind_a_grandchild: bind a delegate": (
        f"{CORE}/conversations/routes.py",
        "    if session.kind is not Kind.CONVERSATION:\n        _refuse",
        "    if False:\n        _refuse",
        "supervisor/store/migrations/0001_initial.sqlite.sql",
        "AND kind = 'conversation')",
        ")",
    ),
    "incident pending_steer: drop it": (
        f"{CORE}/sessions/completions.py",
        "    if session.pending_steer:",
        "    if False:",
    ),
    "incident no_way_round: wait on nobody": (
        f"{CORE}/approvals/gates.py",
        "if not gate.shown and not gate.parks:",
        "if False:",
    ),
    "replay: lose what a step changed in place": (
        "actors/changes/recorder.py",
        "            edits.make(watched.value, found, watched.contents)",
        "            pass",
    ),
    "replay: give two steps one key": (
        "actors/steps/steps.py",
        'derived_id("k", self.host.key, journal.next_number)',
        'derived_id("k", self.host.key, 0)',
    ),
    "reading: repeat a redelivered line": (
        "supervisor/store/transcripts.py",
        "return line.is_repeat and bool(",
        "return False and bool(",
    ),
    "reading: keep only a day's last charge": (
        "supervisor/store/spend.py",
        "tokens = daily_spend.tokens + excluded.tokens",
        "tokens = excluded.tokens",
    ),
    "values: store no corrections": (
        "retinue/model/codec/typed.py",
        "return text if correction is None else",
        "return text if True else",
    ),
}


def mutate(source, edits):
    for path, old, new in zip(edits[::3], edits[1::3], edits[2::3], strict=True):
        file = source / path.removeprefix("retinue/")  # The copy has all packages in that folder.
        text = file.read_text()
        if old not in text:
            raise LookupError(f"{path} no longer has {old!r}")
        file.write_text(text.replace(old, new))


def is_caught(name):
    target = ["tests/simulation/test_seeds.py", "-k", "every_seed_keeps"]
    if name in mutations_long_lived.MUTATIONS:
        target = ["tests/simulation/test_seeds.py", "-k", "every_seed_of_long_lived"]
    if name in mutations_retries.MUTATIONS:
        target = ["tests/simulation/test_seeds.py", "-k", "every_seed_of_retries"]
    if name in mutations_scaling.MUTATIONS:
        target = ["tests/simulation/test_seeds.py", "-k", "every_seed_of_autoscaling"]
    if name.startswith("incident"):
        target = ["tests/cluster/test_incidents.py", "-k", name.split()[1].rstrip(":")]
        target.append("--timeout-method=thread")  # A signal can be lost inside Ray's own calls.
    with tempfile.TemporaryDirectory() as folder:
        for part in ("retinue", "tests"):
            shutil.copytree(ROOT / part, Path(folder, part))
        shutil.copy(ROOT / "pyproject.toml", folder)
        mutate(Path(folder, "retinue"), MUTATIONS[name])
        command = [sys.executable, "-m", "pytest", "-x", "-q", "--timeout=40", *target]
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    lines = result.stdout.splitlines()
    why = [each for mark in ("VIOLATION", "E  ", "+ Timeout +") for each in lines if mark in each]
    has_failed = result.returncode == 1 and bool(why)
    verdict = (
        f"caught: {' '.join(why[0].split()[1:]).strip('+ ')[:110]}" if has_failed else "MISSED"
    )
    print(f"{name:55} {verdict}", flush=True)
    return has_failed


if __name__ == "__main__":
    chosen = [name for name in MUTATIONS if any(w in name for w in sys.argv[1:] or [""])]
    missed = [name for name in chosen if not is_caught(name)]
    sys.exit(bool(missed))
