"""The Ray runtime, which local Ray and a cluster share. Importing it imports Ray."""

from retinue.patches.on_ray import forget_token
from retinue.patches.on_ray_start import lean_start
from retinue.runtimes.on_ray.connection import (
    is_running,
    join_cluster,
    start_cluster,
    stop_cluster,
)
from retinue.runtimes.on_ray.deployment import connect, deploy
from retinue.runtimes.on_ray.pickling import pack
from retinue.runtimes.on_ray.port import RayPort

__all__ = [
    "RayPort",
    "connect",
    "deploy",
    "forget_token",
    "is_running",
    "join_cluster",
    "lean_start",
    "pack",
    "start_cluster",
    "stop_cluster",
]
