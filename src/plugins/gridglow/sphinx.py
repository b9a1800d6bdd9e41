"""A Sphinx extension: the directive `gridglow` is a figure, and so is such a fence in MyST."""

from __future__ import annotations

import hashlib
import linecache
import re
from pathlib import Path
from typing import Any

from docutils import nodes  # type: ignore[import]
from docutils.parsers.rst import directives  # type: ignore[import]
from sphinx.errors import SphinxError
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from .command import Error, Runner
from .page import html_of, place_in, render, style_options


class FigureError(SphinxError):
    category = "gridglow"


class Picture(nodes.General, nodes.Element):  # type: ignore[misc]
    """A figure's text, until the builder is known. `line` is where its directive or fence opens."""


class AnyOption(dict[str, Any]):
    """Lets every option through, since docutils drops a directive that has a bad one."""

    def __missing__(self, name: str) -> Any:
        return directives.unchanged

    def get(self, name: str, default: Any = None) -> Any:
        return self[name]


def picture_of(command: str, body: list[str], page: str, line: int, alt: str = "") -> Picture:
    head = f"gridglow {command.removeprefix('gridglow ')}".split("\n") if command else []
    return Picture(head=head, body=body, page=page, line=line, alt=" ".join(alt.split()))


class Gridglow(SphinxDirective):
    optional_arguments = 1
    final_argument_whitespace = has_content = True
    option_spec = AnyOption.fromkeys(("align", "alt", "caption", "name"), directives.unchanged)

    def run(self) -> list[Any]:
        page, line = self.get_source_info()
        for name in sorted(self.options.keys() - self.option_spec.keys()):
            raise FigureError(f"{page}:{line}: there is no option :{name}:; use :align:, :alt:, "
                              ":caption: or :name:, or a line such as 'size 300' in the figure")
        picture = picture_of("".join(self.arguments), list(self.content), page, line,
                             self.options.get("alt", ""))
        is_figure = self.options.keys() & {"align", "caption"}
        figure = (nodes.figure if is_figure else nodes.container)("", picture)
        self.set_source_info(figure)
        if "align" in self.options:
            figure["align"] = self.options["align"]
            if figure["align"] not in ("left", "center", "right"):
                raise FigureError(f"{page}:{line}: :align: must be left, center or right")
        if self.options.get("caption"):
            words, messages = self.state.inline_text(self.options["caption"], self.lineno)
            figure += [nodes.caption(self.options["caption"], "", *words), *messages]
        self.add_name(figure)
        return [figure]


def opening_of(block: Any) -> tuple[str, int]:
    """The words after `gridglow` on a fence, which MyST drops, and the line where they stand."""
    linecache.checkcache(block.source)
    for line in (block.line, block.line - 1):  # in an included file, MyST counts one too many
        found = re.search(r"[`~]{3}\s*gridglow\s(.*)", linecache.getline(block.source, line))
        if found:
            return found[1].strip(), line
    return "", block.line


def take_fences(app: Any, document: Any) -> None:
    for block in list(document.findall(nodes.literal_block)):
        # Sphinx's directives for showing code all set `force`, and MyST's fences do not.
        if block.get("language") == "gridglow" and "force" not in block:
            command, line = opening_of(block)
            picture = picture_of(command, block.astext().splitlines(), block.source, line)
            block.replace_self(nodes.container("", picture))
    if any(True for _ in document.findall(Picture)):
        app.env.note_reread()  # the files that a figure names may have changed


def draw(app: Any, picture: Any) -> Any:
    config, page, head = app.config, picture["page"], picture["head"]

    def place(line: int) -> str:
        if line <= len(head) or not picture["body"]:
            return f"{page}:{picture['line'] + line - 1}"
        return place_in(page, picture["body"], line - len(head) - 1, picture["line"])

    runner = Runner(logging.getLogger(__name__).warning, config.gridglow_command,
                    config.gridglow_timeout, str(Path(page).parent), place)
    text = "\n".join([*head, *picture["body"], ""])
    options = style_options(config.gridglow_style and str(Path(app.confdir, config.gridglow_style)))
    if app.builder.format == "html":
        options += [f"--alt={picture['alt']}"] if picture["alt"] else []
        html, alt = html_of(runner, text, *options)
        # The search index takes a node's text, and the page takes its `html`.
        return Picture("", nodes.Text(alt), html=html)
    if app.builder.format != "latex":
        return nodes.literal_block(text=render(runner, text, *options).decode())
    pdf = render(runner, text, *options, "--format=pdf")
    name = f"gridglow-{hashlib.sha256(pdf).hexdigest()[:16]}"
    Path(app.outdir).mkdir(parents=True, exist_ok=True)
    Path(app.outdir, f"{name}.pdf").write_bytes(pdf)
    return nodes.raw("", f"\\noindent\\sphinxincludegraphics{{{name}.pdf}}\\par", format="latex")


def draw_all(app: Any, document: Any, _: str) -> None:
    try:
        for picture in list(document.findall(Picture)):
            if "html" not in picture:
                picture.replace_self(draw(app, picture))
    except Error as error:
        raise FigureError(str(error)) from None


def write_html(writer: Any, picture: Any) -> None:
    writer.body.append(picture["html"])
    raise nodes.SkipNode


def setup(app: Any) -> dict[str, Any]:
    app.add_config_value("gridglow_style", "", "env")
    app.add_config_value("gridglow_command", "", "env")
    app.add_config_value("gridglow_timeout", 60, "env", (int, float))
    app.add_node(Picture, html=(write_html, None))
    app.add_directive("gridglow", Gridglow)
    app.connect("doctree-read", take_fences)
    app.connect("doctree-resolved", draw_all)
    return {"parallel_read_safe": True, "env_version": 2}
