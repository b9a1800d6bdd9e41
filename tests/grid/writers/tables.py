"""Seeded tables, less those whose text would be rightly read as some other table."""

import math
import random
from dataclasses import dataclass
from typing import Any, Optional

PLAIN = ["north", "Oslo", "b", "x1", "weight", "Zoë", "Q", "dose", "k2", "rain", "EU", "total"]
AWKWARD = ["a,b", 'say "hi"', "t=[0, 1]", "[1, 2]", "(0, 5]", "[m]", "two words", "New York City",
           "Jan\n2024", "NA", "None", "2020", "7", "1.5", "a;b", "50%", "#3", "it's", "-", "Lake 2",
           '"q"', "x|y", "a, b, c", "1,5", "$5", "True"]
Names = Optional[list[str]]
Values = list[list[Optional[float]]]


@dataclass
class Table:
    values: Values
    columns: Names
    rows: Names

    def truth(self) -> dict[str, Any]:
        """By the keys of gridglow's JSON."""
        return {"values": self.values, "column_names": self.columns, "row_names": self.rows}


def is_word(name: str) -> bool:
    return name in PLAIN or name in ("a,b", "two words", "New York City", 'say "hi"', "t=[0, 1]")


def make_names(dice: random.Random, count: int, stock: list[str]) -> list[str]:
    """A word follows the first name, since one word before numbers is a pivot table's corner."""
    while True:
        names = dice.sample(stock, count)
        if any(map(is_word, names[1:] or names)):
            return names


def make_values(dice: random.Random, width: int, height: int, digits: int,
                oddities: list[Optional[float]]) -> Values:
    """Five significant digits at most, which no writer rounds."""
    def value() -> Optional[float]:
        if oddities and dice.random() < 0.25:
            return dice.choice(oddities)
        number = round(dice.uniform(-9, 9) if digits == 3 else dice.uniform(-50, 200), digits)
        return number if digits else int(number)

    values = [[value() for _ in range(width)] for _ in range(height)]
    # A column of three-digit numbers would be a block of digits.
    values[-1][-1] = [12, 12.5, 12.25, 1.125][digits]
    return values


def pick_oddities(dice: random.Random) -> list[Optional[float]]:
    choices: list[list[Optional[float]]] = [[], [], [None], [None, math.inf, -math.inf]]
    return dice.choice(choices)


def fill_blanks(table: Table) -> None:
    """For writers that leave a gap empty. An empty corner means that there are headers, and an
    empty row or column without a name is no part of the table."""
    values = table.values
    if not table.columns and not table.rows and values[0][0] is None:
        values[0][0] = -3
    for row in values:
        if not table.rows and all(value is None for value in row):
            row[0] = -4
    for x in range(len(values[0])):
        if not table.columns and all(row[x] is None for row in values):
            values[0][x] = -5
