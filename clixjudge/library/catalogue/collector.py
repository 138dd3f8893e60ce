"""Holding off Python's search for reference cycles while plain data is made in bulk."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def making_no_cycles() -> Iterator[None]:
    """The collector would go through each of the new lists and dicts several times, and find nothing."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
