"""A Sphinx extension: the directive `.. gridglow:: room` is a figure."""

from __future__ import annotations

import hashlib
from pathlib import Path
from typing import Any

from docutils import nodes  # type: ignore[import]
from docutils.parsers.rst import directives  # type: ignore[import]
from sphinx.errors import SphinxError
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from .command import Error, Runner
from .page import html_of, render


class FigureError(SphinxError):
    category = "gridglow"


class Picture(nodes.General, nodes.Element):  # type: ignore[misc]
    """A figure's text, until the builder is known."""


class Gridglow(SphinxDirective):
    required_arguments = 1
    final_argument_whitespace = has_content = True
    option_spec = dict.fromkeys(("alt", "caption", "name"), directives.unchanged_required)

    def run(self) -> list[Any]:
        self.env.note_reread()  # the files that the figure names may have changed
        page, line = self.get_source_info()
        # Blank lines stand for the directive's options, so that messages give the page's lines.
        gap = self.content_offset + 1 - self.lineno - self.arguments[0].count("\n")
        body = "\n" * max(gap if self.content else 1, 1) + "\n".join([*self.content, ""])
        if "alt" in self.options:  # it takes the place of one of those lines
            body = f"\nalt {' '.join(self.options['alt'].split())}{body[1:]}"
        picture = Picture(text=f"gridglow {self.arguments[0]}{body}", page=page, line=line)
        figure = (nodes.figure if "caption" in self.options else nodes.container)("", picture)
        if "caption" in self.options:
            words, _ = self.state.inline_text(self.options["caption"], self.lineno)
            figure += nodes.caption(self.options["caption"], "", *words)
        self.add_name(figure)
        return [figure]


def draw(app: Any, picture: Any) -> Any:
    config = app.config
    runner = Runner(logging.getLogger(__name__).warning, config.gridglow_command,
                    config.gridglow_timeout, str(Path(picture["page"]).parent), picture["page"],
                    picture["line"])
    style = config.gridglow_style and str(Path(app.confdir, config.gridglow_style))
    if app.builder.format == "html":
        return nodes.raw("", html_of(runner, picture["text"], style), format="html")
    if app.builder.format != "latex":
        return nodes.literal_block(text=render(runner, picture["text"], style).decode())
    pdf = render(runner, picture["text"], style, "--format=pdf")
    name = f"gridglow-{hashlib.sha256(pdf).hexdigest()[:16]}"
    Path(app.outdir).mkdir(parents=True, exist_ok=True)
    Path(app.outdir, f"{name}.pdf").write_bytes(pdf)
    return nodes.raw("", f"\\noindent\\sphinxincludegraphics{{{name}.pdf}}\\par", format="latex")


def draw_all(app: Any, document: Any, _: str) -> None:
    try:
        for picture in list(document.findall(Picture)):
            picture.replace_self(draw(app, picture))
    except Error as error:
        raise FigureError(str(error)) from None


def setup(app: Any) -> dict[str, bool]:
    app.add_config_value("gridglow_style", "", "env")
    app.add_config_value("gridglow_command", "", "env")
    app.add_config_value("gridglow_timeout", 60, "env", (int, float))
    app.add_node(Picture)
    app.add_directive("gridglow", Gridglow)
    app.connect("doctree-resolved", draw_all)
    return {"parallel_read_safe": True}
