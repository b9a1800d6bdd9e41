"""Finds the fenced blocks of a Markdown page."""

from __future__ import annotations

import re
from typing import Iterator, NamedTuple

OPENING = re.compile(r"([ \t>]*(?:[-*+] +|\d+[.)] +)?)(`{3,}(?=[^`]*$)|~{3,})[ \t]*(.*?)\s*$")
# The lines under which an indented block is content and not code: a list's item, an admonition,
# a tab, a definition or a footnote.
CONTAINER = re.compile(r"[ \t>]*([-*+] |\d+[.)] |!!!|\?\?\?|===|: |\[\^)")


class Fence(NamedTuple):
    """`start` and `end` index its first and last lines. `end` is None if it is never closed."""

    start: int
    end: int | None
    indent: str
    info: str


def depth_of(line: str) -> int:
    return len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip(" "))


def is_indented_code(lines: list[str], at: int) -> bool:
    depth = depth_of(lines[at])
    outer = (line for line in reversed(lines[:at]) if line.strip() and depth_of(line) <= depth - 4)
    return depth >= 4 and not CONTAINER.match(next(outer, ""))


def fences_in(lines: list[str]) -> Iterator[Fence]:
    """Leaves out those that stand in an HTML comment or in indented code."""
    at = 0
    while at < len(lines):
        opening = OPENING.match(lines[at])
        end = None
        if lines[at].lstrip().startswith("<!--"):
            end = next((later for later in range(at, len(lines)) if "-->" in lines[later]), None)
        elif opening and not is_indented_code(lines, at):
            quotes, marks = opening[1].count(">"), opening[2]
            closing = re.compile(rf"(?:[ \t]*>){{{quotes}}}[ \t]*{marks}{marks[0]}*\s*$")
            end = next((later for later in range(at + 1, len(lines))
                        if closing.match(lines[later])), None)
            yield Fence(at, end, re.sub(r"[^\t>]", " ", opening[1]), opening[3])
        at = (end or at) + 1
