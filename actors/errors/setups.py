"""What to tell an operator whose opening of the store lacks what unfinished work relies on."""

from retinue.protocol.session_commands import Block

_PARTS = {
    "adapter": ("a context adapter", "adapter=", "an adapter whose `prepare` returns None"),
    "lifespan": ("a lifespan", "lifespan=", "lifespan=contextlib.nullcontext"),
    "approvals": ("rules for approvals", "policy=", "Policy(approvals=Approvals())"),
    "limits": ("raised limits", "policy=", "Policy(limits=Limits())"),
}


def block_for(part: str) -> Block:
    what, option, instead = _PARTS[part]
    return Block(
        "missing_setup",
        f"It began with {what}, and the store is now open without. Open it with its {option} "
        f"again. To go on without, pass {instead}.",
    )
