"""What the operating system says of a deployment's processes."""

import os

import psutil

from retinue import Retinue


async def kibibytes(app: Retinue) -> float:
    """The resident memory of the supervisor and the workers."""
    health = await app.health()
    actors = (health.supervisor, *health.workers)
    return sum(psutil.Process(each.pid).memory_info().rss for each in actors) / 1024


def cpu_seconds() -> float:
    """Of this process and all below it, which is the whole of a local Ray cluster."""
    me = psutil.Process(os.getpid())
    return sum(sum(each.cpu_times()[:2]) for each in (me, *me.children(recursive=True)))
