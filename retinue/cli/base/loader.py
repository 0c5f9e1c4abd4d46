"""Loading FILE[:AGENT], where FILE is a path or the dotted name of a module."""

import ast
import importlib
import importlib.machinery
import importlib.util
import os
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

import retinue
from retinue.actors.definition.agents import Agent, AnyAgent, spec_of
from retinue.actors.errors.tracebacks import sentence
from retinue.client.app import Retinue
from retinue.model.errors import InvalidArgument, RetinueError, UnknownAgent
from retinue.model.statuses import Kind
from retinue.model.text import brief

_OPTIONS = ("policy", "lifespan", "adapter", "hooks", "workers", "runtime_env")
_COMMANDS = {Kind.DELEGATE: "run", Kind.CONVERSATION: "chat"}


class BrokenFile(Exception):
    """The user's file raised while it was imported."""

    def __init__(self, message: str, traceback: str | None) -> None:
        super().__init__(message)
        self.traceback = traceback


@dataclass(frozen=True)
class Target:
    module: ModuleType
    agent: AnyAgent

    @property
    def options(self) -> dict[str, Any]:
        return _options_of(self.module)


def _options_of(module: ModuleType) -> dict[str, Any]:
    """The options of `Retinue` that the file defines."""
    defined = vars(module).items()
    return {k: v for k, v in defined if k in _OPTIONS and not isinstance(v, ModuleType)}


def app_of(file: str, settings: dict[str, Any]) -> Retinue:
    """An app with all the agents of the file, and its options."""
    module = _import_file(file)
    app = Retinue([module], **_options_of(module) | settings)
    if not app._plan.code.registry.agents:
        raise InvalidArgument(f"{file} has no function with @agent or @conversation above it.")
    return app


def load(target: str, kind: Kind) -> Target:
    file, colon, name = target.rpartition(":")
    if not colon or Path(target).is_file():
        file, name = target, ""
    module = _import_file(file)
    return Target(module, _choose(module, file, name, kind))


def _import_file(file: str) -> ModuleType:
    if Path(file).is_file():
        path = Path(file).resolve()
        return _import(file, str(path), lambda: _import_path(path))
    if all(part.isidentifier() for part in file.split(".")) and not file.endswith(".py"):
        sys.path.insert(0, os.getcwd())  # As `python -m` does.
        return _import(file, None, lambda: _import_name(file))
    raise _NotThere(file)


class _NotThere(InvalidArgument):
    def __init__(self, file: str) -> None:
        super().__init__(
            f"There is no file or module {brief(file, 200)}. Give a Python file's path, or a "
            "module's name such as package.module."
        )


def _import_name(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if f"{name}.".startswith(f"{error.name}."):  # And not something that it imports.
            raise _NotThere(name) from None
        raise


def _import_path(path: Path) -> ModuleType:
    folder, name = _place_in_package(path)
    sys.path.insert(0, str(path.parent))  # As for a script, its neighbours can be imported.
    if folder == path.parent:
        return importlib.import_module(path.stem) if _is_importable(path) else _execute(path)
    sys.path.insert(0, str(folder))
    return importlib.import_module(name)


def _place_in_package(path: Path) -> tuple[Path, str]:
    """The folder from which a file is imported, and its name there.

    A file counts as a module of its package only if it imports from that. Any other is a script.
    """
    tree = ast.parse(path.read_bytes(), str(path))
    levels = [each.level for each in ast.walk(tree) if isinstance(each, ast.ImportFrom)]
    depth = max(levels, default=0)
    package = path.parent.name
    is_in_package = (path.parent / "__init__.py").is_file()
    names_package = any(
        (isinstance(each, ast.ImportFrom) and (each.module or "").partition(".")[0] == package)
        or (isinstance(each, ast.alias) and each.name.startswith(f"{package}."))
        for each in ast.walk(tree)
    )
    if not depth and not (is_in_package and names_package):
        return path.parent, path.stem
    folder = path.parents[min(max(depth, 1), len(path.parents) - 1)]
    while (folder / "__init__.py").is_file():
        folder = folder.parent
    return folder, ".".join(path.relative_to(folder).with_suffix("").parts).removesuffix(
        ".__init__"
    )


def _import(file: str, path: str | None, load: Callable[[], ModuleType]) -> ModuleType:
    try:
        return load()
    except _NotThere:
        raise
    except RetinueError as error:
        lines = [each.lineno for each in _frames(error) if each.filename == path]
        raise BrokenFile(f"{file}{f':{lines[-1]}' if lines else ''}: {error}", None) from None
    except (Exception, SystemExit) as error:
        frames = traceback.format_list(_frames(error))
        heading = ["Traceback (most recent call last):\n"] if frames else []
        text = "".join([*heading, *frames, *traceback.format_exception_only(error)])
        raise BrokenFile(f"{file} could not be imported: {sentence(error)}", text) from None


def _is_importable(path: Path) -> bool:
    """Whether workers can import the file by name. If not, they are sent its code."""
    if not path.stem.isidentifier() or path.stem in sys.modules.keys() | sys.stdlib_module_names:
        return False
    spec = importlib.util.find_spec(path.stem)
    return spec is not None and spec.origin == str(path)


def _execute(path: Path) -> ModuleType:
    name = "__retinue_file__"
    loader = importlib.machinery.SourceFileLoader(name, str(path))
    spec = importlib.machinery.ModuleSpec(name, loader, origin=str(path))
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    module.__file__ = str(path)
    loader.exec_module(module)
    return module


def _frames(error: BaseException) -> list[traceback.FrameSummary]:
    folders = (str(Path(each.__file__ or "").parent) for each in (retinue, importlib))
    ours = ("<frozen", ast.__file__, *folders)
    frames = traceback.extract_tb(error.__traceback__)
    return [frame for frame in frames if not frame.filename.startswith(ours)]


def _choose(module: ModuleType, file: str, name: str, kind: Kind) -> AnyAgent:
    variables = {key: value for key, value in vars(module).items() if isinstance(value, Agent)}
    by_name = {each.name: each for each in variables.values()}
    fitting = sorted(key for key, each in by_name.items() if spec_of(each).kind is kind)
    if not name and len(fitting) == 1:
        return by_name[fitting[0]]
    found = by_name.get(name) or variables.get(name)
    if found is not None and spec_of(found).kind is not kind:
        use = _COMMANDS[spec_of(found).kind]
        raise InvalidArgument(
            f"{name} is a {spec_of(found).kind}. Use: retinue {use} {file}:{name}"
        )
    if found is not None:
        return found
    decorator = "@agent" if kind is Kind.DELEGATE else "@conversation"
    if name in vars(module):
        raise UnknownAgent(f"{name} is not an agent. Put {decorator} above its definition.")
    if not fitting:
        raise UnknownAgent(f"{file} has no function with {decorator} above it.")
    problem = f"{file} has no agent named {brief(name)}" if name else f"Say which: {file}:AGENT"
    raise UnknownAgent(f"{problem}. It has: {', '.join(fitting)}.")
