"""Seeded tables, written by the real writers, come back equal or with advice.

Usage: round_trip.py GRIDGLOW [COUNT]. Exits with 77 if pandas or tabulate is missing.
"""

import collections
import csv
import io
import json
import random
import re
import subprocess
import sys
from dataclasses import dataclass
from typing import Any, Callable, Optional

try:
    import numpy
    import pandas
    import tabulate  # type: ignore[import]  # noqa: F401 (to_markdown needs it)
except ImportError as missing:
    print(f"skipped: {missing}")
    sys.exit(77)

PLAIN = ["north", "Oslo", "b", "x1", "weight", "Zoë", "Q", "dose", "k2", "rain", "EU", "total"]
AWKWARD = ["a,b", 'say "hi"', "t=[0, 1]", "[1, 2]", "(0, 5]", "[m]", "two words", "New York City",
           "Jan\n2024", "NA", "None", "2020", "7", "1.5", "a;b", "50%", "#3", "it's", "-", "Lake 2",
           '"q"', "x|y", "a, b, c", "1,5", "$5", "True"]
Names = Optional[list[str]]


@dataclass
class Table:
    values: list[list[Optional[float]]]
    columns: Names
    rows: Names
    corner: str = ""


def is_word(name: str) -> bool:
    return name in PLAIN or name in ("a,b", "two words", "New York City", 'say "hi"', "t=[0, 1]")


def make_names(dice: random.Random, count: int, is_awkward: bool) -> list[str]:
    """At least one name is a word, since names that are all numbers can pass for values."""
    while True:
        names = dice.sample(PLAIN + AWKWARD if is_awkward else PLAIN, count)
        if any(map(is_word, names)):
            return names


def make_table(dice: random.Random, is_awkward: bool) -> Table:
    width, height = (dice.choice([1, 2, 3, 4, 6] if is_awkward else [3, 4, 6]) for _ in range(2))
    digits = dice.choice([0, 1, 2])
    gaps = dice.choice([0, 0, 0.2]) if is_awkward else 0

    def value() -> Optional[float]:
        number = round(dice.uniform(-50, 200), digits)
        return None if dice.random() < gaps else number if digits else int(number)

    values = [[value() for _ in range(width)] for _ in range(height)]
    values[-1][-1] = 12.5 if digits else 12
    return Table(values, make_names(dice, width, is_awkward) if dice.random() < 0.75 else None,
                 make_names(dice, height, is_awkward) if dice.random() < 0.6 else None,
                 dice.choice(["", "", "name", "the site"]))


def with_csv(dice: random.Random, table: Table) -> str:
    text = io.StringIO()
    quoting = dice.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC])
    writer = csv.writer(text, delimiter=dice.choice(",;\t"), quoting=quoting)
    if table.columns:
        writer.writerow([table.corner] * bool(table.rows) + table.columns)
    for index, row in enumerate(table.values):
        writer.writerow([*(table.rows or [])[index:index + 1], *row])
    return text.getvalue()


def with_savetxt(dice: random.Random, table: Table) -> str:
    delimiter = dice.choice(" ,\t")
    table.rows = None
    if table.columns and any(re.search(r'[\s,"]', name) for name in table.columns):
        table.columns = None  # numpy cannot quote them
    text = io.StringIO()
    numpy.savetxt(text, numpy.array(table.values, float), dice.choice(["%.18e", "%g", "%8.2f"]),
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
        frame.index.name = table.corner or None
    elif not table.columns or dice.random() < 0.5:
        table.rows = [str(index) for index in frame.index]
    table.columns = [str(name) for name in frame.columns]
    return frame


def with_to_csv(dice: random.Random, table: Table) -> str:
    is_numbered = not table.columns
    table.corner = "" if is_numbered else table.corner
    separator, decimal = dice.choice([(",", "."), (";", ","), ("\t", ".")])
    if len(table.values[0]) == 1 and "," in "".join(table.columns or []):
        decimal = "."  # or it would be a well-formed table of two columns
    frame = frame_of(dice, table)
    return str(frame.to_csv(sep=separator, decimal=decimal, index=bool(table.rows)))


def with_to_string(dice: random.Random, table: Table) -> str:
    text = str(frame_of(dice, table).to_string(index=bool(table.rows)))
    for names in (table.columns or [], table.rows or []):
        names[:] = [name.replace("\n", "\\n") for name in names]
    return text


def with_to_markdown(dice: random.Random, table: Table) -> str:
    return str(frame_of(dice, table).to_markdown(index=bool(table.rows)))


WRITERS: list[Callable[[random.Random, Table], str]] = [
    with_csv, with_savetxt, with_print, with_to_csv, with_to_string, with_to_markdown]


def read(text: str, *options: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run([sys.argv[1], "render", "--view", "heat", "-f", "json", *options],
                          input=text.encode(), capture_output=True)


def judge(table: Table, text: str) -> str:
    done = read(text)
    said = done.stderr.decode()
    for option in re.findall(r"(--(?:headers|separator|lines)) ([-\w]+)", said):
        if read(text, *option).returncode != 0:
            return "bad advice"
    if done.returncode != 0:
        return "refused" if done.returncode == 1 and ";" in said else "unexplained"
    found = json.loads(done.stdout)
    if [found["values"], found["column_names"], found["row_names"]] == [
            table.values, table.columns, table.rows]:
        return "equal, with a warning" if "warning" in said else "equal"
    return "warned" if "warning" in said else "misread"


def main() -> bool:
    counts: collections.Counter[str] = collections.Counter()
    faults = 0
    for seed in range(int(sys.argv[2]) if len(sys.argv) > 2 else 900):
        dice = random.Random(seed)
        is_awkward = dice.random() < 0.8
        table = make_table(dice, is_awkward)
        text = WRITERS[seed % len(WRITERS)](dice, table)
        verdict = judge(table, text)
        counts[verdict] += 1
        if verdict in ("misread", "bad advice", "unexplained") or (
                not is_awkward and verdict != "equal"):
            faults += 1
            print(f"seed {seed}, {verdict}: {table.columns} {table.rows}\n{text}")
    print(dict(counts))
    return faults == 0 and counts["equal"] > 0.75 * sum(counts.values())


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
