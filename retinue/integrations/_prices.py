"""What a model's tokens cost."""

from collections.abc import Mapping

from pydantic import Field

from retinue.model.errors import InvalidArgument
from retinue.model.text import brief
from retinue.policies.base import Frozen


class Price(Frozen):
    """US dollars for a million tokens. Cached input costs as other input does, unless given."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)
    cached_input: float | None = Field(default=None, ge=0)


Prices = Price | Mapping[str, Price]


def check_prices(prices: object) -> None:
    each = prices.values() if isinstance(prices, Mapping) else [prices]
    if prices is not None and not all(isinstance(price, Price) for price in each):
        raise InvalidArgument(
            "price must be a retinue.integrations.Price, or a dict of them by the names of models, "
            f"not {brief(prices)}."
        )


def price_for(prices: Prices | None, model: str) -> Price | None:
    """A name also stands for its versions, as "gpt-4o" does for "gpt-4o-2024-08-06"."""
    if not isinstance(prices, Mapping):
        return prices
    names = [name for name in prices if model == name or model.startswith(f"{name}-2")]
    return prices[max(names, key=len)] if names else None


def cost_at(price: Price, input_tokens: int, output_tokens: int, cached_tokens: int) -> float:
    cached = price.input if price.cached_input is None else price.cached_input
    of_input = max(0, input_tokens - cached_tokens) * price.input + cached_tokens * cached
    return (of_input + output_tokens * price.output) / 1e6


def listed_cost(
    model: str, input_tokens: int, output_tokens: int, cached_tokens: int
) -> float | None:
    """The cost by genai-prices, which each framework's extra installs. None if it is unlisted."""
    try:
        import genai_prices

        usage = genai_prices.Usage(
            input_tokens=input_tokens, output_tokens=output_tokens, cache_read_tokens=cached_tokens
        )
        return float(genai_prices.calc_price(usage, model).total_price)
    except (ImportError, LookupError, ValueError):
        return None
