"""Whether a worker can import a module, or must be sent its code."""

import functools
import sys
from importlib.machinery import ModuleSpec


def is_importable(module_name: str) -> bool:
    top = module_name.partition(".")[0]
    loaded = sys.modules.get(top)
    if top == "__main__" or loaded is None:
        return False
    spec = _find(top, tuple(sys.path))
    return spec is not None and spec.origin == getattr(loaded, "__file__", spec.origin)


@functools.lru_cache(maxsize=256)
def _find(name: str, path: tuple[str, ...]) -> ModuleSpec | None:
    """Find a module as a fresh process would, whatever this one has already imported."""
    for finder in sys.meta_path:
        if (spec := finder.find_spec(name, None)) is not None:
            return spec
    return None
