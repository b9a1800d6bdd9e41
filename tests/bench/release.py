"""gridglow against its release 1.2."""

import statistics
import subprocess
import sys
from pathlib import Path

from measure import Contender, Cost, compare, gridglow, write_table

SAMPLES = Path(__file__).resolve().parents[2] / "samples"
FILES = Path("now.out"), Path("then.out")
MOST_FILE_GROWTH = 1.05
PRISM = "draw prism.glow --threads 1 --png --size"
ROOM = "room --random auto --size 3840x2160 --png"

# A name, the arguments, the target and the rounds.
JOBS = [
    ("The prism at 640×360, on one thread", f"{PRISM} 640x360", 0.45, 31),
    ("The same at 320×180", f"{PRISM} 320x180", 0.3, 31),
    ("`crystal --png`", "crystal --seed 1 --png", 0.8, 15),
    ("A 7×5 in card of 200 crystals", "crystal --seed 1 --scatter 200 --size 7x5in --png", 0.8, 9),
    ("A 1000×1000 CSV as heat", "render table.csv --view heat --png", 0.7, 21),
    ("80,000 named columns as heat", "render wide.csv --view heat --png", 0.05, 1),
    ("Glow, 3840×2160", "room --random 96x54 --seed 1 --view glow --size 3840x2160 --png", 1.05, 9),
    ("Light, 3840×2160", f"{ROOM} --view light --seed 1", 1.05, 9),
    ("hall.txt's rays as APNG", "room hall.txt --animate", 1.05, 9),
    ("hall.txt's glow as APNG", "room hall.txt --animate --view glow", 1.05, 3),
    ("`crystal 300 --habit plate`", "crystal 300 --habit plate", 1.05, 1),
    ("`snowflake 2500 --png`", "snowflake 2500 --png", 1.05, 9),
    ("`snowflake 10000 --show`", "snowflake 10000 --show", 1.05, 51),
    ("`step`", "step step.txt --seed 1", 1.05, 501),
]


def now_and_then(now: str, then: str, rounds: int) -> list[Cost]:
    old = ["1.2/build/src/gridglow", "-q", *then.split()]
    return compare([Contender([gridglow(f"{now} -q")], FILES[0]), Contender([old], FILES[1])],
                   rounds)


def same_jobs() -> bool:
    all_met = True
    print("| Job | Time, ms | Ratio | Target | Memory, MiB | File, kB |")
    print("|---|---|---|---|---|---|")
    for name, line, target, rounds in JOBS:
        now, then = now_and_then(line, line, rounds)
        ratio = now.seconds / then.seconds
        sizes = [file.stat().st_size / 1000 for file in FILES]
        is_small = sizes[0] <= sizes[1] * MOST_FILE_GROWTH
        all_met &= ratio <= target and is_small
        is_text = not any(word in line for word in ("--png", "--animate", "--show"))
        assert not is_text or FILES[0].read_bytes() == FILES[1].read_bytes(), f"{name} differs"
        print(f"| {name} | {now.seconds * 1e3:.1f} / {then.seconds * 1e3:.1f} | {ratio:.2f} "
              f"| {target}{'' if ratio <= target else ', missed'} "
              f"| {now.mebibytes:.1f} / {then.mebibytes:.1f} "
              f"| {sizes[0]:.0f} / {sizes[1]:.0f}{'' if is_small else ', missed'} |", flush=True)
    return all_met


def optics_rows() -> list[tuple[str, float, float]]:
    """Each seed of glass against itself, and posters against the slowest of them in 1.2."""
    lines = [f"{ROOM} --layout optics --seed {seed}" for seed in range(1, 13)]
    now, then = ([cost.seconds for cost in side]
                 for side in zip(*(now_and_then(line, line, 3) for line in lines)))
    poster = f"{ROOM} --layout words --text WINTER -q --seed"
    posters = compare([Contender([gridglow(f"{poster} {seed}")]) for seed in range(9)], 1)
    return [
        ("`--layout optics` at 4K, the median of seeds 1 to 12",
         statistics.median(now) / statistics.median(then), 0.6),
        ("The same, the worst", max(now) / max(then), 0.5),
        ("The slowest 4K poster of six letters, against that worst of 1.2",
         max(cost.seconds for cost in posters) / max(then), 1),
        ("The most memory that such a poster takes, in MiB",
         max(cost.mebibytes for cost in posters), 200),
    ]


def draft_rows() -> list[tuple[str, float, float]]:
    then = now_and_then(f"{PRISM} 640x360", f"{PRISM} 640x360", 9)[1]
    seconds, level, _, finished_level = map(
        float, subprocess.check_output(["./draft", "prism.glow"]).split())
    return [("A draft of the prism, against 1.2's finished picture", seconds / then.seconds, 0.2),
            ("How far its brightness is from the finished picture's",
             abs(level / finished_level - 1), 0.02)]


def backlit_rows() -> list[tuple[str, float, float]]:
    rows = []
    for size in ("1000x1000", "420x594mm"):
        backlit, ice = compare([
            Contender([gridglow(f"crystal --seed 1 --view {view} --size {size} --png -q")])
            for view in ("backlit", "ice")], 5)
        rows.append((f"`backlit` against `ice`, at {size}", backlit.seconds / ice.seconds, 1.5))
    return rows


def other_jobs() -> bool:
    rows = optics_rows() + draft_rows() + backlit_rows()
    print("\n| Job | Measured | Target |\n|---|---|---|")
    for name, measured, target in rows:
        print(f"| {name} | {measured:.2f} | {target}{'' if measured <= target else ', missed'} |")
    return all(measured <= target for _, measured, target in rows)


def main() -> bool:
    for sample in ("room/hall.txt", "optics/prism.glow"):
        Path(Path(sample).name).write_bytes((SAMPLES / sample).read_bytes())
    Path("step.txt").write_text("3\n#..\n.@#\n#.#\n")
    write_table("table.csv", 1000)
    rows = [[f"gene_{x}" for x in range(80_000)]]
    rows += [[str(x * y % 7) for x in range(80_000)] for y in (1, 2, 3)]
    Path("wide.csv").write_text("\n".join(",".join(row) for row in rows))
    return all([same_jobs(), other_jobs()])


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
