"""A user's own Ray cluster, of several nodes on this machine."""

import contextlib

# The runtime leaves such a cluster's settings alone, so these keep it on loopback.
QUIET = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_USAGE_STATS_REPORT_URL": "",
}
SMALL = {"num_cpus": 1, "object_store_memory": 100 * 1024 * 1024, "include_dashboard": False}


def quiet_home(home):
    """With this file in its home folder, Ray asks no cloud where it is."""
    home.mkdir(exist_ok=True)
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    return {**QUIET, "HOME": str(home)}


@contextlib.contextmanager
def running(nodes, **head):
    from ray.cluster_utils import Cluster  # Only now that its settings are in the environment.

    cluster = Cluster(initialize_head=True, head_node_args={**SMALL, **head})
    try:
        for _ in range(nodes - 1):
            cluster.add_node(**SMALL)
        yield cluster
    finally:
        cluster.shutdown()
