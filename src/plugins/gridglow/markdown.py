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
from .fences import Fence, fences_in
from .page import html_of

TOKEN = "gridglow-figure-{}-goes-here"


class FindFigures(Preprocessor):  # type: ignore[misc]
    """Runs before Markdown expands tabs, which separate a table's fields."""

    def __init__(self, md: Any, settings: dict[str, Any]) -> None:
        super().__init__(md)
        self.settings = settings
        self.figures: list[str] = []

    def runner_at(self, line: int, lines_after: int) -> Runner:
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
        return runner

    def draw(self, lines: list[str], fence: Fence) -> str:
        first = fence.start + (fence.info == "gridglow")  # the command may be in the body
        runner = self.runner_at(first + 1, len(lines) - 1 - first)
        try:
            if fence.end is None:
                raise Error(runner.locate("this figure's fence is never closed"))
            body = [line[len(fence.indent):] for line in lines[fence.start + 1:fence.end]]
            text = "\n".join([fence.info, *body, ""][first - fence.start:])
            return html_of(runner, text, self.settings["style"])
        except Error as error:
            if "relpath" in self.md.treeprocessors:  # so that MkDocs prints no traceback
                raise sys.modules["mkdocs.exceptions"].BuildError(str(error)) from None
            raise

    def run(self, lines: list[str]) -> list[str]:
        fences = [fence for fence in fences_in(lines) if re.match(r"gridglow( |$)", fence.info)]
        self.figures = [self.draw(lines, fence) for fence in fences]
        kept = list(lines)
        for index, fence in reversed(list(enumerate(fences))):
            kept[fence.start:(fence.end or 0) + 1] = [
                fence.indent, lines[fence.start][:len(fence.indent)] + TOKEN.format(index),
                fence.indent]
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
