"""`room --solve all` beside scipy's milp (HiGHS), which gets the matrix and ten seconds."""

import json
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import numpy
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import lil_matrix

from measure import gridglow

SIZES = ["12x9", "16x11", "20x13", "24x13", "30x15", "48x27", "96x54"]
LAYOUTS = ["scatter", "lantern", "temple", "dungeon"]
SMALL = 250


@dataclass
class Answer:
    candles: int
    is_proven: bool
    seconds: float


def make_room(size: str, layout: str) -> list[str]:
    printed = subprocess.check_output(gridglow(f"room --random {size} --layout {layout} --seed 1"))
    Path("room.txt").write_bytes(printed.replace(b"C", b" ").replace(b"@", b" "))
    return Path("room.txt").read_text().splitlines()


def cells_lit_from(rows: list[str], start: tuple[int, int]) -> set[tuple[int, int]]:
    lit = {start}
    for dx, dy in ((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy):
        x, y = start[0] + dx, start[1] + dy
        while (x, y) != start and 0 <= y < len(rows) and 0 <= x < len(rows[y]):
            turns = ({"|": (-dx, dy), "-": (dx, -dy)} if dx and dy else
                     {"/": (-dy, -dx), "\\": (dy, dx)})
            if rows[y][x] == " ":
                lit.add((x, y))
            elif rows[y][x] in turns:
                dx, dy = turns[rows[y][x]]
            else:
                break
            x, y = x + dx, y + dy
    return lit


def ask_highs(rows: list[str], floor: list[tuple[int, int]]) -> Answer:
    index = {cell: number for number, cell in enumerate(floor)}
    matrix = lil_matrix((len(floor), len(floor)))
    for cell, number in index.items():
        matrix[number, [index[lit] for lit in cells_lit_from(rows, cell)]] = 1
    constraint = LinearConstraint(matrix.tocsc(), 1)
    start = time.perf_counter()
    found = milp(numpy.ones(len(floor)), constraints=constraint, integrality=1,
                 bounds=Bounds(0, 1), options={"time_limit": 10})
    return Answer(round(found.fun or len(floor)), found.status == 0, time.perf_counter() - start)


def ask_gridglow(rows: list[str], floor: list[tuple[int, int]]) -> Answer:
    start = time.perf_counter()
    found = json.loads(subprocess.check_output(gridglow("room room.txt --solve all -q -f json")))
    seconds = time.perf_counter() - start
    assert {lit for x, y in found["added"] for lit in cells_lit_from(rows, (x, y))} == set(floor)
    return Answer(len(found["added"]), found["proven"], seconds)


def main() -> bool:
    small: list[tuple[Answer, Answer]] = []
    large: list[tuple[Answer, Answer]] = []
    print("| Room | Floor | Candles | Time, ms |\n|---|---|---|---|")
    for size in SIZES:
        for layout in LAYOUTS:
            rows = make_room(size, layout)
            floor = [(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c == " "]
            pair = ask_gridglow(rows, floor), ask_highs(rows, floor)
            assert not pair[0].is_proven or pair[0].candles <= pair[1].candles
            (small if len(floor) <= SMALL else large).append(pair)
            candles = " / ".join(f"{own.candles}{'' if own.is_proven else '?'}" for own in pair)
            times = " / ".join(f"{own.seconds * 1e3:.0f}" for own in pair)
            print(f"| {size} {layout} | {len(floor)} | {candles} | {times} |", flush=True)
    ratio = statistics.median(ours.seconds / peer.seconds for ours, peer in small)
    for name, pairs in ((f"Up to {SMALL} cells", small), ("Larger", large)):
        proofs = [sum(pair[side].is_proven for pair in pairs) for side in (0, 1)]
        print(f"{name}: of {len(pairs)}, gridglow proves {proofs[0]} and milp {proofs[1]}")
    targets = {
        f"The median ratio up to {SMALL} cells, {ratio:.4f}, is under 0.02": ratio <= 0.02,
        f"Every room up to {SMALL} cells is proven": all(ours.is_proven for ours, _ in small),
        "Never more candles": all(ours.candles <= peer.candles for ours, peer in small + large),
    }
    for target, is_met in targets.items():
        print(f"{target}: {'yes' if is_met else 'MISSED'}")
    return all(targets.values())


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
