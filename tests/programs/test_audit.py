import asyncio
import importlib.util
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from tests.programs.terminals import EXAMPLES, environment
from tests.support import kill

# The example as it is, except that its workers stop at a checkpoint before one of the files.
DRIVER = """
import contextlib, functools, sys
import audit, retinue
from tests.support import reach

address = sys.argv.pop()

@contextlib.asynccontextmanager
async def lifespan():
    real = audit.measure

    @functools.wraps(real)
    def measure(path):
        reach(address, "held" if path.endswith("email/errors.py") else path.rpartition("/tree/")[2])
        return real(path)

    audit.measure = measure
    yield

retinue.run = functools.partial(retinue.run, lifespan=lifespan, workers=2)
audit.main()
"""


def real_tree(folder):
    for package in ("email", "json", "logging", "tomllib", "urllib"):
        source = Path(sysconfig.get_path("stdlib"), package)
        shutil.copytree(source, folder / package, ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "json/broken.py").write_text("print 'old'\n")
    (folder / "latin.py").write_bytes(b"# coding: latin-1\ndef caf\xe9(): ...\n")
    (folder / "not_utf8.py").write_bytes(b"name = '\xff'\n")
    return folder.resolve()


def report_of_a_plain_loop(tree):
    spec = importlib.util.spec_from_file_location("plain_audit", EXAMPLES / "audit.py")
    audit = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(audit)
    packages = {}
    for path in sorted(tree.rglob("*.py")):
        try:
            file = audit.measure(str(path))
        except SyntaxError as error:
            file = audit.File(path=str(path), error=f"SyntaxError: {error}")
        package = "." if path.parent == tree else path.relative_to(tree).parts[0]
        packages.setdefault(package, []).append(file)
    return audit.report(str(tree), packages) + "\n"


def supervisor_beside(worker):
    """One raylet is the parent of both."""
    table = subprocess.check_output(["ps", "-Aww", "-o", "pid=,ppid=,args="], text=True)
    rows = [line.split(maxsplit=2) for line in table.splitlines()]
    raylet = next(parent for pid, parent, _ in rows if int(pid) == worker)
    (pid,) = (pid for pid, parent, title in rows if parent == raylet and "Supervisor" in title)
    return int(pid)


async def test_report_is_that_of_a_plain_loop_whichever_process_is_killed(tmp_path, checkpoints):
    tree = real_tree(tmp_path / "tree")
    names = [str(path.relative_to(tree)) for path in tree.rglob("*.py")]
    for name in names:
        checkpoints.open(name)
    drivers = []

    async def start():
        variables = environment()
        variables["PYTHONPATH"] += f":{EXAMPLES}"
        argv = [sys.executable, "-c", DRIVER, tree, checkpoints.address]
        options = {"cwd": tmp_path, "env": variables, "stdout": subprocess.PIPE}
        drivers.append(await asyncio.create_subprocess_exec(*argv, **options))
        return drivers[-1]

    try:
        first = await start()
        kill((await checkpoints.reached("held")).pid)
        worker = (await checkpoints.reached("held")).pid
        kill(supervisor_beside(worker))
        kill(worker)  # So the next visit shows that a new supervisor is at work.
        await checkpoints.reached("held")
        first.kill()
        await first.wait()
        before = {name: checkpoints.count(name) for name in names}

        second = await start()
        (await checkpoints.reached("held")).release()
        output, _ = await second.communicate()
    finally:
        for driver in drivers:
            if driver.returncode is None:
                driver.kill()
                await driver.wait()

    assert (second.returncode, output.decode()) == (0, report_of_a_plain_loop(tree))
    assert "Files that could not be parsed: 2" in output.decode()
    # It went on, and did not begin again.
    assert any(0 < count == checkpoints.count(name) for name, count in before.items())
