"""Writes Python's data as text for the command."""

from __future__ import annotations

import csv
import io
import numbers
import re
from collections.abc import Iterable, Mapping
from itertools import zip_longest
from typing import Any

from .command import Error

# Text that the heat view reads: a number, or a mark for a wall or a gap. 007 is a code instead.
VALUE = re.compile(r"[-+−]?(?!0\d)(\d[\d,]*\.?\d*|\.\d+)(e[-+]?\d+)?%?"
                   r"|[-+−]?(inf|∞)|nan|n/?a|[-.#]?", re.I)


def plain(value: Any) -> Any:
    """Python's own lists, numbers and booleans, in place of those of numpy, pandas and polars."""
    for method in ("tolist", "to_list"):
        if hasattr(value, method):
            return getattr(value, method)()
    if isinstance(value, (list, tuple)):
        return (list if isinstance(value, list) else tuple)(map(plain, value))
    return value


def is_many(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes))


def cell_of(value: Any) -> Any:
    value = plain(value)
    if is_many(value):
        raise Error(f"a grid has two dimensions, and a cell of this is a {type(value).__name__}")
    if value is None or type(value).__name__ in ("NAType", "NaTType"):  # pandas's missing values
        return None
    if isinstance(value, numbers.Real):  # which takes in booleans and fractions
        return int(value) if isinstance(value, numbers.Integral) else float(value)
    return value


def is_word(cell: Any) -> bool:
    if cell is None or isinstance(cell, (int, float)):
        return False
    return not VALUE.fullmatch(str(cell).strip())


def word_of(value: Any) -> Any:
    """A cell of a table of words, where a gap is blank and a boolean keeps its name."""
    cell = cell_of(value)
    if cell is None or cell != cell:  # which only NaN is
        return ""
    return plain(value) if isinstance(plain(value), bool) else cell


def name_of(key: Any) -> str:
    return " ".join(map(str, key)) if isinstance(key, tuple) else str(key)


def table_of(rows: Iterable[Any], top: Any = None, left: Any = None,
             corner: str = "") -> tuple[str, dict[str, Any]]:
    """`top` and `left` are the names of the columns and of the rows, if they have any."""
    given = [list(row) for row in rows]
    lines = [["-" if cell is None else cell for cell in map(cell_of, row)] for row in given]
    has_words = any(is_word(cell) for line in lines for cell in line)
    if has_words:
        lines = [[word_of(value) for value in row] for row in given]
    if left is not None:
        lines = [[name_of(key), *line] for key, line in zip(left, lines)]
    if top is not None:
        lines.insert(0, [corner] * (left is not None) + [name_of(key) for key in top])
    text = io.StringIO()
    csv.writer(text).writerows(lines)
    headers = ("none", "top", "left", "both")[(top is not None) + 2 * (left is not None)]
    view = "table" if has_words else "heat"
    return text.getvalue(), {"view": view, "separator": "comma", "headers": headers}


def keys_of(mappings: Iterable[Any]) -> list[Any]:
    return list(dict.fromkeys(key for mapping in mappings for key in mapping.keys()))


def table_of_columns(data: Mapping[Any, Any]) -> tuple[str, dict[str, Any]]:
    columns = list(data.values())
    if all(hasattr(column, "keys") for column in columns):  # dicts, or pandas's series
        columns = [dict(column.items()) for column in columns]
        if [len(column) for column in columns] != [len(column) for column in data.values()]:
            raise Error("the rows of these columns have repeated names; give a frame")
        names = keys_of(columns)
        return table_of(([column.get(name) for column in columns] for name in names), data, names)
    if any(isinstance(column, Mapping) for column in columns):
        raise Error("some of these columns name their rows, and some do not")
    if not any(is_many(plain(column)) for column in columns):
        return table_of(([value] for value in columns), left=data)
    columns = [plain(column) for column in columns]
    return table_of(zip_longest(*(each if is_many(each) else [each] for each in columns)), data)


def input_of(data: Any) -> tuple[str, dict[str, Any]]:
    """The data as text, and the options that say what it is, so that nothing is guessed."""
    data = data.to_frame() if hasattr(data, "to_frame") else data
    if hasattr(data, "itertuples"):  # pandas
        axes = [name or "" for name in (data.index.name, data.columns.name)]
        return table_of(data.itertuples(index=False, name=None), data.columns, data.index,
                        "{} \\ {}".format(*axes) if any(axes) else "")
    if hasattr(data, "iter_rows"):  # polars
        return table_of(data.iter_rows(), data.columns)
    if isinstance(data, Mapping):
        return table_of_columns(data)
    if getattr(data, "ndim", 0) > 2:
        raise Error(f"a grid has two dimensions and panels have three, but this has {data.ndim}")
    if not is_many(rows := plain(data)):
        raise Error(f"a {type(data).__name__} is no grid; give text, a list, a dict or a frame")
    rows = [row.rstrip("\r\n") if isinstance(row, str) else plain(row) for row in rows]
    records = [row for row in rows if isinstance(row, Mapping)]
    if records:
        if len(records) < len(rows):
            raise Error("some of these rows name their columns, and some do not")
        names = keys_of(records)
        return table_of(([row.get(name) for name in names] for row in records), names)
    if not any(isinstance(row, Iterable) for row in rows):
        rows = [rows]
    if not all(isinstance(row, Iterable) for row in rows):
        raise Error("some of these rows are single values; make each row a list")
    rows = [list(row) for row in rows]
    if all(isinstance(cell, str) and len(cell) == 1 for row in rows for cell in row):
        return "".join("".join(row) + "\n" for row in rows), {}
    return table_of(rows)


def is_frame(data: Any) -> bool:
    return hasattr(data, "itertuples") or hasattr(data, "iter_rows")


def is_table(data: Any) -> bool:
    """Whether the data has two dimensions. A list of strings counts as a row of words."""
    if is_frame(data) or getattr(data, "ndim", 0) == 2:
        return True
    parts = list(data.values()) if isinstance(data, Mapping) else data
    return isinstance(parts, (list, tuple)) and len(parts) > 0 and all(map(is_many, parts))


def is_stack(data: Any) -> bool:
    """Whether the data is a list of tables, or an array of three dimensions."""
    if getattr(data, "ndim", 0) == 3:
        return len(data) > 0
    return isinstance(data, (list, tuple)) and len(data) > 0 and all(map(is_table, data))


def panels_of(data: Any, titles: list[Any] | None) -> tuple[str, dict[str, Any]]:
    """As `input_of`, for a stack of tables. They become one input, which the command splits."""
    texts, implied = zip(*map(input_of, data))
    if len({options.get("headers") for options in implied}) > 1:
        raise Error("these panels differ in kind; give each the same sort of names and cells")
    if titles is not None and len(titles) != len(texts):
        raise Error(f"give one title for each panel, which makes {len(texts)}")
    options = next((each for each in implied if each.get("view") == "table"), implied[0])
    # A blank line would end a panel, so none may be inside one.
    pieces = [re.sub(r"\n\s*\n", "\n", text) if options else text for text in texts]
    if not all(line.strip() for piece in pieces for line in piece.splitlines() or [""]):
        raise Error("a panel has a blank row, or is empty; write '.' for an empty cell")
    if titles is not None:
        options = {**options, "captions": True}
        pieces = [(" ".join(str(title).split()) or "-") + "\n" + piece
                  for title, piece in zip(titles, pieces)]
    return "\n".join(pieces), {**options, "split": True}
