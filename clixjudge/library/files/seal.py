"""The checksums that a cache is written with, and without which it is not believed."""

import json
import os
import time
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from threading import Thread

from xxhash import xxh3_64

NAME = "checksums.xxh3"
# A file is summed in stretches, so that two cores can share a large one.
_STRETCH = 2**21
_BLOCK = 2**17
# A process that asks many questions sums a file again once it is touched, or after this long.
_TRUST_SECONDS = 60
# A file's clock is coarse: a second write this soon after the first may not show in its times.
_TICK_SECONDS = 0.05
_TRUSTED: dict[Path, tuple[tuple[int, ...], float]] = {}
# Folders that were checked as they were unpacked into memory, where nothing else can touch them.
VOUCHED: set[Path] = set()


def write(folder: Path) -> None:
    sums = json.dumps({path.name: _sum_of_file(path) for path in sorted(folder.iterdir())}).encode()
    (folder / NAME).write_bytes(b"%d %s" % (zlib.crc32(sums), sums))


def read(folder: Path, only: str | None = None) -> dict[str, bytes] | None:
    """The sealed files, or `only` one of them; None if they are not as they were written."""
    sums = _sums(folder)
    files = {name: (folder / name).read_bytes() for name in ([only] if only else sums)}
    return files if sums and all(_sum_of(held) == sums.get(name) for name, held in files.items()) else None


def holds(folder: Path, *, afresh: bool = False) -> bool:
    """Whether every sealed file is as it was written."""
    if folder in VOUCHED:
        return folder.is_dir()
    sums = _sums(folder)
    for name, expected in sums.items():
        path = folder / name
        if afresh or not is_trusted(path):
            _TRUSTED.pop(path, None)
            found, began = path.stat(), time.time()
            if _sum_of_file(path) != expected:
                return False
            if abs(began - max(found.st_mtime, found.st_ctime)) > _TICK_SECONDS:
                _TRUSTED[path] = _marks(found), began
    return bool(sums)


def is_trusted(path: Path) -> bool:
    """Whether this process found the file sound a moment ago, and nothing has touched it since."""
    try:
        marks, when = _TRUSTED[path]
        return marks == _marks(path.stat()) and 0 <= time.time() - when < _TRUST_SECONDS
    except (KeyError, OSError):
        return False


def distrust(path: Path) -> None:
    _TRUSTED.pop(path, None)


def is_copy(copy: Path, original: Path) -> bool:
    """Whether `copy` holds what `original` held when it was sealed."""
    return _sum_of_file(copy) == _sums(original.parent).get(original.name)


def _marks(found: os.stat_result) -> tuple[int, ...]:
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def _sums(folder: Path) -> dict[str, int]:
    """Empty if the seal is itself damaged."""
    own, _, listed = (folder / NAME).read_bytes().partition(b" ")
    return dict(json.loads(listed)) if listed and own == b"%d" % zlib.crc32(listed) else {}


def _sum_of(held: bytes) -> int:
    view = memoryview(held)
    return sum(xxh3_64(view[start : start + _STRETCH], start).intdigest() for start in range(0, len(held), _STRETCH))


def _sum_of_file(path: Path) -> int:
    starts, sums = range(0, path.stat().st_size, _STRETCH), dict[int, int]()

    def add(share: Iterable[int]) -> None:
        block = memoryview(bytearray(_BLOCK))
        with path.open("rb", buffering=0) as file:
            for start in share:
                total, left = xxh3_64(seed=start), _STRETCH
                file.seek(start)
                while left and (size := file.readinto(block[:left])):
                    total.update(block[:size])
                    left -= size
                sums[start] = total.intdigest()

    def help_with(share: Iterable[int]) -> None:
        with suppress(OSError):
            add(share)

    helper = Thread(target=help_with, args=(starts[1::2],))
    # A browser has no threads. Whatever the helper leaves is done here, where an error can be raised.
    with suppress(RuntimeError):
        if len(starts) > 2:
            helper.start()
    add(starts[::2])
    if helper.is_alive():
        helper.join()
    add(start for start in starts if start not in sums)
    return sum(sums.values())
