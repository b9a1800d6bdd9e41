"""Seeded tables, written by the real writers, come back equal or are refused with good advice.

Usage: round_trip.py GRIDGLOW [COUNT]. Python's writers make COUNT tables as the test runs. What
other programs wrote is in writers/*.jsonl; see writers/make_fixtures.py.
"""

import collections
import csv
import functools
import io
import json
import math
import random
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterator

from writers.tables import is_word

OPTION = (r"--(?:headers (?:none|top|left|both)|separator (?:comma|semicolon|tab|space|none)"
          r"|decimal (?:point|comma)|lines \d[-\d]*)")
# Of the live writers' tables, or a reader that refused whatever it may would pass.
MOST_REFUSED = 0.25
Reading = dict[str, Any]


@dataclass
class Case:
    writer: str
    place: str
    text: str
    truth: Reading
    is_plain: bool = False


def live_cases(count: int) -> Iterator[Case]:
    try:
        from writers import live
    except ImportError as missing:
        print(f"skipped the live writers: {missing}")
        return
    for seed in range(count):
        dice = random.Random(seed)
        is_awkward = dice.random() < 0.8
        table = live.make_table(dice, is_awkward)
        name = list(live.WRITERS)[seed % len(live.WRITERS)]
        text = live.WRITERS[name](dice, table)
        yield Case(f"python: {name}", f"seed {seed}", text, table.truth(), not is_awkward)


def kept_cases() -> Iterator[Case]:
    for program in ("r", "julia", "octave", "polars", "pandas"):
        path = Path(__file__).parent / "writers" / f"{program}.jsonl"
        for number, line in enumerate(path.read_text("utf-8").splitlines()[1:], 2):
            record = json.loads(line)
            yield Case(f"{program}: {record.pop('writer')}", f"{path.name}:{number}",
                       record.pop("text"), record)


def is_ordinary_csv(case: Case) -> bool:
    """A header of words over numbers, perhaps with a column of words, that has one reading."""
    columns, rows = case.truth.get("column_names"), case.truth["row_names"] or []
    if not columns or not all(map(is_word, columns + rows)):
        return False
    first = [row[0] for row in case.truth["values"]]
    if len(first) >= 3 and isinstance(first[0], int) and all(
            value == first[0] + y for y, value in enumerate(first)):
        return False
    width = len(columns) + bool(rows)
    # Where commas do not separate, 1.234 and 1,234 may be thousands.
    is_clear = width > 1 and not re.search(r"\d[.,]\d{3}\b", case.text)
    for separator in ",;\t" if is_clear else ",":
        lines = list(csv.reader(io.StringIO(case.text), delimiter=separator))
        if (len(lines) == len(first) + 1 and all(len(line) == width for line in lines)
                and columns in (lines[0][-len(columns):], lines[0][:len(columns)])):
            return True
    return False


def is_same(found: Any, true: Any) -> bool:
    if isinstance(found, list) and isinstance(true, list):
        return len(found) == len(true) and all(map(is_same, found, true))
    if isinstance(found, (int, float)) and isinstance(true, (int, float)):
        return math.isclose(found, true, rel_tol=1e-14)  # a scale factor costs a rounding
    if isinstance(found, list) and true is None:  # R's stand-ins for names
        return any(found == [form % (at + 1) for at in range(len(found))]
                   for form in ("[,%d]", "[%d,]"))
    return bool(found == true)


def is_true(found: Reading, case: Case) -> bool:
    return all(is_same(found[key], true) for key, true in case.truth.items())


@functools.lru_cache(maxsize=64)
def read(text: str, options: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(
        [sys.argv[1], "render", "--view", "heat", "-f", "json", *options.split()],
        input=text.encode(), capture_output=True)


def advice(done: subprocess.CompletedProcess[bytes]) -> list[str]:
    """Options that stand side by side are one piece of advice."""
    return re.findall(f"{OPTION}(?: {OPTION})*", done.stderr.decode())


def readings(text: str, options: str, refusals: int = 2) -> list[Reading]:
    """Where the options lead, if the advice of so many further refusals is followed too."""
    done = read(text, options)
    if done.returncode == 0:
        return [json.loads(done.stdout)]
    if done.returncode != 1 or refusals == 0:
        return []
    return [found for more in advice(done)
            for found in readings(text, f"{options} {more}", refusals - 1)]


def find_fault(case: Case) -> str:
    done = read(case.text, "")
    if done.returncode == 0:
        found = json.loads(done.stdout)
        return "" if is_true(found, case) else f"misread as { {k: found[k] for k in case.truth} }"
    if done.returncode != 1 or not done.stderr.strip():
        return f"exit {done.returncode}, where a refusal is exit 1 with a message"
    if case.is_plain or is_ordinary_csv(case):
        return "an ordinary table is refused"
    reached = {options: readings(case.text, options) for options in advice(done)}
    for options, tables in reached.items():
        if not tables:
            return f"the advice {options} does not work"
    if re.search("--(headers|separator|decimal)", "".join(reached)) and not any(
            is_true(found, case) for tables in reached.values() for found in tables):
        return "no advice leads to the true table"
    return ""


def main() -> bool:
    cases = [*live_cases(int(sys.argv[2]) if len(sys.argv) > 2 else 900), *kept_cases()]
    total, refused, faults = (collections.Counter[str]() for _ in range(3))
    for case in cases:
        done = read(case.text, "")
        fault = find_fault(case)
        if fault:
            print(f"== {case.place}, {case.writer}: {fault}\ntruth: {case.truth}\n"
                  f"{case.text}\n{done.stderr.decode()}")
        for key in (case.writer, case.writer.split(":")[0], "all"):
            total[key] += 1
            refused[key] += done.returncode != 0
            faults[key] += bool(fault)
    print(f"{'writer':36} tables refused faults")
    for key in sorted(total, key=lambda key: (key == "all", key)):
        print(f"{key:36} {total[key]:6} {refused[key] / total[key]:7.1%} {faults[key]:6}")
    is_too_shy = refused["python"] > MOST_REFUSED * total["python"]
    if is_too_shy:
        print(f"more than {MOST_REFUSED:.0%} of Python's tables are refused")
    return not faults["all"] and not is_too_shy


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
