"""gridglow.draw, for notebooks and scripts."""

from __future__ import annotations

import csv
import io
import numbers
import os
import warnings
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from .command import Error, Runner
from .page import alt_of


@dataclass
class Figure:
    """`text` is a .glow file that holds any random seed, so it is the same in any format."""

    text: str = field(repr=False)
    runner: Runner = field(repr=False)

    def render(self, form: str) -> bytes:
        return self.runner.run(["draw", "-", f"--format={form}"], self.text.encode())

    def save(self, path: str | os.PathLike[str]) -> None:
        """The name's extension chooses the format."""
        try:
            self.runner.run(["draw", "-", f"--output={os.fspath(path)}"], self.text.encode())
        except Error as error:
            raise Error(str(error).replace("<stdin>: ", "", 1)) from None

    def __str__(self) -> str:
        return self.render("ascii").decode()

    def _repr_png_(self) -> tuple[bytes, dict[str, str]]:
        return self.render("png"), {"alt": alt_of(self.text)}


def csv_of(rows: Any) -> str:
    table = io.StringIO()
    csv.writer(table).writerows(["-" if value is None else value for value in row] for row in rows)
    return table.getvalue()


def input_of(data: Any) -> tuple[str, dict[str, Any]]:
    """The data as text, and the options that say what it is, so that nothing is guessed."""
    table = {"view": "heat", "separator": "comma", "headers": "none"}
    if hasattr(data, "to_csv"):
        frame = data.to_frame() if hasattr(data, "to_frame") else data
        axes = [name or "" for name in (frame.index.name, frame.columns.name)]
        named = [["{} \\ {}".format(*axes) if any(axes) else "", *frame.columns]]
        named += [[name, *row] for name, row in zip(frame.index, frame.to_numpy().tolist())]
        return csv_of(named), {**table, "headers": "both"}
    if getattr(data, "ndim", 0) > 2:
        raise Error(f"a grid has two dimensions, and this array has {data.ndim}")
    if isinstance(data, dict):  # its keys name the columns
        return csv_of([data, *zip_longest(*data.values())]), {**table, "headers": "top"}
    rows = data.tolist() if hasattr(data, "tolist") else list(data)
    rows = [row.rstrip("\r\n") if isinstance(row, str) else row for row in rows]
    if not any(isinstance(row, (str, list, tuple)) or hasattr(row, "tolist") and row.ndim
               for row in rows):
        rows = [rows]
    if all(isinstance(cell, str) and len(cell) == 1 for row in rows for cell in row):
        return "".join("".join(row) + "\n" for row in rows), {}
    return csv_of(rows), table


def words_of(name: str, value: Any) -> list[str]:
    name = name.replace("_", "-")
    if isinstance(value, list):
        return [word for each in value for word in words_of(name, each)]
    if value is None or isinstance(value, bool):
        return [] if value is None else [f"--{'' if value else 'no-'}{name}"]
    return [f"--{name}={','.join(map(str, value)) if isinstance(value, tuple) else value}"]


def draw(command: str, data: Any = "", *, program: str = "", timeout: float = 60,
         **options: Any) -> Figure:
    """Draws text, a path, a level, a list, a dict, a numpy array or a pandas frame.

    Options have their long names, with _ for -. True is a switch, a tuple such as (0, 5) is joined
    with commas, and a list repeats its option. Raises gridglow.Error, and warns of any notes.
    """
    runner = Runner(warnings.warn, program, timeout)
    operands = []
    if {"output", "format"} & set(options):
        raise Error("draw() takes no output or format; call save() on the figure that it returns")
    if isinstance(data, str) and "\n" not in data and os.path.isfile(data):
        warnings.warn(f"'{data}' is drawn as text; give Path('{data}') to draw the file")
    if isinstance(data, (numbers.Integral, os.PathLike)):
        operands, data = ["--", str(data)], ""
    elif not isinstance(data, (str, bytes)):
        data, implied = input_of(data)
        options = {**(implied if command == "render" else {}), **options}
    if "path" in options and isinstance(options["path"], list):
        route = options["path"]  # a list of points is one route, and not an option for each
        options["path"] = route if all(isinstance(each, str) for each in route) else str(route)
    words = [word for name, value in options.items() for word in words_of(name, value)]
    text = runner.run([command, *words, "--format=glow", *operands],
                      data.encode() if isinstance(data, str) else data)
    return Figure(text.decode(), Runner(lambda _: None, program, timeout))
