"""Joining a cluster that was started with another Ray or Python: `other_versions.py STORE`."""

import asyncio
import json
import sys

import ray

from retinue import Retinue, StartFailed
from tests.programs import clusters


async def refusal(store, address):
    try:
        async with Retinue([], store=store, runtime=address):
            return None
    except StartFailed as error:
        return str(error)


if __name__ == "__main__":
    with clusters.running(1) as cluster:
        storage = ray._raylet.GcsClient(address=cluster.address)
        place = {"key": b"CLUSTER_METADATA", "namespace": b"cluster"}  # Where a head keeps them.
        real = json.loads(storage.internal_kv_get(**place))
        for other in ({"ray_version": "2.0.0"}, {"python_version": "3.8.0"}):
            storage.internal_kv_put(
                value=json.dumps(real | other).encode(), overwrite=True, **place
            )
            print(json.dumps({"refusal": asyncio.run(refusal(sys.argv[1], cluster.address))}))
