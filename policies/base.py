"""What all policies share."""

from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ConfigDict, ValidationError

from retinue.model.codec import describe
from retinue.model.errors import InvalidArgument


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    if not TYPE_CHECKING:  # Type checkers keep the signature that the fields give.

        def __init__(self, *args: Any, **fields: Any) -> None:
            name = type(self).__name__
            names = list(type(self).model_fields)
            if len(args) > len(names) or fields.keys() & names[: len(args)]:
                raise InvalidArgument(f"{name} takes each of these once: {', '.join(names)}.")
            try:
                super().__init__(**dict(zip(names, args, strict=False)), **fields)
            except ValidationError as error:
                raise InvalidArgument(f"{name} is invalid: {describe(error)}.") from None
