"""Notices of changed files are relied on only where none can be missed."""

import os
import sys

import pytest

from clixjudge.library.files import notices

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="inotify is Linux's")


@pytest.fixture
def mounted(tmp_path, monkeypatch):
    """Notices of a folder on a file system of the given kind, inside a local one."""
    (folder := tmp_path / "my cards").mkdir()
    monkeypatch.setattr(notices, "_MOUNTS", tmp_path / "mounts")
    monkeypatch.setattr(notices, "_MOST_QUEUES", 100)

    def mount(kind):
        place = str(folder.resolve()).replace(" ", r"\040")
        (tmp_path / "mounts").write_text(f"disk / ext4 rw 0 0\nother {place} {kind} rw 0 0\n")
        return folder, notices.notices_of([os.fsencode(folder)])

    return mount


def test_a_change_is_noticed_at_once_and_stays_noticed(mounted):
    folder, found = mounted("xfs")
    assert not found.are_waiting()
    (folder / "new.yaml").touch()
    assert found.are_waiting()
    assert found.are_waiting()


@pytest.mark.parametrize("kind", ["nfs4", "cifs", "fuse.sshfs"])
def test_a_share_gives_no_notices(mounted, kind):
    assert mounted(kind)[1] is None


def test_other_systems_do_without_the_library(mounted, monkeypatch):
    monkeypatch.setitem(sys.modules, "inotify_simple", None)
    monkeypatch.setattr(sys, "platform", "emscripten")
    assert mounted("ext4")[1] is None
