"""Submit a driver with `ray job submit`, which needs `ray[default]`. It prints the job's output."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.programs import clusters

DRIVER = """
import os, retinue

@retinue.agent
async def greet(ctx, name: str) -> str:
    return f"{await ctx.step(os.getenv, 'GREETING')} {name}"

print("Result:", retinue.run(greet, "job", runtime="auto", store=":memory:", workers=1))
"""

if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        programs = Path(sys.executable).parent
        os.environ.update(clusters.quiet_home(Path(folder, "home")))
        os.environ["PATH"] = f"{programs}{os.pathsep}{os.environ['PATH']}"
        (work := Path(folder, "work")).mkdir()
        (work / "driver.py").write_text(DRIVER)
        with clusters.running(1, include_dashboard=True) as cluster:
            submit = ["ray", "job", "submit", f"--address=http://{cluster.webui_url}"]
            given = [
                "--working-dir",
                work,
                '--runtime-env-json={"env_vars": {"GREETING": "hello"}}',
            ]
            subprocess.run([*submit, *given, "--", "python", "driver.py"], check=True)
