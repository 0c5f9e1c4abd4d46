"""Loading FILE[:AGENT]."""

import importlib
import importlib.machinery
import importlib.util
import sys
import traceback
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

import retinue
from retinue.actors.agents import Agent
from retinue.actors.exceptions import sentence
from retinue.actors.registry import AnyAgent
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
    """With all the agents of the file, and its options."""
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
    if not Path(file).is_file():
        raise InvalidArgument(f"There is no file {brief(file, 200)}. Give a Python file's path.")
    return _import(Path(file))


def _import(file: Path) -> ModuleType:
    path = file.resolve()
    sys.path.insert(0, str(path.parent))  # As for a script, its neighbours can be imported.
    try:
        return importlib.import_module(path.stem) if _is_importable(path) else _execute(path)
    except RetinueError as error:
        lines = [each.lineno for each in _frames(error) if each.filename == str(path)]
        raise BrokenFile(f"{file}{f':{lines[-1]}' if lines else ''}: {error}", None) from None
    except (Exception, SystemExit) as error:
        frames = traceback.format_list(_frames(error))
        heading = ["Traceback (most recent call last):\n"] if frames else []
        text = "".join([*heading, *frames, *traceback.format_exception_only(error)])
        raise BrokenFile(f"{file} could not be imported: {sentence(error)}", text) from None


def _is_importable(path: Path) -> bool:
    """If it is, workers import it too. If not, they are sent its code."""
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
    ours = ("<frozen", str(Path(retinue.__file__).parent), str(Path(importlib.__file__).parent))
    frames = traceback.extract_tb(error.__traceback__)
    return [frame for frame in frames if not frame.filename.startswith(ours)]


def _choose(module: ModuleType, file: str, name: str, kind: Kind) -> AnyAgent:
    variables = {key: value for key, value in vars(module).items() if isinstance(value, Agent)}
    by_name = {each.name: each for each in variables.values()}
    fitting = sorted(key for key, each in by_name.items() if each._kind is kind)
    if not name and len(fitting) == 1:
        return by_name[fitting[0]]
    found = by_name.get(name) or variables.get(name)
    if found is not None and found._kind is not kind:
        use = _COMMANDS[found._kind]
        raise InvalidArgument(f"{name} is a {found._kind}. Use: retinue {use} {file}:{name}")
    if found is not None:
        return found
    decorator = "@agent" if kind is Kind.DELEGATE else "@conversation"
    if name in vars(module):
        raise UnknownAgent(f"{name} is not an agent. Put {decorator} above its definition.")
    if not fitting:
        raise UnknownAgent(f"{file} has no function with {decorator} above it.")
    problem = f"{file} has no agent named {brief(name)}" if name else f"Say which: {file}:AGENT"
    raise UnknownAgent(f"{problem}. It has: {', '.join(fitting)}.")
