"""Audit the Python files under a directory, with an agent for each package and each file.

    python examples/audit.py DIRECTORY

Press Ctrl-C, or `kill -9` any of its processes. The report is the same: if the command itself
ended, run it again and it goes on where it was.
"""

import ast
import asyncio
import hashlib
import os
import sys
import warnings
from pathlib import Path

from pydantic import BaseModel

import retinue
from retinue import Context, Retry, agent

SKIPPED = {"site-packages", "node_modules", "__pycache__"}
BRANCHES = (ast.If, ast.IfExp, ast.For, ast.AsyncFor, ast.While, ast.ExceptHandler, ast.BoolOp)


class File(BaseModel):
    path: str
    lines: int = 0
    functions: int = 0
    complexity: int = 0  # Of its most complex function, which is `worst`.
    worst: str = ""
    error: str | None = None


# Steps are plain functions. They do the I/O, and what they return is journaled.


def find_packages(directory: str) -> dict[str, list[str]]:
    paths: list[Path] = []
    for parent, folders, names in os.walk(directory):
        folders[:] = [each for each in folders if each not in SKIPPED and not each.startswith(".")]
        paths += [Path(parent, name) for name in names if name.endswith(".py")]
    packages: dict[str, list[str]] = {}
    for path in sorted(filter(Path.is_file, paths)):
        *folders, _ = path.relative_to(directory).parts
        packages.setdefault(folders[0] if folders else ".", []).append(str(path))
    return packages


def measure(path: str) -> File:
    warnings.simplefilter("ignore", SyntaxWarning)  # They are about the audited code.
    source = Path(path).read_bytes()
    scores = [
        (1 + sum(isinstance(each, BRANCHES) for each in ast.walk(node)), node.name)
        for node in ast.walk(ast.parse(source, path))
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
    ]
    score, name = max(scores, default=(0, ""))
    lines = len(source.splitlines())
    return File(path=path, lines=lines, functions=len(scores), complexity=score, worst=name)


# Agents decide what happens. After a crash they replay from the journal, and repeat no step.


@agent
async def audit_file(ctx: Context, path: str) -> File:
    # Before Python 3.11.8, `ast.parse` may fail while another thread is parsing too.
    return await ctx.step(measure, path, retry=Retry(attempts=10, on=(SystemError,)))


@agent
async def audit_package(ctx: Context, paths: list[str]) -> list[File]:
    files = []
    async for child in ctx.map(audit_file, paths, concurrency=8, label=lambda p: Path(p).name):
        # A child that fails harms nobody. Its completion says why it did.
        files.append(child.result or File(path=paths[child.index], error=child.error))
        ctx.progress(len(files), len(paths))
    return sorted(files, key=lambda file: file.path)


@agent
async def audit(ctx: Context, directory: str) -> dict[str, list[File]]:
    packages = await ctx.step(find_packages, directory)
    children = [ctx.spawn(audit_package, paths, label=name) for name, paths in packages.items()]
    return dict(zip(packages, await asyncio.gather(*children), strict=True))


def report(directory: str, packages: dict[str, list[File]]) -> str:
    def row(name: str, files: list[File]) -> str:
        lines, functions = sum(f.lines for f in files), sum(f.functions for f in files)
        return f"{name:<24}{len(files):>8,}{lines:>10,}{functions:>11,}"

    def where(file: File) -> str:
        return ascii(str(Path(file.path).relative_to(directory)))[1:-1]

    files = [file for each in packages.values() for file in each]
    worst = sorted((f for f in files if f.functions), key=lambda f: -f.complexity)[:10]
    broken = [file for file in files if file.error]
    lines = [f"{'Package':<24}{'Files':>8}{'Lines':>10}{'Functions':>11}"]
    lines += [row(ascii(name)[1:-1], packages[name]) for name in sorted(packages)]
    lines += [row("Total", files), "", "The most complex functions:"]
    lines += [f"{file.complexity:>6}  {file.worst} in {where(file)}" for file in worst]
    lines += ["", f"Files that could not be parsed: {len(broken)}"]
    return "\n".join(lines + [f"  {where(file)}: {file.error}" for file in broken])


def run_id(directory: str) -> str:
    """The same id is the same run. This one changes when any file does, this script included."""
    paths = [__file__, *(path for each in find_packages(directory).values() for path in each)]
    stamps = [(path, Path(path).stat().st_size, Path(path).stat().st_ctime_ns) for path in paths]
    return "audit-" + hashlib.sha256(ascii((directory, stamps)).encode()).hexdigest()[:12]


def main() -> None:
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_dir():
        sys.exit("Usage: python examples/audit.py DIRECTORY (which must exist)")
    directory = str(Path(sys.argv[1]).resolve())
    print(report(directory, retinue.run(audit, directory, id=run_id(directory))))


if __name__ == "__main__":
    main()
