"""The manual's samples, run as they are written, among the names that each takes for granted."""

import ast
import inspect
import re
from pathlib import Path

import retinue

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def samples(page, language="python"):
    [path] = [each for each in PAGES if each.name == page]
    return re.findall(rf"```{language}\n(.*?)```", path.read_text(encoding="utf-8"), re.DOTALL)


def among(**names):
    """A fragment leaves its imports from `retinue` out."""
    public = {name: getattr(retinue, name) for name in retinue.__all__}
    return {"__name__": "sample", "retinue": retinue, **public, **names}


async def run(page, number, names):
    """As a notebook's cell: it may await, and a last expression is `_`. Returns the names."""
    tree = ast.parse(samples(page)[number])
    if isinstance(last := tree.body[-1], ast.Expr):
        tree.body[-1] = ast.copy_location(
            ast.Assign([ast.Name("_", ast.Store())], last.value), last
        )
    code = compile(ast.fix_missing_locations(tree), page, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    if inspect.iscoroutine(result := eval(code, names)):
        await result
    return names
