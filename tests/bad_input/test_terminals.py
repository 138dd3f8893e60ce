"""The real program, writing to a pipe, a closed pipe, a terminal with NO_COLOR and one that knows only ASCII."""

import io
import json
import os
import re
import subprocess
import sys

import pytest

from clixjudge.view.terminal.plain_letters import use_plain_letters
from tests.support import ROOT

PROGRAM = [sys.executable, "-c", "from clixjudge.cli.main import run; run()"]
COLOR = re.compile(rb"\x1b\[(?:[0-9]+;)*(?:[349][0-9]|10[0-7])[;m]")


def run(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **environment):
    return subprocess.run(
        [*PROGRAM, *command.split()],
        stdin=subprocess.DEVNULL,
        stdout=stdout,
        stderr=stderr,
        cwd=ROOT,
        env=os.environ | environment,
        check=False,
    )


@pytest.mark.parametrize(
    ("encoding", "text", "written"),
    [
        ("ascii", "Compañía Bárbaro", b"Compania Barbaro"),
        ("ascii", "n\u0303 Straße Ø \u201cIt\u2019s\u201d \u2014 2\u00d73\u2026", b'n Strasse O "It\'s" - 2*3...'),
        ("ascii", "雷神 \ud800", b"LeiShen ?"),
        ("cp1252", "ñ ō", b"\xf1 o"),
    ],
)
def test_a_letter_that_the_terminal_lacks(encoding, text, written):
    stream = io.TextIOWrapper(io.BytesIO(), encoding=encoding, write_through=True)
    use_plain_letters(stream)
    stream.write(text)
    assert stream.buffer.getvalue() == written


def test_an_ascii_terminal_gets_plain_letters_and_lines():
    done = run("team examples/lists --build 300", PYTHONIOENCODING="ascii")
    assert b"Compania" in done.stdout
    assert b"??" not in done.stdout
    assert b"\x1b" not in done.stdout


def test_no_color():
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm-256color"}
    assert COLOR.search(run("card sample001", **terminal).stdout)
    plain = run("card sample001", **terminal, NO_COLOR="1").stdout
    assert b"running" in plain.lower()
    assert not COLOR.search(plain)


@pytest.mark.parametrize(
    ("command", "code"),
    [("card sample001", 0), ("card sample001 --json", 0), ("--help", 0), ("team examples/lists/chloe.csv", 1)],
)
def test_a_closed_pipe_leaves_the_exit_code_as_it_was(command, code):
    reader, writer = os.pipe()
    os.close(reader)
    done = run(command, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (code, b"")


def in_a_shell(command):
    return subprocess.run(["sh", "-c", f'"$@" {command}', "sh", *PROGRAM], capture_output=True, text=True, check=False)


@pytest.mark.skipif(sys.platform != "linux", reason="needs sh and /dev/full")
@pytest.mark.parametrize(
    ("command", "code", "error"),
    [
        ("value 3 >&-", 0, ""),
        ("value 3 <&-", 0, ""),
        ("resolve - <&-", 2, "Error: standard input: The file is empty.\n"),
        ("value 3 --json >/dev/full", 2, "Error: The answer cannot be written: No space left on device.\n"),
    ],
)
def test_a_stream_that_is_closed_or_full(command, code, error):
    done = in_a_shell(command)
    assert (done.returncode, done.stderr) == (code, error)


def test_a_terminal_that_reports_no_width(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "0")
    assert "Sample Flarewarden" in cli("card sample001").out


@pytest.mark.parametrize(("encoding", "newline"), [("utf-16", "\r\n"), ("utf-8-sig", "\n"), ("cp1252", "\r")])
def test_a_script_given_to_the_shell_is_read_like_any_file(tmp_path, encoding, newline):
    script = tmp_path / "script.txt"
    script.write_text("value 3\nplace Araña blue D1 def 17\nvalue 4", encoding=encoding, newline=newline)
    with script.open() as given:
        done = subprocess.run([*PROGRAM, "shell", "--json"], stdin=given, capture_output=True, check=False)
    first, placed, last = map(json.loads, done.stdout.splitlines())
    assert (first["value"], last["value"]) == (3, 4)
    assert "Araña" in placed["summary"]


def test_a_pipe_gets_each_answer_before_its_next_line_even_if_that_is_no_text():
    with subprocess.Popen([*PROGRAM, "shell", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as shell:

        def ask(line):
            shell.stdin.write(line + b"\n")
            shell.stdin.flush()
            return json.loads(shell.stdout.readline())

        assert "not text in UTF-8" in ask(b"note a\x81b")["message"]
        assert "Araña" in ask("place Araña blue D1 def 17".encode("cp1252"))["summary"]
        assert "Peña" in ask("place Peña blue D2 def 17".encode())["summary"]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp1252"])
def test_a_script_piped_to_the_shell(tmp_path, encoding):
    script = "value 3 --json\r\nvalue 4 --json\r\n".encode(encoding)
    environment = os.environ | {"CLIXJUDGE_HOME": str(tmp_path)}
    done = subprocess.run([*PROGRAM, "shell"], input=script, capture_output=True, env=environment, check=False)
    assert [json.loads(line)["value"] for line in done.stdout.splitlines()] == [3, 4]
