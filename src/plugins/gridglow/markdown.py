"""A Python-Markdown extension, as MkDocs takes: a fence marked `gridglow room` is a figure."""

from __future__ import annotations

import logging
import os
import re
import sys
from typing import Any

from markdown.extensions import Extension  # type: ignore[import]
from markdown.preprocessors import Preprocessor  # type: ignore[import]

from .command import Error, Runner
from .page import html_of

FENCE = re.compile(r"([ \t>]*)(`{3,}(?=[^`]*$)|~{3,})[ \t]*(.*?)\s*$")
TOKEN = "gridglow-figure-{}-goes-here"


class FindFigures(Preprocessor):  # type: ignore[misc]
    """Runs before Markdown expands tabs, which separate a table's fields."""

    def __init__(self, md: Any, settings: dict[str, Any]) -> None:
        super().__init__(md)
        self.settings = settings
        self.figures: list[str] = []

    def draw(self, text: str, lines_after: int, line: int) -> str:
        # MkDocs names the page only to its own extension, and takes off its front matter.
        links = self.md.treeprocessors["relpath"] if "relpath" in self.md.treeprocessors else None
        log = logging.getLogger("mkdocs.plugins.gridglow" if links else "MARKDOWN")
        runner = Runner(log.warning, self.settings["command"], float(self.settings["timeout"]),
                        self.settings["folder"] or None, "<markdown>", line)
        if links and links.file.abs_src_path:
            runner.page = os.path.relpath(links.file.abs_src_path)
            runner.folder = os.path.dirname(links.file.abs_src_path)
            with open(links.file.abs_src_path, encoding="utf-8-sig") as page:
                runner.line = max(page.read().count("\n") + 1 - lines_after, 1)
        try:
            return html_of(runner, text, self.settings["style"])
        except Error as error:
            if links:  # so that it prints the message with no traceback
                raise sys.modules["mkdocs.exceptions"].BuildError(str(error)) from None
            raise

    def run(self, lines: list[str]) -> list[str]:
        self.figures = []
        kept: list[str] = []
        start = 0
        while start < len(lines):
            fence = FENCE.match(lines[start])
            end = start
            if fence:
                closing = re.compile(rf"[ \t>]*{fence[2]}{fence[2][0]}*\s*$")
                later = range(start + 1, len(lines))
                end = next((at for at in later if closing.match(lines[at])), start)
            if fence and end > start and re.match(r"gridglow( |$)", fence[3]):
                body = [line[len(fence[1]):] for line in lines[start + 1:end]]
                first = start + (fence[3] == "gridglow")  # the command may be in the body
                text = "\n".join([fence[3], *body, ""][first - start:])
                kept += [fence[1], fence[1] + TOKEN.format(len(self.figures)), fence[1]]
                self.figures.append(self.draw(text, len(lines) - 1 - first, first + 1))
            else:
                kept += lines[start:end + 1]
            start = end + 1
        return kept


class StashFigures(Preprocessor):  # type: ignore[misc]
    """Runs after that expansion, which would damage the marks that stand for stashed HTML."""

    def run(self, lines: list[str]) -> list[str]:
        text = "\n".join(lines)
        for index, figure in enumerate(self.md.preprocessors["gridglow-find"].figures):
            text = text.replace(TOKEN.format(index), self.md.htmlStash.store(figure), 1)
        return text.split("\n")


class GridglowExtension(Extension):  # type: ignore[misc]
    def __init__(self, **settings: Any) -> None:
        self.config = {"style": ["", "a style for every figure"],
                       "command": ["", "the gridglow command, if it is not on the path"],
                       "timeout": [60, "the most seconds that a figure may take"],
                       "folder": ["", "where figures' files are, outside MkDocs"]}
        super().__init__(**settings)

    def extendMarkdown(self, md: Any) -> None:
        md.preprocessors.register(FindFigures(md, self.getConfigs()), "gridglow-find", 36)
        md.preprocessors.register(StashFigures(md), "gridglow-stash", 29)


makeExtension = GridglowExtension
