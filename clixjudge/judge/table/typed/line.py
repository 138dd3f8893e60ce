"""Splitting a typed line into words."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from clixjudge.core.errors import InputError

MAX_LINE_LENGTH = 100_000
_CLOSERS = {'"': '"', "'": "'", "\u201c": "\u201d", "\u2018": "\u2019"}
_SEARCH = re.compile(r"\s*(\S*clixjudge\s+)?cards\s", re.IGNORECASE)
_QUERY_TERM = re.compile(r"(not:)?\w{2,}:(.*,)?")
_WINDOWS_PATH = re.compile(r"(?:[a-z]:|\.\.?)$|.*\\", re.IGNORECASE)
_NO_MORE_OF_THE_WORD = re.compile(r" (?:\s|$|--|[a-z]:\\)", re.IGNORECASE)
_YAML_PART = re.compile(r""""(?:[^"\\]|\\.)*"|(?<!\w)'[^']*'|[][{}]""")


class Word(NamedTuple):
    text: str
    start: int
    end: int
    # The quote or bracket that it leaves open.
    unclosed: str = ""


def split_line(line: str) -> list[str]:
    """Like a POSIX shell, but an apostrophe and a Windows path stay as typed, and YAML in braces is one word."""
    if len(line) > MAX_LINE_LENGTH:
        raise InputError(f"The line is longer than the limit of {MAX_LINE_LENGTH:,} characters.")
    words = scan(line)
    if words and words[-1].unclosed:
        raise InputError(f"The {words[-1].unclosed} is never closed.")
    return [word.text for word in words]


def at_home(word: str) -> str:
    return str(Path(word).expanduser()) if word.startswith(("~/", f"~{os.sep}")) else word


def scan(line: str) -> list[Word]:
    words, at = [], 0
    while at < len(line):
        if line[at].isspace():
            at += 1
        else:
            words.append(_yaml(line, at) if line[at] in "{[" else _word(line, at))
            at = words[-1].end
    return words


def _yaml(line: str, start: int) -> Word:
    depth = 0
    for part in _YAML_PART.finditer(line, start):
        depth += (part[0] in "{[") - (part[0] in "}]")
        if not depth:
            rest = _word(line, part.end())
            return Word(line[start : part.end()] + rest.text, start, rest.end, rest.unclosed)
    return Word(line[start:], start, len(line), line[start])


def _word(line: str, start: int) -> Word:
    text, at = "", start
    while at < len(line) and not line[at].isspace():
        letter = line[at]
        if letter == "\\" and _escapes(line, at, text):
            text, at = text + line[at + 1], at + 2
        elif letter in _CLOSERS and not (letter == "'" and at > start and line[at - 1].isalnum()):
            end = at + 1
            while end < len(line) and line[end] != _CLOSERS[letter]:
                end += 2 if letter == '"' and _is_inner_quote(line, end) else 1
            quoted = line[at + 1 : end].replace('\\"', '"') if letter == '"' else line[at + 1 : end]
            if end >= len(line):
                return Word(text + quoted, start, len(line), letter)
            # A search needs the quotes of text:"two words".
            is_term = len(text) < 1000 and _QUERY_TERM.fullmatch(text) and _SEARCH.match(line)
            text += f'"{quoted}"' if is_term else quoted
            at = end + 1
        else:
            text, at = text + letter, at + 1
    return Word(text, start, at)


def _escapes(line: str, at: int, before: str) -> bool:
    """Whether this backslash shields a space or a quote, and does not end a folder's name."""
    following = line[at + 1 : at + 2]
    if following not in (" ", '"', "'") or _WINDOWS_PATH.match(before[:1000]):
        return False
    return following != " " or not (os.sep == "\\" or _NO_MORE_OF_THE_WORD.match(line, at + 1))


def _is_inner_quote(line: str, at: int) -> bool:
    """A quote after a backslash does close the word, if it ends it and the later quotes pair off without it."""
    if not line.startswith('\\"', at):
        return False
    return bool(line[at + 2 : at + 3].strip()) or line.count('"', at + 2) % 2 == 1
