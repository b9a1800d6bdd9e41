"""Turns a figure's text into what a page needs."""

from __future__ import annotations

import base64
import html
import os
import re
import urllib.parse

from .command import Runner

# A figure holds a light picture and a dark one. The site's own switch chooses between them, as
# MkDocs Material, Furo and Bootstrap set it. A site that has no switch is light.
DARK = ":is([data-md-color-scheme=slate], [data-theme=dark], [data-bs-theme=dark])"
CSS = f"""
.gridglow-figure svg, .gridglow-figure img {{ max-width: 100%; height: auto }}
.gridglow-figure .gg-on-light, {DARK} .gridglow-figure .gg-on-dark {{ display: inline }}
.gridglow-figure .gg-on-dark, {DARK} .gridglow-figure .gg-on-light {{ display: none }}
@media (prefers-color-scheme: dark) {{
[data-theme=auto] .gridglow-figure .gg-on-dark {{ display: inline }}
[data-theme=auto] .gridglow-figure .gg-on-light {{ display: none }} }}
"""


def option_in(text: str, name: str) -> str | None:
    """The value of an option's last line in a figure or a style, or None."""
    options = re.split(r"(?m)^\s*--+(?: .* --+)?\s*$", text)[0]
    found = re.findall(rf'(?m)^[ \t]*(?:--)?{name}(?:[ \t:=]+("?)(.*?)\1)?[ \t\r]*$', options)
    return found[-1][1] if found else None


def alt_of(text: str) -> str:
    names = ("alt", "heading", "title")
    return next(filter(None, (option_in(text, name) for name in names)), text.split("\n")[0])


def render(runner: Runner, text: str, style: str, *options: str) -> bytes:
    styled = [f"--style={os.path.abspath(style)}"] if style else []
    return runner.run(["draw", "-", *styled, *options], text.encode())


def html_of(runner: Runner, text: str, style: str) -> str:
    style_text = ""
    if style and os.path.isfile(style):
        with open(style, encoding="utf-8-sig", errors="replace") as file:
            style_text = file.read()
    theme = option_in(text, "theme") or option_in(style_text, "theme") or "auto"
    alt = html.escape(alt_of(text))
    if option_in(text, "animate") is None:
        svg = render(runner, text, style, "--format=svg", f"--theme={theme}").decode()
        inner = svg.replace("<svg ", f'<svg aria-label="{alt}" ', 1)
    else:
        inner = ""
        for each_theme in ("light", "dark") if theme == "auto" else (theme,):
            png = render(runner, text, style, "--format=png", f"--theme={each_theme}")
            shown = f' class="gg-on-{each_theme}"' if theme == "auto" else ""
            source = f"data:image/png;base64,{base64.b64encode(png).decode()}"
            inner += f'<img{shown} alt="{alt}" src="{source}">'
    # As a link, the rules stay out of a site's search index.
    rules = f'<link rel="stylesheet" href="data:text/css,{urllib.parse.quote(CSS)}">'
    return f'<div class="gridglow-figure">{rules}{inner}</div>'
