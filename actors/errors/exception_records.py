"""A step's exception as it is journaled, and as the agent then gets it, in the first run too.

It is made again from its parts, without its constructor, which would fill in wrong values. Where
its own class is not enough, it gets a subclass: one that is also a `StepFailed`, that raises for an
attribute that was not stored, or that stands in for a class which this process has not imported.
"""

import contextlib
from collections.abc import Callable
from typing import Any, cast

from pydantic_core import PydanticCustomError, ValidationError

from retinue.actors.errors import causes, http_errors, plain_exceptions, tracebacks
from retinue.model.errors import StepFailed, error_for
from retinue.model.objects.classes import UnknownClass, find_class, name_of, stand_in
from retinue.model.objects.leaves import Unstorable
from retinue.model.objects.lost import LostAttribute, LostValue
from retinue.model.objects.packing import Packer, Unpacker
from retinue.model.objects.shapes import attributes_of, native_base, set_attribute
from retinue.model.text import message_of, storable

_MAX_CHARS = 2 << 20  # Of all the parts of one exception.
_MAX_TEXT_CHARS = 8_000
_MAX_DEPTH = 10
_MAX_EXCEPTIONS = 10_000
_NOT_ATTRIBUTES = (tracebacks.STEP_TRACE, causes.CAUSE)

_HIDDEN = {"lost": "its model hides it"}

Stored = dict[str, Any]


def to_record(error: BaseException, is_private: Callable[[Any], bool]) -> Stored:
    """Turn a step's exception into its stored form. This never raises.

    `is_private` says which values must stay out of the store.
    """
    data: Stored = {"code": "step_failed", "message": tracebacks.sentence(error), "trace": ["", ""]}
    with contextlib.suppress(BaseException):  # The agent then gets a bare `StepFailed`.
        data["trace"] = tracebacks.step_trace(error)
        if isinstance(error, Exception) and not isinstance(error, StopIteration):
            stored = _Writer(is_private).write(error)
            data["exception"] = {**stored, "plain": plain_exceptions.is_plain(error)}
    return data


def from_record(data: Stored) -> Exception:
    if "trace" not in data:  # The supervisor refused the step.
        return error_for(data["code"], data["message"])
    error: Exception
    try:
        if "exception" in data:
            error = _Reader().read(data["exception"])
        else:
            error = plain_exceptions.from_recipe(data["class"], data["recipe"])
    except Exception:
        error = StepFailed(data["message"])
    set_attribute(error, tracebacks.STEP_TRACE, data["trace"])
    return error


class _Writer:
    def __init__(self, is_private: Callable[[Any], bool]) -> None:
        self._is_private = is_private
        self._packer = Packer(_MAX_CHARS, self._refer)
        self._inside: list[BaseException] = []
        self._written = 0

    def write(self, error: BaseException) -> Stored:
        self._written += 1
        if len(self._inside) >= _MAX_DEPTH or self._written > _MAX_EXCEPTIONS:
            raise Unstorable("it holds too many other exceptions")
        if any(each is error for each in self._inside):
            raise Unstorable("it holds itself")
        self._inside.append(error)
        try:
            return self._parts_of(error)
        finally:
            self._inside.pop()

    def _parts_of(self, error: BaseException) -> Stored:
        text = storable(message_of(error), _MAX_TEXT_CHARS // len(self._inside) ** 2)
        stored: Stored = {"classes": _names_of(type(error)), "text": text}
        attributes = {n: v for n, v in attributes_of(error).items() if n not in _NOT_ATTRIBUTES}
        if members := tracebacks.members_of(error):
            del attributes["exceptions"]
            stored["group"] = [attributes.pop("message"), [self.write(each) for each in members]]
        elif isinstance(error, ValidationError):
            stored["validation"] = [error.title, self._faults_of(error)]
        else:
            stored["args"] = [self._part(each) for each in tracebacks.built_in(error, "args")]
        stored["attributes"] = {name: self._part(each) for name, each in attributes.items()}
        if isinstance(error, AttributeError) and attributes.get("obj") is not None:
            stored["attributes"]["obj"] = {"lost": "it is no part of the error"}
        if (cause := tracebacks.built_in(error, "__cause__")) is not None:
            stored["cause"] = self._part(cause)
        return stored

    def _faults_of(self, error: ValidationError) -> list[Stored]:
        shows_input = "input_value=" in message_of(error)
        return [
            {
                "type": fault["type"],
                "loc": fault["loc"],
                "msg": fault["msg"],
                "input": self._part(fault["input"]) if shows_input else _HIDDEN,
                "ctx": self._part(fault.get("ctx")),
            }
            for fault in error.errors(include_url=False)[:_MAX_EXCEPTIONS]
        ]

    def _part(self, value: Any) -> Any:
        try:
            return self._packer.pack(value, type(self._inside[-1]).__name__)
        except Unstorable as why:
            return {"lost": str(why)}

    def _refer(self, value: Any) -> Stored | None:
        if self._is_private(value):
            raise Unstorable("it comes from the lifespan's value or from ctx.config")
        if issubclass(type(value), BaseException):
            return {"exception": self.write(value)}
        return http_errors.pack(value, message_of(self._inside[0]))


class _Reader:
    def __init__(self) -> None:
        self._unpacker = Unpacker(resolve=self._resolve)

    def _resolve(self, reference: Stored) -> Any:
        if "exception" in reference:
            return self.read(reference["exception"])
        return http_errors.unpack(reference)

    def _part(self, packed: Any) -> Any:
        if isinstance(packed, dict) and "lost" in packed:
            return LostValue(packed["lost"])
        try:
            return self._unpacker.unpack(packed)
        except Exception as error:
            return LostValue(message_of(error))

    def read(self, stored: Stored) -> Any:
        make = self._maker_of(stored)
        attributes = {name: self._part(each) for name, each in stored["attributes"].items()}
        members: dict[str, Any] = {
            name: LostAttribute(LostValue.why(attributes.pop(name)))
            for name, each in list(attributes.items())
            if type(each) is LostValue
        }
        also = () if stored.get("plain", True) else (StepFailed,)

        def build() -> BaseException:
            error = make(_class_of(stored["classes"], also, members))
            blank = attributes_of(error)
            for name, each in attributes.items():
                if not (
                    each is None and blank.get(name, error) is None
                ):  # OSError tells them apart.
                    set_attribute(error, name, each)
            return error

        error = build()
        if not _has_text(error, stored["text"]):
            members["__str__"] = lambda self: stored["text"]
            error = build()
        if also:  # What a handler of `StepFailed` prints must still say what kind it was.
            notes = [
                *attributes.get("__notes__", ()),
                f"A step raised this {type(error).__name__}.",
            ]
            set_attribute(error, "__notes__", notes)
        if "cause" in stored and isinstance(cause := self._part(stored["cause"]), BaseException):
            vars(BaseException)["__cause__"].__set__(error, cause)
        return error

    def _maker_of(self, stored: Stored) -> Callable[[Any], BaseException]:
        """A function from a class to a blank exception of it."""
        if "group" in stored:
            new_group: Callable[..., BaseException] = BaseExceptionGroup.__new__
            message, members = stored["group"][0], [self.read(m) for m in stored["group"][1]]
            return lambda kind: new_group(kind, message, members)
        if "validation" in stored:
            title, faults = stored["validation"][0], list(map(self._fault, stored["validation"][1]))
            return lambda kind: cast(ValidationError, kind).from_exception_data(title, faults)
        arguments = tuple(map(self._part, stored["args"]))

        def make(kind: Any) -> BaseException:
            try:
                error = native_base(kind).__new__(kind)
            except TypeError:  # A class of an extension, which wants its arguments.
                error = kind(*arguments)
            vars(BaseException)["args"].__set__(error, arguments)
            return cast(BaseException, error)

        return make

    def _fault(self, stored: Stored) -> Any:
        fault: Any = {"loc": tuple(stored["loc"]), "input": self._part(stored["input"])}
        context = self._part(stored["ctx"])
        context = context if isinstance(context, dict) else None
        known: Any = {**fault, "type": stored["type"], **({"ctx": context} if context else {})}
        with contextlib.suppress(Exception):
            if ValidationError.from_exception_data("", [known]).errors()[0]["msg"] == stored["msg"]:
                return known
        return {**fault, "type": PydanticCustomError(stored["type"], stored["msg"], context)}


def _names_of(kind: type) -> list[str]:
    return [name_of(each) for each in kind.__mro__ if issubclass(each, BaseException)]


def _has_text(error: BaseException, text: str) -> bool:
    """Whether the error has this stored message, whose middle may have been left out."""
    own = message_of(error)
    return any(storable(own, _MAX_TEXT_CHARS // n**2) == text for n in range(1, _MAX_DEPTH + 1))


def _class_of(names: list[str], also: tuple[type, ...], members: dict[str, Any]) -> type:
    """The first of these classes, or else one that has all of them that this process knows."""
    own = _known(names[0])
    if own is not None and names[0] in names[1:]:  # A library may name a class after its base.
        subclasses: list[type] = own.__subclasses__()
        own = next((each for each in subclasses if _names_of(each) == names), own)
    if own is not None and not also and not members:
        return own
    known = [own] if own else [each for each in map(_known, names[1:]) if each is not None]
    found = [*known, *also]
    bases = [a for a in found if not any(a is not b and issubclass(b, a) for b in found)]
    if own is None:  # Once its module has been imported, `isinstance` knows it.
        members = {**members, "__class__": property(lambda self: _known(names[0]) or type(self))}
    if lost := {n: each for n, each in members.items() if isinstance(each, LostAttribute)}:
        # Python would ask the class's own `__getattr__` next, and that might make a value up.
        own_lookup = getattr(own, "__getattr__", object.__getattribute__)
        members = {**members, "__getattr__": _lookup_past(lost, own_lookup)}
    made: type = stand_in(names[0], tuple(dict.fromkeys(bases)), members)
    return made


def _lookup_past(lost: dict[str, LostAttribute], otherwise: Any) -> Callable[[Any, str], Any]:
    return lambda self, name: (
        lost[name].__get__(self, type(self)) if name in lost else otherwise(self, name)
    )


def _known(name: str) -> type | None:
    try:
        found: type = find_class(name, base=BaseException)
    except UnknownClass:
        return None
    return found
