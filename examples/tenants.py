"""Two tenants share one agent, and the context adapter gives each only their own files.

python examples/tenants.py
"""

import asyncio

from retinue import (
    Context,
    Execution,
    Prepared,
    Retinue,
    Turn,
    WorkspaceCall,
    WorkspaceSeed,
    agent,
    conversation,
    current,
)

# The application's own storage. Retinue only ever sees the references.
STORAGE = {
    "acme/plan.txt": "Launch the rocket skates in May.",
    "acme/costs.txt": "Rocket fuel is the largest cost.",
    "globex/plan.txt": "Buy a rocket company.",
}
TOKENS = {"acme": "acme-secret", "globex": "globex-secret"}


def fetch(reference: str, token: str) -> str:
    if TOKENS[reference.split("/")[0]] != token:
        raise PermissionError(reference)
    return STORAGE[reference]


class Tenancy:
    async def prepare(self, execution: Execution) -> Prepared:
        tenant = execution.principal
        token = TOKENS[tenant]  # For a stranger this raises, and the child is refused.
        files = {path.split("/")[1]: path for path in STORAGE if path.startswith(f"{tenant}/")}
        return Prepared(config={"token": token}, workspace=WorkspaceSeed(tenant, files=files))


def grep(call: WorkspaceCall, word: str) -> list[str]:
    token = current().config["token"]  # It is never stored.
    texts = {name: fetch(reference, token) for name, reference in call.files.items()}
    return [f"{name}: {text}" for name, text in sorted(texts.items()) if word in text.lower()]


@agent
async def search(ctx: Context, word: str) -> list[str]:
    return await ctx.workspace.call(grep, word)


@conversation
async def desk(ctx: Context, turn: Turn) -> str:
    completion = await ctx.spawn(search, turn.text).completion()
    return " | ".join(completion.result) if completion.result else completion.summary


async def main() -> None:
    async with Retinue([desk, search], store=":memory:", adapter=Tenancy()) as app:
        for tenant in ("acme", "globex", "stranger"):
            reply = await app.route(f"web:{tenant}", principal=tenant).ask("rocket")
            print(f"{tenant}: {reply}")


if __name__ == "__main__":
    asyncio.run(main())
