"""Pydantic looks for plugins in every installed package. We use none, and that is a twentieth of a command's time."""

import importlib
import os
import sys
from importlib.util import find_spec, module_from_spec
from typing import Any

_FINDER = "importlib.metadata"


def skip_plugins() -> None:
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Even so, pydantic imports `entry_points`. Its module is made now, and run only when somebody uses it.
    if _FINDER in sys.modules or not (spec := find_spec(_FINDER)):
        return
    module = sys.modules[_FINDER] = vars(importlib)["metadata"] = module_from_spec(spec)

    def loaded(name: str) -> Any:
        if vars(module).pop("__getattr__", None) and spec.loader:
            spec.loader.exec_module(module)
        return getattr(module, name)

    vars(module).update(__getattr__=loaded, entry_points=lambda **wanted: loaded("entry_points")(**wanted))
