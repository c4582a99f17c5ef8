"""What `validate` must do without, to stay quick."""

import json
import subprocess
import sys

from cardrules.decks import BUNDLED

PROGRAM = """
import gc, json, sys
from cardrules.__main__ import run
collections = []
gc.collect()  # so that none is about to begin
gc.callbacks.append(lambda phase, info: collections.append(phase))
status = run()
print(json.dumps([status, collections, list(sys.modules)]))
"""


def test_validate_loads_only_what_it_needs_and_never_collects_garbage():
    command = [sys.executable, "-c", PROGRAM, "validate", "--strict", *BUNDLED]
    subprocess.run(command, capture_output=True, check=True)  # so that the grammar is in the cache
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    status, collections, modules = json.loads(output.splitlines()[-1])
    assert (status, collections) == (0, [])
    own = [name.split(".")[1:] for name in modules if name.startswith("cardrules.")]
    assert {parts[0] for parts in own} == {"__main__", "cli", "core", "decks", "notes"}
    assert [parts[-1] for parts in own if parts[-1].endswith("_command")] == ["validate_command"]
    assert not {"lists", "drafts", "editor"} & {part for parts in own for part in parts}
    assert not {"tqdm", "openpyxl", "PIL", "asyncio", "multiprocessing"} & set(modules)
