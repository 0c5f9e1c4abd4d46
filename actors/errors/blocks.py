"""Why a session is blocked, in words for the operator."""

from retinue.protocol.session_commands import Block

_PARTS = {
    "adapter": ("a context adapter", "adapter=", "an adapter whose `prepare` returns None"),
    "lifespan": ("a lifespan", "lifespan=", "lifespan=contextlib.nullcontext"),
    "approvals": ("rules for approvals", "policy=", "Policy(approvals=Approvals())"),
    "limits": ("raised limits", "policy=", "Policy(limits=Limits())"),
}


def for_missing(part: str) -> Block:
    """This opening of the store lacks a part of the set-up that the session relies on."""
    what, option, instead = _PARTS[part]
    return Block(
        "missing_setup",
        f"It began with {what}, and the store is now open without. Open it with its {option} "
        f"again. To go on without, pass {instead}.",
    )


def for_misfit(what: str, cause: Exception) -> Block:
    """A stored value no longer fits its type."""
    error = f"{what} no longer fits the code: {str(cause).rstrip('.')}. Put the old type back."
    return Block("replay_mismatch", error)
