"""Turns a figure's text into what a page needs."""

from __future__ import annotations

import base64
import difflib
import html
import os
import re
import urllib.parse
from dataclasses import replace
from pathlib import Path
from typing import Sequence

from .command import Runner
from .record import record_of

CSS = Path(__file__).with_name("figure.css").read_text("utf-8").partition("*/")[2]
# As a link, the rules stay out of a site's search index.
RULES = f'<link rel="stylesheet" href="data:text/css,{urllib.parse.quote(CSS)}"/>'


def place_in(page: str, lines: Sequence[str], index: int, start: int = 0) -> str:
    """Where `lines[index]` stands in the file `page`, looking past its first `start` lines.

    A host drops front matter, options and indents, and pastes in other files, before a plug-in
    sees any text. So the two texts are compared. A pasted line gets the line that asked for it.
    """
    source = Path(page).read_text("utf-8-sig", "replace") if os.path.isfile(page) else ""
    ours, theirs = ([re.sub(r"[\s>]", "", line) for line in text]
                    for text in (lines, source.split("\n")[start:]))
    for _, first, past, their_first, their_past in difflib.SequenceMatcher(
            None, ours, theirs, autojunk=False).get_opcodes():
        if source and first <= index < past:
            index = min(their_first + index - first, max(their_first, their_past - 1))
            break
    return f"{page}:{start + index + 1}"


def style_options(style: str) -> list[str]:
    return [f"--style={os.path.abspath(style)}"] if style else []


def render(runner: Runner, text: str, *options: str) -> bytes:
    return runner.run(["draw", "-", *options], text.encode())


def html_of(runner: Runner, text: str, *options: str) -> tuple[str, str]:
    """The figure as HTML that is also well-formed XML, and its alt text."""
    # This picture is only read for its record, so it is kept small, and its notes are left to
    # the picture that is shown.
    quiet = replace(runner, warn=lambda _: None)
    record = record_of(render(quiet, text, *options, "--format=png", "--no-size"))
    alt = html.escape(record.alt)
    if not record.is_animated:
        themed = [] if record.has_theme else ["--theme=auto"]
        svg = render(runner, text, *options, *themed, "--format=svg").decode()
        # The SVG's own rules would apply to the whole page, and its record is of no use there.
        inner = re.sub(r"(?s)<(metadata|style)>.*?</\1>\n", "", svg)
        inner = inner.replace("<svg ", f'<svg aria-label="{alt}" ', 1)
    else:
        inner = f'<span hidden="hidden">{alt}</span>'  # for the site's search
        for theme in ("",) if record.has_theme else ("light", "dark"):
            png = render(quiet if theme == "dark" else runner, text, *options, "--format=png",
                         *([f"--theme={theme}"] if theme else []))
            shown = f' class="gg-on-{theme}"' if theme else ""
            source = f"data:image/png;base64,{base64.b64encode(png).decode()}"
            inner += f'<img{shown} alt="{alt}" src="{source}"/>'
    return f'<div class="gridglow-figure">{RULES}{inner}</div>', record.alt
