"""The inline tests once more, but for those that open SQLite's file themselves."""

import importlib
import inspect

MODULES = (
    "adapter client completions conversations delivery gates limits notices replay routes "
    "long_lived pauses questions redelivered_turns retries scaling schedules steering stopping "
    "finding store transcripts usage workspaces"
)
OF_THE_FILE = {
    "test_a_full_disk_holds_work_up_and_loses_none",
    "test_a_store_belongs_to_one_deployment",
}


for topic in MODULES.split():
    module = importlib.import_module(f"tests.inline.test_{topic}")
    for name, value in vars(module).items():
        if not name.startswith("test_"):
            if type(value).__name__ == "FixtureFunctionDefinition":
                globals()[name] = value
            continue
        fixtures = inspect.signature(value).parameters.keys()
        is_of_the_file = {"store", "tmp_path"} & fixtures or name in OF_THE_FILE
        if {"open_app", "in_agent"} & fixtures and not is_of_the_file:
            globals()[f"test_{topic}_{name.removeprefix('test_')}"] = value
