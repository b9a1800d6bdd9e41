"""Has other programs write seeded tables, and keeps what they wrote in PROGRAM.jsonl.

Usage, in tests/grid: python3 -m writers.make_fixtures PROGRAM...
Rscript, julia or octave-cli must be on the path, and pandas or polars in this Python.

Each program's script reads four lines for each table: the writer's name, the values as
"1 2;NaN Inf", and the names of the columns and of the rows, between tabs. It prints the program's
version and then each table, with a form feed after each.
"""

import json
import math
import random
import subprocess
import sys
from pathlib import Path
from typing import Any, Callable, Optional

from .tables import (AWKWARD, PLAIN, Names, Table, Values, fill_blanks, make_names, make_values,
                     pick_oddities)

HERE = Path(__file__).parent
COMMANDS = {
    "r": ["Rscript", "--vanilla", "writers/from_r.R"],
    "julia": ["julia", "--startup-file=no", "writers/from_julia.jl"],
    "octave": ["octave-cli", "--norc", "--no-history", "writers/from_octave.m"],
    "polars": [sys.executable, "-m", "writers.from_polars"],
    "pandas": [sys.executable, "-m", "writers.from_pandas"],
}

# A writer's name, its number of tables, and what they are like. The first two signs are for the
# names of the columns and of the rows: w for words, - for none, 0 or 1 for numbers from there, y
# for years, and V for R's V1, V2. The traits that follow are explained in make_table.
WRITERS = {
    "r": [
        ("write.csv", 5, "ww"), ("write.csv", 3, "w1"), ("write.csv", 2, "V1"),
        ("write.csv", 2, "y1"), ("write.csv, no row names", 5, "w-"),
        ("write.csv, no row names", 2, "w- counting"), ("write.csv, empty NA", 3, "ww blank"),
        ("write.csv2", 5, "ww"), ("write.csv2", 2, "w1"), ("write.csv2, no row names", 5, "w-"),
        ("write.table", 5, "ww"), ("write.table", 3, "w1"), ("write.table, no row names", 4, "w-"),
        ("write.table, no names", 4, "--"), ("write.table, tabs", 4, "ww"),
        ("print matrix", 4, "--"), ("print matrix", 5, "ww"), ("print matrix", 2, "w-"),
        ("print matrix", 2, "-w"), ("print matrix", 2, "-- wide"), ("print matrix", 2, "Vw wide"),
        ("print data.frame", 4, "ww"), ("print data.frame", 5, "w1"),
        ("print data.frame", 2, "V1 wide"), ("table", 3, "ww counts"), ("table", 2, "00 counts"),
        ("table, named", 2, "ww counts"), ("table, named", 2, "00 counts"),
        ("table, one way", 2, "w- counts row"), ("dist", 3, "w- triangle"),
        ("dist", 2, "1- triangle")],
    "julia": [
        ("display Matrix", 14, "--"), ("display Matrix", 2, "-- wide"),
        ("display Matrix, missing", 5, "--"), ("display Vector", 7, "-- column"),
        ("display adjoint", 3, "--"), ("display, shortened", 2, "-- wide"),
        ("println", 12, "--"), ("println, missing", 5, "--"), ("writedlm", 8, "--"),
        ("writedlm, commas", 7, "--"), ("writedlm, header", 7, "w-")],
    "octave": [
        ("disp", 10, "--"), ("disp", 3, "-- wide"), ("display", 10, "--"),
        ("display", 3, "-- wide"), ("display, scale factor", 8, "--"),
        ("display, scale factor", 2, "-- wide"), ("save -text", 8, "--"), ("save -ascii", 7, "--"),
        ("csvwrite", 8, "--"), ("dlmwrite, tabs", 4, "--"), ("dlmwrite, semicolons", 4, "--"),
        ("mat2str", 8, "--")],
    "polars": [
        ("print", 12, "w-"), ("print", 8, "ww"), ("print", 1, "V- wide"), ("print", 1, "w- tall"),
        ("print Series", 3, "w- column"), ("write_csv", 10, "w- blank"), ("write_csv", 6, "ww"),
        ("write_csv", 2, "w- counting blank"), ("write_csv, names last", 5, "ww"),
        ("write_csv, no header", 5, "-- blank"), ("write_csv, decimal comma", 4, "w- blank"),
        ("write_json", 6, "w- finite"), ("write_json", 3, "ww finite")],
    "pandas": [
        ("print, wrapped", 3, "V0 wide"), ("print, wrapped", 3, "0w wide"),
        ("print, shortened", 2, "V0 wide"), ("print, shortened", 1, "w0 tall"),
        ("to_csv, no index", 3, "0- fractions"), ("to_json", 5, "ww finite"),
        ("to_json", 3, "w0 finite"), ("to_json, records", 4, "w- finite"),
        ("to_json, split", 3, "ww finite"), ("to_json, values", 3, "-- finite"),
        ("crosstab", 5, "ww counts"), ("crosstab", 4, "00 counts"),
        ("crosstab to_csv", 3, "ww counts"), ("crosstab to_csv", 3, "00 counts"),
        ("pivot", 6, "ww"), ("pivot", 4, "1y"), ("pivot to_csv", 4, "ww"),
        ("pivot to_csv", 4, "1y fractions"), ("pivot, two levels", 3, "1y fractions"),
        ("pivot to_csv, two levels", 3, "1y fractions")],
}


def names_of(dice: random.Random, sign: str, count: int) -> Names:
    if sign == "-":
        return None
    if sign == "w":
        awkward = [name for name in AWKWARD if "\n" not in name]
        return make_names(dice, count, PLAIN + dice.choice([[], awkward]))
    prefix, first = {"0": ("", 0), "1": ("", 1), "y": ("", 2019), "V": ("V", 1)}[sign]
    return [f"{prefix}{first + index}" for index in range(count)]


def make_table(dice: random.Random, kind: str, index: int) -> Table:
    signs, *traits = kind.split()
    width, height = dice.randint(2, 4), dice.randint(2, 4)
    if not {"counts", "triangle", "fractions", "counting"} & set(traits):
        # Every writer with tables enough gets one row, one column and one cell.
        width, height = {1: (width, 1), 2: (1, height), 6: (1, 1)}.get(index, (width, height))
    width = 22 if "wide" in traits else 1 if "column" in traits else width
    height = 12 if "tall" in traits else 1 if "row" in traits else height
    height = min(height, 2) if "wide" in traits else 4 if "counting" in traits else height
    oddities = pick_oddities(dice)
    if "finite" in traits:  # the writer turns an infinity into null
        oddities = oddities[:1]
    digits = dice.randint(1, 2) if "fractions" in traits else dice.randrange(4)
    table = Table(make_values(dice, width, height, digits, oddities),
                  names_of(dice, signs[0], width), names_of(dice, signs[1], height))
    if "counting" in traits:  # data that could be row numbers
        for y, row in enumerate(table.values):
            row[0] = y + 1
    if "counts" in traits:  # every name occurs, or it would be left out
        table.values = [[dice.randint(x * y == 0, 12) for x in range(width)] for y in range(height)]
    if "triangle" in traits:  # distances, from all but the last to all but the first
        names = names_of(dice, signs[0], width + 1) or []
        table = Table([[round(dice.uniform(1, 200), digits % 3) if x <= y else None
                        for x in range(width)] for y in range(width)], names[:-1], names[1:])
    if "blank" in traits or "fractions" in traits:
        fill_blanks(table)
    return table


def request(writer: str, table: Table) -> str:
    def spell(value: Optional[float]) -> str:
        return "NaN" if value is None else str(value).replace("inf", "Inf")

    values = ";".join(" ".join(map(spell, row)) for row in table.values)
    return "\n".join([writer, values, "\t".join(table.columns or []), "\t".join(table.rows or []),
                      ""])


def serve(version: str, write: Callable[[str, Table], str]) -> None:
    """The other end of `request`, for the scripts in Python."""
    def parse(word: str) -> Optional[float]:
        return None if math.isnan(float(word)) else json.loads(word.replace("Inf", "1e999"))

    print(version, end="\f")
    lines = iter(sys.stdin.read().splitlines())
    for writer, numbers, columns, rows in zip(lines, lines, lines, lines):
        values: Values = [list(map(parse, row.split())) for row in numbers.split(";")]
        table = Table(values, columns.split("\t") if columns else None,
                      rows.split("\t") if rows else None)
        print(write(writer, table), end="\f")


def make_fixture(program: str) -> None:
    tables = [(writer, make_table(random.Random(f"{program} {writer} {kind} {index}"), kind, index))
              for writer, count, kind in WRITERS[program] for index in range(count)]
    output = subprocess.run(COMMANDS[program], cwd=HERE.parent, check=True, stdout=subprocess.PIPE,
                            input="".join(request(*each) for each in tables).encode()).stdout
    version, *texts = output.decode().split("\f")[:-1]
    records: list[dict[str, Any]] = [{"version": version}]
    for (writer, table), text in zip(tables, texts, strict=True):
        records.append({"writer": writer, "text": text, **table.truth()})
        if "two levels" in writer:  # no one way to join them is the true one
            del records[-1]["column_names"]
    lines = (json.dumps(record, ensure_ascii=False, separators=(",", ":")) for record in records)
    (HERE / f"{program}.jsonl").write_text(
        "".join(line.replace("Infinity", "1e999") + "\n" for line in lines), "utf-8")


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        make_fixture(argument)
