"""What is defined in a script or a notebook reaches the workers by value."""

from dataclasses import dataclass, field

from retinue import agent


async def test_a_dataclass_that_no_worker_can_import_serves_as_input_and_result(open_app):
    @dataclass
    class Order:
        item: str
        count: int = 1
        notes: list[str] = field(default_factory=list)

    @agent
    async def double(ctx, order: Order) -> Order:
        return Order(order.item, 2 * order.count)

    async with open_app(double, workers=1) as app:
        assert await app.run(double, Order("tea")) == Order("tea", 2)
