"""Each framework's messages, as the console's Dialogue shows them."""

from playwright.async_api import expect

from retinue import agent
from tests.gateway.browsing import console
from tests.gateway.served import serving
from tests.llm.frameworks import ALL
from tests.llm.providers import Use

SAID = ["To the modelgo", "Calls payamount: 5", "receipt-5", "The modelAll paid."]


def pay(amount: int) -> str:
    """Pay."""
    return f"receipt-{amount}"


async def test_it_reads_the_same_from_a_history_and_from_a_failed_journal(open_app, provider):
    frameworks = {each.__name__: each(provider.url) for each in ALL}

    @agent
    async def payer(ctx, prompt: str) -> None:
        name, fate = ctx.execution.id.split("-")
        await frameworks[name].run(ctx, prompt, tools=[pay])
        assert fate == "completes"

    async with open_app(payer) as app, serving(app) as served, console(served.url) as page:
        for id in (f"{name}-{fate}" for name in frameworks for fate in ("completes", "fails")):
            provider.replies = [[Use("pay", {"amount": 5})], "All paid."]
            await (await app.start(payer, "go", id=id)).completion()
            await page.goto(f"{served.url}/#/sessions/{id}?tab=dialogue")
            await expect(page.get_by_role("navigation", name="Lineage")).to_have_text(id)
            await expect(page.locator(".utterance")).to_contain_text(SAID)
            await expect(page.locator(".utterance")).to_have_count(len(SAID))
