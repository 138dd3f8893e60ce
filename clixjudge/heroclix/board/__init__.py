"""Geometry: adjacency, lines of fire, bases, objects and destroyed terrain."""

from typing import TYPE_CHECKING

from clixjudge.core.on_demand import modules_of

# A ruling with no map and no pieces needs few of these modules.
if not TYPE_CHECKING:
    __getattr__ = modules_of(__name__)
