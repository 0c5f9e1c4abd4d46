"""The inline tests once more, but for those that open SQLite's file themselves."""

import importlib
import inspect

MODULES = (
    "adapter client completions conversations delivery gates limits notices replay routes "
    "scaling steering stopping store workspaces"
)

for topic in MODULES.split():
    module = importlib.import_module(f"tests.inline.test_{topic}")
    for name, value in vars(module).items():
        if not name.startswith("test_"):
            if type(value).__name__ == "FixtureFunctionDefinition":
                globals()[name] = value
            continue
        fixtures = inspect.signature(value).parameters.keys()
        if {"open_app", "in_agent"} & fixtures and not {"store", "tmp_path"} & fixtures:
            globals()[f"test_{topic}_{name.removeprefix('test_')}"] = value
