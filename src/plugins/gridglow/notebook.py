"""gridglow.draw, for notebooks and scripts."""

from __future__ import annotations

import inspect
import numbers
import os
import re
import warnings
from dataclasses import dataclass, field, replace
from typing import Any

from .command import Error, Runner
from .layers import LayerFiles
from .record import record_of
from .tables import input_of, is_frame, is_many, is_stack, panels_of, plain


def warn(message: str) -> None:
    """Blames the caller's line. Unlike warnings.warn, it gives a warning each time."""
    caller = next(each for each in inspect.stack(0)
                  if each.frame.f_globals.get("__package__") != __package__)
    warnings.warn_explicit(message, UserWarning, caller.filename, caller.lineno,
                           caller.frame.f_globals.get("__name__"))


def gist_of(note: str) -> str:
    """A note without its place, which differs between the data and the figure made from it."""
    return re.split(r"(?:note|warning): ", note, maxsplit=1)[-1]


@dataclass
class Figure:
    """`text` is a .glow file that holds any random seed, so it is the same in any format.

    The command made it from `arguments` and `data` in `folder`, and said `notes`.
    """

    text: str = field(repr=False)
    runner: Runner = field(repr=False)
    arguments: list[str] = field(repr=False)
    data: bytes = field(repr=False)
    folder: str = field(repr=False)
    notes: list[str] = field(repr=False)
    layers: LayerFiles = field(repr=False, compare=False)

    def render(self, form: str) -> bytes:
        return self.runner.run(["draw", "-", f"--format={form}"], self.text.encode())

    def save(self, path: str | os.PathLike[str]) -> None:
        """The name's extension chooses the format. A file that was drawn from is not replaced."""
        output = f"--output={os.path.abspath(path)}"
        if os.path.isfile(path):
            # Only the command knows which files it read. With --check it writes nothing, and its
            # other complaints, such as that the file differs, do not stand in the way of saving.
            try:
                replace(self.runner, warn=lambda _: None, folder=self.folder).run(
                    [self.arguments[0], "--check", output, *self.arguments[1:]], self.data)
            except (Error, FileNotFoundError) as error:
                if "the output would overwrite" in str(error):
                    raise
        try:
            self.runner.run(["draw", "-", output], self.text.encode())
        except Error as error:
            raise Error(str(error).replace("<stdin>: ", "", 1)) from None

    def _shown(self, form: str) -> bytes:
        """Gives only the notes that `draw` did not, since a notebook shows both in one cell."""
        def warn_if_new(note: str) -> None:
            if gist_of(note) not in map(gist_of, self.notes):
                warn(note)

        return replace(self, runner=replace(self.runner, warn=warn_if_new)).render(form)

    def __str__(self) -> str:
        return self._shown("ascii").decode()

    def _repr_png_(self) -> tuple[bytes, dict[str, str]]:
        png = self._shown("png")
        return png, {"alt": record_of(png).alt}


def words_of(name: str, value: Any) -> list[str]:
    name = name.replace("_", "-")
    if isinstance(value, list):
        return [word for each in value for word in words_of(name, each)]
    if value is None or isinstance(value, bool):
        return [] if value is None else [f"--{'' if value else 'no-'}{name}"]
    return [f"--{name}={','.join(map(str, value)) if isinstance(value, tuple) else value}"]


def draw(command: str, data: Any = "", *, program: str = "", timeout: float = 60,
         **options: Any) -> Figure:
    """Draws text, a path, a level, a list, a dict, a numpy array, or a pandas or polars frame.

    A list of tables or a 3-D array is drawn as panels, and `title` may then be a list. `layer`
    takes an array, or a dict such as {"outline": array}.

    Options have their long names, with _ for -. True is a switch, a tuple such as (0, 5) is joined
    with commas, and a list repeats its option. Raises gridglow.Error, and warns of any notes.
    """
    operands = []
    layers = LayerFiles()
    if "layer" in options:
        options["layer"] = layers.values_of(options["layer"])
    if is_many(overlay := options.get("overlay")) or is_frame(overlay):
        options["overlay"] = layers.path_of(overlay, "tint")
    options = {name: plain(value) for name, value in options.items()}
    if {"output", "format"} & set(options):
        raise Error("draw() takes no output or format; call save() on the figure that it returns")
    if isinstance(data, str) and "\n" not in data and os.path.isfile(data):
        warn(f"'{data}' is drawn as text; give Path('{data}') to draw the file")
    if isinstance(data, (numbers.Integral, os.PathLike)):
        operands, data = ["--", os.fspath(data) if isinstance(data, os.PathLike) else str(data)], ""
    elif not isinstance(data, (str, bytes)):
        if is_stack(data):
            has_titles = isinstance(options.get("title"), (list, tuple))
            data, implied = panels_of(data, options.pop("title") if has_titles else None)
        else:
            data, implied = input_of(data)
        if command != "render":
            implied = {name: implied[name] for name in ("split", "captions") if name in implied}
        options = {**implied, **options}
    if "path" in options and isinstance(options["path"], list):
        route = options["path"]  # a list of points is one route, and not an option for each
        options["path"] = route if all(isinstance(each, str) for each in route) else str(route)
    words = [word for name, value in options.items() for word in words_of(name, value)]
    arguments = [command, *words, "--format=glow", *operands]
    data = data.encode() if isinstance(data, str) else data
    notes: list[str] = []
    text = Runner(notes.append, program, timeout).run(arguments, data).decode()
    for note in notes:
        warn(note)
    return Figure(text, Runner(warn, program, timeout), arguments, data, os.getcwd(), notes,
                  layers)
