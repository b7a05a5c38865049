"""The operations have to run in a browser, where NumPy is the only compiled library."""

import json
import subprocess
import sys

LOADED = """
import json, pkgutil, sys
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES

at_start = set(sys.modules)
for package in map(import_module, ("ramz.tables", "ramz.api", "ramz.device")):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)
files = {
    name: file
    for name in sys.modules.keys() - at_start
    if (file := getattr(sys.modules[name], "__file__", None))
    and name.partition(".")[0] not in sys.stdlib_module_names
    and not name.startswith("_sysconfigdata")
}
compiled = [name for name, file in files.items() if file.endswith(tuple(EXTENSION_SUFFIXES))]
print(json.dumps([list(files), compiled]))
"""


def test_tables_and_operations_load_no_server_and_nothing_compiled_but_numpy():
    modules, compiled = json.loads(subprocess.check_output([sys.executable, "-c", LOADED]))
    assert packages(modules) == {"grapheme", "numpy", "ramz", "typing_extensions"}
    assert packages(compiled) == {"numpy"}
    assert [it for it in modules if it.startswith(("ramz.server", "ramz.storage"))] == []


def packages(modules):
    return {name.partition(".")[0] for name in modules}
