"""A meaning as a value: mappings that cannot change, so that a position may hold them."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any


class Node(dict[str, Any]):
    """One checked effect, step, condition or filter. Its first key is the word that it says."""

    def __hash__(self) -> int:  # type: ignore[override]
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(frozenset(self.items()))

    @cached_property
    def word(self) -> str:
        return next(iter(self), "")

    @property
    def value(self) -> Any:
        """What stands after its word."""
        return self[self.word]

    @cached_property
    def mentions(self) -> frozenset[str]:
        """Every key and bare word in it, at any depth. An engine asks this before it does any work for a word."""
        found = set(self)
        waiting = list(self.values())
        for part in waiting:
            if isinstance(part, Node):
                found |= part.mentions
            elif isinstance(part, tuple):
                waiting += part
            elif isinstance(part, str):
                found.add(part)
        return frozenset(found)

    @cached_property
    def inner(self) -> tuple["Node", ...]:
        """Every node in it, in the order written."""
        return tuple(walk(tuple(self.values())))


Meaning = tuple[Node, ...]


def frozen(value: Any) -> Any:
    """Plain data that has been checked, as nodes."""
    if isinstance(value, (list, tuple)):
        return tuple([each if type(each) is str else frozen(each) for each in value])
    if not isinstance(value, (dict, Mapping)):
        return value
    node = Node(value)
    for key, part in value.items():
        if not isinstance(part, (str, int)):
            node[key] = frozen(part)
    # Nearly every node is asked for it, and a cached property is slow the first time.
    vars(node)["word"] = next(iter(node), "")
    return node


def plain(value: Any) -> Any:
    """Nodes as the dicts and lists that a file holds."""
    if isinstance(value, Mapping):
        return {key: plain(part) for key, part in value.items()}
    return [plain(part) for part in value] if isinstance(value, tuple | list) else value


def walk(value: Any) -> Iterator[Node]:
    """Every node in it, in the order written."""
    if isinstance(value, Node):
        yield value
        yield from value.inner
    elif isinstance(value, tuple):
        for part in value:
            if isinstance(part, (Node, tuple)):
                yield from walk(part)
