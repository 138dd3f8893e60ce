"""Linux's notices of changed files (inotify), which spare a `Watch` from looking at every file on every call."""

import os
import re
import select
import stat
import sys
import weakref
from collections.abc import Iterable
from pathlib import Path

_MOUNTS = Path("/proc/self/mounts")
# A share would give no notice of another machine's changes.
_LOCAL = (b"ext2", b"ext3", b"ext4", b"xfs", b"btrfs", b"tmpfs", b"overlay", b"f2fs")
# The system allows a user about 128 queues, which other programs need too.
_MOST_QUEUES = 8
_OPEN: "weakref.WeakSet[Notices]" = weakref.WeakSet()


class Notices:
    """A notice is queued before the write that causes it returns. None is ever read, so a forked process loses none."""

    def __init__(self, paths: Iterable[bytes]) -> None:
        from inotify_simple import INotify, flags, masks

        queue = INotify()
        weakref.finalize(self, queue.close)
        written = flags.MODIFY | flags.ATTRIB | flags.CLOSE_WRITE
        placed = flags.CREATE | flags.DELETE | flags.DELETE_SELF | masks.MOVE | flags.MOVE_SELF
        for path in paths:
            queue.add_watch(path, written | placed | flags.DONT_FOLLOW)
        self._poll = select.poll()
        self._poll.register(queue, select.POLLIN)
        _OPEN.add(self)

    def are_waiting(self) -> bool:
        return bool(self._poll.poll(0))


def notices_of(paths: list[bytes]) -> Notices | None:
    """None unless every change to these files and folders is sure to be noticed."""
    if sys.platform != "linux" or len(_OPEN) >= _MOST_QUEUES:
        return None
    try:
        found = {path: os.lstat(path) for path in paths}
        # A link can come to lead elsewhere with no change to anything that is watched.
        if any(stat.S_ISLNK(each.st_mode) for each in found.values()):
            return None
        one_of_each_disk = {each.st_dev: path for path, each in found.items()}
        return Notices(paths) if _are_local(one_of_each_disk.values()) else None
    except OSError:
        return None


def _are_local(paths: Iterable[bytes]) -> bool:
    kinds = {}
    for line in _MOUNTS.read_bytes().splitlines():
        _, escaped, kind, *_ = line.split(b" ")
        folder = re.sub(rb"\\([0-7]{3})", lambda octal: bytes([int(octal[1], 8)]), escaped)
        kinds[Path(os.fsdecode(folder))] = kind
    places = (Path(os.fsdecode(path)).resolve() for path in paths)
    return all(next((kinds[up] for up in (each, *each.parents) if up in kinds), None) in _LOCAL for each in places)
