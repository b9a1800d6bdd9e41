"""Whether time and memory follow the size of the job, and the costs of the largest jobs."""

import random
import sys
from pathlib import Path

from measure import Contender, compare, gridglow, make, write_table

MOST_GROWTH = 12


def write_inputs() -> None:
    """Each input comes as NAME-1.txt and, with ten times the cells, moves or candles, NAME-10."""
    dice = random.Random(1)
    write_table("table.csv", 2000)
    for scale, side in ((1, 316), (10, 1000)):
        make(f"room --random {side}x{side} --seed 1 --candle-count {side // 79} "
             f"--mirror-density 0.0006 -o room-{scale}.txt")
        make(f"room --random {side}x{side} --seed 1 --candle-count {side * side // 8} "
             f"--mirror-density 0.1 -o dense-{scale}.txt")
        make(f"room --random 1000x1000 --seed 1 --candle-count {1000 * scale} "
             f"-o candles-{scale}.txt")
        rows = ["".join(dice.choices("....#", k=side)) for _ in range(side)]
        Path(f"map-{scale}.txt").write_text("\n".join(rows))
        write_table(f"table-{scale}.csv", side)
        maze = ("".join("#" if (x % 2 + y % 2 == 0 or x % (2 * side) * (y % (2 * side)) == 0
                                or (x + y) % 2 and dice.random() < 0.5) else " "
                        for x in range(2 * side + 1)) for y in range(2 * side + 1))
        Path(f"maze-{scale}.txt").write_text("\n".join(maze))
        frames = ("\n".join("".join(dice.choices("....#", k=30)) for _ in range(20))
                  for _ in range(300 * scale))
        Path(f"frames-{scale}.txt").write_text("\n\n".join(frames))
        rows = ["".join(dice.choices("....#", k=100)) for _ in range(100)]
        moves = "".join(dice.choices("12346789", k=1_000_000 * scale))
        Path(f"moves-{scale}.txt").write_text("\n".join([moves, *rows]))


def labels(count: int) -> str:
    return " ".join(f"--label {7 * i % 316},{i * i % 316}=L{i}" for i in range(count))


def growth_cases() -> list[tuple[str, list[str]]]:
    def both(name: str, template: str) -> tuple[str, list[str]]:
        return name, [template.format(scale=1, level=79, panels=40, labels=labels(100)),
                      template.format(scale=10, level=250, panels=400, labels=labels(1000))]

    png = "--png --cell-size 3"
    text = "render map-{scale}.txt"
    walk = "walk map-{scale}.txt --from 5,5 --moves 6322 --seed 1"
    cases = [both(f"room, {form}", "room room-{scale}.txt " + options) for form, options in (
        ("ASCII", ""), ("JSON", "-f json"), ("SVG", "-f svg"), ("rays", png),
        ("heat", f"{png} --view heat"), ("glow", f"{png} --view glow"),
        ("light", f"{png} --view light"), ("cells", f"{png} --view cells"))]
    for view in ("rays", "glow"):
        cases.append(both(f"room with a candle in every eighth cell, {view}",
                          "room dense-{scale}.txt " + f"{png} --view {view}"))
    cases += [
        both("room, ten times the candles", "room candles-{scale}.txt " + png),
        both("walk, ten times the map, trail", f"{walk} {png}"),
        both("walk, to ten million moves, ASCII", "walk moves-{scale}.txt --from 5,5 --seed 1"),
        both("walk, to ten million moves, trail", "walk moves-{scale}.txt --from 5,5 --png"),
        both("snowfall, to 10,000 flakes", "crystal 50 --seed 1 --scatter {scale}000 --png"),
        both("render, a table", "render table-{scale}.csv --view heat " + png),
        both("panels, to 400", "room --random 20x12 --seed 1-{panels} --png --cell-size 8"),
        both("frames, to 3000", "render frames-{scale}.txt --split --animate --cell-size 4"),
        both("labels, to 1000", "render map-1.txt --png --cell-size 6 {labels}"),
        both("render, a table with contours",
             "render table-{scale}.csv --view heat " + f"{png} --contours 10"),
        both("render, two layers", f"{text} {png} " + "--layer outline=map-{scale}.txt "
             "--layer hatch=map-{scale}.txt"),
        both("render, hexagons", "render table-{scale}.csv --shape hex " + png),
        both("render, walls", "render table-{scale}.csv --layer walls=maze-{scale}.txt " + png),
        both("render, a board", f"{text} {png} --boxes 3x3 --checker tan"),
        both("render, tiles", f"{text} {png}"),
        both("render, text", f"{text} --view text --png --cell-size 6"),
    ]
    flake = "snowflake {level} "
    return cases + [both(f"snowflake, {form}", flake + options) for form, options in (
        ("ASCII", ""), ("growth", png), ("dots", f"{png} --shape dot"),
        ("lace", f"{png} --shape lace"), ("overlap", f"{png} --view overlap"),
        ("another stamp", f"{png} --stamp weave"), ("cells", f"{png} --view cells"))]


def main() -> bool:
    write_inputs()
    all_met = True
    print("| Ten times the job | Time, ms | Times as long | Memory, MiB | Times as much |")
    print("|---|---|---|---|---|")
    for name, commands in growth_cases():
        small, large = compare([Contender([gridglow(f"{line} -q")]) for line in commands], 3)
        slower, larger = large.seconds / small.seconds, large.mebibytes / small.mebibytes
        is_met = max(slower, larger) <= MOST_GROWTH
        all_met &= is_met
        print(f"| {name} | {small.seconds * 1e3:.0f} to {large.seconds * 1e3:.0f} "
              f"| {slower:.1f}{'' if is_met else ' MISSED'} "
              f"| {small.mebibytes:.0f} to {large.mebibytes:.0f} | {larger:.1f} |", flush=True)

    print("\n| Job | Time, ms | Memory, MiB |\n|---|---|---|")
    for line, most_mebibytes in (
        ("snowflake 10000", 16),
        ("snowflake 10000 --png", 16),
        ("snowflake 10000 --png --view cells", 16),
        ("snowflake 100000000 --crop 200000000,200000000,80,40", 16),
        ("room --random auto --seed 23 --view light --size 3840x2160 --png", 32),
        ("crystal --seed 1 --size 420x594mm --png", 32),
        ("render table.csv --view heat --png", 128),
        ("crystal 800 --habit fern", 64),
    ):
        cost, = compare([Contender([gridglow(f"{line} -q")])], 1)
        is_met = cost.mebibytes <= most_mebibytes
        all_met &= is_met
        print(f"| `{line}` | {cost.seconds * 1e3:.0f} "
              f"| {cost.mebibytes:.1f}{'' if is_met else ' MISSED'} |", flush=True)
    return all_met


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
