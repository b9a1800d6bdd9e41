"""Asks Python-Markdown's own fence parsers which lines of a page are figures."""

from __future__ import annotations

import re
from typing import Any, Iterator, NamedTuple

from markdown import Markdown  # type: ignore[import]
from markdown.extensions.attr_list import get_attrs  # type: ignore[import]
from markdown.extensions.fenced_code import FencedBlockPreprocessor  # type: ignore[import]

# A line that opens a figure, unless it is only an example inside another fence.
OPENING = re.compile(r"""(?x)
    (?P<indent> (?: [ \t>] | [-*+:][ ] | \d+[.)][ ] )* )
    (?P<marks> `{3,} | ~{3,} ) [ \t]*
    (?: \.?gridglow (?P<words> [ \t][^`]*? )?? | (?= \{ (?:.*\s)? \.gridglow [\s}] ) )
    (?: [ \t]* \{ (?P<attributes> .* ) \} )? \s* $""")


class Fence(NamedTuple):
    """`lines` has both of the fence's ends, and no indent. One that is never closed has 1 line."""

    start: int
    indent: str
    lines: list[str]
    command: str
    attributes: dict[str, str]


def superfences_of(md: Any) -> Any:
    """The settings of pymdownx.superfences, or None if the site does not use it."""
    if "fenced_code_block" not in md.preprocessors:
        return None
    parser = md.preprocessors["fenced_code_block"]
    return None if isinstance(parser, FencedBlockPreprocessor) else getattr(parser, "config", None)


def openings_in(md: Any, lines: list[str]) -> dict[int, re.Match[str]]:
    """The lines that open figures, by their index.

    No parser takes `gridglow room` for a fence, so each such line is given a form that they do
    take. A spare parser of the site's kind reads that copy, and the site's own is not disturbed.
    """
    openings = {at: found for at, line in enumerate(lines) if (found := OPENING.match(line))}
    if not openings:
        return {}
    copy = [line.rstrip() for line in lines]
    for at, found in openings.items():
        copy[at] = f"{found['indent']}{found['marks']}{{.gridglow #gridglow-{at}}}"
    spare = Markdown(extensions=["fenced_code"])
    if settings := superfences_of(md):
        plain = {"name": "*", "class": "plain", "validator": lambda *_: True}  # runs no formatter
        spare.registerExtensions(["pymdownx.superfences"], {"pymdownx.superfences": {
            **settings, "custom_fences": [plain], "preserve_tabs": False}})
    outside = set(spare.preprocessors["fenced_code_block"].run(copy))
    fences = "".join(spare.htmlStash.rawHtmlBlocks)
    return {at: found for at, found in openings.items()
            if copy[at] in outside or f'<pre id="gridglow-{at}"' in fences}


def fences_in(md: Any, lines: list[str]) -> Iterator[Fence]:
    past = 0
    for start, opening in openings_in(md, lines).items():
        if start < past:
            continue
        # What a list or a quotation puts before the fence's other lines.
        indent = re.sub(r"[^\t>]", " ", opening["indent"])
        rest = []
        for line in lines[start + 1:]:
            if not line.startswith(indent) and line.strip() not in ("", indent.strip()):
                break
            rest.append(line[len(indent):].rstrip("\r"))
        closed = FencedBlockPreprocessor.FENCED_BLOCK_RE.match(
            "\n".join([opening["marks"], *(line.rstrip() for line in rest)]))
        past = start + 1 + (closed[0].count("\n") if closed else 0)
        pairs = get_attrs(opening["attributes"] or "")
        attributes = {name: value for name, value in pairs if name != "."}
        classes = [value for name, value in pairs if name == "." and value != "gridglow"]
        command = opening["words"] or attributes.pop("command", "") or "".join(classes[:1])
        first = lines[start][len(indent):].rstrip("\r")
        yield Fence(start, indent, [first, *rest[:past - start - 1]], command.strip(), attributes)
