"""A Python-Markdown extension, as MkDocs takes: a fence marked `gridglow` is a figure.

Fences are taken out of the page before it is parsed, and a token stands for each. A token is
drawn last of all, when it is known not to stand in a comment or in indented code.
"""

from __future__ import annotations

import html
import logging
import os
import re
import sys
from typing import Any

from markdown.blockprocessors import BlockProcessor  # type: ignore[import]
from markdown.extensions import Extension  # type: ignore[import]
from markdown.postprocessors import Postprocessor  # type: ignore[import]
from markdown.preprocessors import Preprocessor  # type: ignore[import]

from .command import Error, Runner
from .fences import Fence, fences_in, superfences_of
from .page import html_of, place_in, style_options

TOKEN = "gridglowfigure{}goeshere"
ANY_TOKEN = TOKEN.format(r"(\d+)")


def hide_from_search(figure: str) -> str:
    """MkDocs indexes all of a page's text but CDATA, which in an SVG a browser shows as usual."""
    if "mkdocs_minify_plugin" in sys.modules:  # it breaks CDATA, and with it the page
        return figure

    def wrap(found: re.Match[str]) -> str:
        # Python's parser would end the section at "] ]>" too, so each ">" stands outside it.
        parts = html.unescape(found[1]).split(">")
        return ">" + "&gt;".join(f"<![CDATA[{part}]]>" for part in parts) + "</text>"

    return re.sub(r">([^<>]*)</text>", wrap, figure)


class TakeFences(Preprocessor):  # type: ignore[misc]
    def __init__(self, md: Any) -> None:
        super().__init__(md)
        self.lines: list[str] = []
        self.fences: list[Fence] = []

    def run(self, lines: list[str]) -> list[str]:
        self.lines, self.fences = lines, list(fences_in(self.md, lines))
        kept = list(lines)
        for index, fence in reversed(list(enumerate(self.fences))):
            token = lines[fence.start][:len(fence.indent)] + TOKEN.format(index)
            # The text around a figure is parted into paragraphs as it is around a code fence.
            gap = [] if fence.indent or superfences_of(self.md) else [""]
            kept[fence.start:fence.start + len(fence.lines)] = [*gap, token, *gap]
        return kept

    def put_back(self, text: str, is_html: bool) -> str:
        def source_of(found: re.Match[str]) -> str:
            lines = "\n".join(found[1] + line for line in self.fences[int(found[2])].lines)
            lines = lines.expandtabs(self.md.tab_length)
            return html.escape(lines, quote=False) if is_html else lines

        return re.sub(r"(?m)(^[ >]*|)" + ANY_TOKEN, source_of, text) if self.fences else text


class KeepExamples(BlockProcessor):  # type: ignore[misc]
    """A fence in indented code is an example. It is put back just before that code is parsed."""

    def test(self, parent: Any, block: str) -> bool:
        return block.startswith(" " * self.tab_length)

    def run(self, parent: Any, blocks: list[str]) -> bool:
        taken = self.parser.md.preprocessors["gridglow"]
        blocks[0] = "\n".join(taken.put_back(line, False) if self.test(parent, line) else line
                              for line in blocks[0].split("\n"))
        return False  # so that the next processor takes the block


class DrawFigures(Postprocessor):  # type: ignore[misc]
    def __init__(self, md: Any, settings: dict[str, Any]) -> None:
        super().__init__(md)
        self.settings = settings
        self.taken = md.preprocessors["gridglow"]

    def runner_at(self, first: int) -> Runner:
        # MkDocs names the page only to its own extension.
        links = self.md.treeprocessors["relpath"] if "relpath" in self.md.treeprocessors else None
        path = links and links.file.abs_src_path
        page = os.path.relpath(path) if path else "<markdown>"
        log = logging.getLogger("mkdocs.plugins.gridglow" if links else "MARKDOWN")
        return Runner(log.warning, self.settings["command"], float(self.settings["timeout"]),
                      os.path.dirname(path) if path else self.settings["folder"] or None,
                      lambda line: place_in(page, self.taken.lines, first + line - 1))

    def draw(self, fence: Fence) -> str:
        if len(fence.lines) == 1:
            raise Error(self.runner_at(fence.start).locate("this figure's fence is never closed"))
        runner = self.runner_at(fence.start + (not fence.command))
        head = [f"gridglow {fence.command}"] if fence.command else []
        text = "\n".join([*head, *fence.lines[1:-1], ""])
        figure = hide_from_search(html_of(runner, text, *style_options(self.settings["style"]))[0])
        for name in sorted(fence.attributes.keys() - {"id", "caption"}):
            runner.warn(self.runner_at(fence.start).locate(
                f"the attribute '{name}' is not used; options go in the fence's body"))
        named = f' id="{html.escape(fence.attributes["id"])}"' if "id" in fence.attributes else ""
        if caption := html.escape(fence.attributes.get("caption", "")):
            return f"<figure{named}>{figure}<figcaption>{caption}</figcaption></figure>"
        return figure.replace("<div", f"<div{named}", 1)

    def replace(self, found: re.Match[str]) -> str:
        if found[1]:
            return str(self.taken.put_back(found[1], True))
        return self.draw(self.taken.fences[int(found[2] or found[3])])

    def run(self, text: str) -> str:
        if not self.taken.fences:
            return text
        try:
            return re.sub(rf"(?s)(<!--.*?-->|<code\b.*?</code>)|<p>{ANY_TOKEN}</p>|{ANY_TOKEN}",
                          self.replace, text)
        except Error as error:
            if "relpath" in self.md.treeprocessors:  # so that MkDocs prints no traceback
                raise sys.modules["mkdocs.exceptions"].BuildError(str(error)) from None
            raise


class GridglowExtension(Extension):  # type: ignore[misc]
    def __init__(self, **settings: Any) -> None:
        self.config = {"style": ["", "a style for every figure"],
                       "command": ["", "the gridglow command, if it is not on the path"],
                       "timeout": [60, "the most seconds that a figure may take"],
                       "folder": ["", "where figures' files are, outside MkDocs"]}
        super().__init__(**settings)

    def extendMarkdown(self, md: Any) -> None:
        # After snippets are pasted in (32), and before superfences hides any fence (31.05) or
        # Markdown expands tabs (30), which separate a table's fields.
        md.preprocessors.register(TakeFences(md), "gridglow", 31.5)
        md.parser.blockprocessors.register(KeepExamples(md.parser), "gridglow", 81)  # code is 80
        # After raw HTML, with its comments, is back in the page (30).
        md.postprocessors.register(DrawFigures(md, self.getConfigs()), "gridglow", 1)


makeExtension = GridglowExtension
