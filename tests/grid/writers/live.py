"""Python's writers, which run with the test."""

import csv
import io
import random
import re
from typing import Any, Callable

import numpy
import pandas
import tabulate  # type: ignore[import]  # noqa: F401 (to_markdown needs it)

from .tables import AWKWARD, PLAIN, Table, fill_blanks, make_names, make_values, pick_oddities

CORNERS = ["", "", "name", "the site"]


def make_table(dice: random.Random, is_awkward: bool) -> Table:
    width, height = (dice.choice([1, 2, 3, 4, 6] if is_awkward else [3, 4, 6]) for _ in range(2))
    stock = PLAIN + AWKWARD if is_awkward else PLAIN
    values = make_values(dice, width, height, dice.randrange(4 if is_awkward else 3),
                         pick_oddities(dice) if is_awkward else [])
    return Table(values, make_names(dice, width, stock) if dice.random() < 0.75 else None,
                 make_names(dice, height, stock) if dice.random() < 0.6 else None)


def with_csv(dice: random.Random, table: Table) -> str:
    fill_blanks(table)
    text = io.StringIO()
    quoting = dice.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC])
    writer = csv.writer(text, delimiter=dice.choice(",;\t"), quoting=quoting)
    if table.columns:
        writer.writerow([dice.choice(CORNERS)] * bool(table.rows) + table.columns)
    for index, row in enumerate(table.values):
        writer.writerow([*(table.rows or [])[index:index + 1], *row])
    return text.getvalue()


def with_savetxt(dice: random.Random, table: Table) -> str:
    delimiter = dice.choice(" ,\t")
    table.rows = None
    if table.columns and any(re.search(r'[\s,"]', name) for name in table.columns):
        table.columns = None  # numpy cannot quote them
    text = io.StringIO()
    numpy.savetxt(text, numpy.array(table.values, float), dice.choice(["%.18e", "%g", "%9.4f"]),
                  delimiter, header=delimiter.join(table.columns or []))
    return text.getvalue()


def with_print(dice: random.Random, table: Table) -> str:
    table.columns = table.rows = None
    array = numpy.array(table.values, float)
    return dice.choice([str(array), repr(array), str(table.values)])


def frame_of(dice: random.Random, table: Table) -> Any:
    """Without names of its own, a frame numbers its rows and columns, or leaves its index out."""
    frame = pandas.DataFrame(table.values, table.rows, table.columns, dtype=float)
    if table.rows:
        frame.index.name = dice.choice(CORNERS) or None
    elif not table.columns or dice.random() < 0.5:
        table.rows = [str(index) for index in frame.index]
    table.columns = [str(name) for name in frame.columns]
    return frame


def with_to_csv(dice: random.Random, table: Table) -> str:
    fill_blanks(table)
    is_numbered = not table.columns
    separator, decimal = dice.choice([(",", "."), (";", ","), ("\t", ".")])
    if len(table.values[0]) == 1 and "," in "".join(table.columns or []):
        decimal = "."  # or it would be a well-formed table of two columns
    frame = frame_of(dice, table)
    if is_numbered:
        frame.index.name = None  # or its header would be one more named row
    return str(frame.to_csv(sep=separator, decimal=decimal, index=bool(table.rows)))


def with_to_string(dice: random.Random, table: Table) -> str:
    text = str(frame_of(dice, table).to_string(index=bool(table.rows)))
    for names in (table.columns or [], table.rows or []):
        names[:] = [name.replace("\n", "\\n") for name in names]
    return text


def with_to_markdown(dice: random.Random, table: Table) -> str:
    for names in (table.columns or [], table.rows or []):
        # tabulate does not escape a line break, which then makes another row
        names[:] = [name.replace("\n", " ") for name in names]
    return str(frame_of(dice, table).to_markdown(index=bool(table.rows)))


WRITERS: dict[str, Callable[[random.Random, Table], str]] = {
    "csv.writer": with_csv, "savetxt": with_savetxt, "print": with_print, "to_csv": with_to_csv,
    "to_string": with_to_string, "to_markdown": with_to_markdown}
