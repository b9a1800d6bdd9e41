"""Writes arrays as the files that --layer and --overlay read."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Mapping
from typing import Any

from .command import Error
from .tables import cell_of, is_frame, is_many, is_stack, plain


def rows_of(array: Any) -> list[list[Any]]:
    if hasattr(array, "itertuples"):  # pandas
        array = array.itertuples(index=False, name=None)
    elif hasattr(array, "iter_rows"):  # polars
        array = array.iter_rows()
    rows = plain(array)
    if isinstance(rows, Mapping) or not is_many(rows):
        raise Error(f"a {type(array).__name__} is no layer; give an array, or a list of rows")
    rows = list(rows)
    if not all(is_many(row) or isinstance(row, str) for row in rows):
        raise Error("a layer has two dimensions; make each row a list")
    return [list(plain(row)) for row in rows]


def character_of(value: Any, how: str) -> str:
    """A dot is an empty cell. So is 0, except among letters, where it may be a count."""
    if isinstance(value, bool):
        return "x" if value else "."
    cell = cell_of(value)
    if cell is None or cell != cell or (cell == 0 and how != "letters"):
        return "."
    text = str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()
    if len(text) > 1:
        raise Error(f"a layer's cell is a boolean, a digit or one character, and not {text!r}")
    return text or "."


def text_of(array: Any, how: str) -> str:
    if is_stack(array):
        return "\n".join(text_of(each, how) for each in array)
    return "".join("".join(character_of(value, how) for value in row) + "\n"
                   for row in rows_of(array))


def usual_way(array: Any) -> str:
    """Characters are drawn as letters, and a mask or numbered regions as a tint."""
    tables = array if is_stack(array) else [array]
    cells = (cell for table in tables for row in rows_of(table) for cell in row)
    return "letters" if any(isinstance(cell, str) for cell in cells) else "tint"


class LayerFiles:
    """Holds the files for as long as it lives, since a figure's `save` runs its command again."""

    def __init__(self) -> None:
        self.folder: tempfile.TemporaryDirectory[str] | None = None
        self.count = 0

    def __del__(self) -> None:
        if self.folder:
            self.folder.cleanup()

    def path_of(self, layer: Any, how: str) -> str:
        if isinstance(layer, (str, os.PathLike)):
            return str(os.fspath(layer))
        self.folder = self.folder or tempfile.TemporaryDirectory(prefix="gridglow-")
        self.count += 1
        path = os.path.join(self.folder.name, f"layer-{self.count}")
        with open(path, "w", encoding="utf-8") as file:
            file.write(text_of(layer, how))
        return path

    def values_of(self, given: Any) -> list[Any]:
        """The values of --layer, for an array, a dict from a way to draw to an array, or a list."""
        if isinstance(given, Mapping):
            return [f"{how}={self.path_of(layer, how)}" for how, layer in given.items()]
        if isinstance(given, list) and all(isinstance(each, (str, Mapping)) for each in given):
            return [value for each in given for value in self.values_of(each)]
        if is_many(given) or is_frame(given):
            return self.values_of({usual_way(given): given})
        return [given]
