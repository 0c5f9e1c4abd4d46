"""Breaks of autoscaling, in the form of `mutations.MUTATIONS`."""

AUTOSCALING = "supervisor/core/workers/autoscaling.py"

MUTATIONS = {
    "scaling: grow past the greatest size": (
        AUTOSCALING,
        "group.count), group.max_count)",
        "group.count), 99)",
    ),
    "scaling: never shrink": (AUTOSCALING, "elif wanted < size and", "elif False and"),
    "scaling: drain a worker under its steps": (
        "actors/session/session.py",
        "            if not self.jobs.wanted:\n                self.send(commands.Yield(",
        "            if True:\n                self.send(commands.Yield(",
    ),
}
