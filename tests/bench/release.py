"""gridglow against its release 1.1."""

import statistics
import sys
from pathlib import Path

from measure import Contender, Cost, compare, gridglow

HALL = Path(__file__).resolve().parents[2] / "samples/room/hall.txt"
FILES = Path("now.out"), Path("then.out")
MOST_FILE_GROWTH = 1.05
LIGHT = "room --random auto --view light --size 3840x2160 --png"

# A name, the arguments, the target and the rounds.
JOBS = [
    ("glow, 3840×2160", "room --random 96x54 --seed 1 --view glow --size 3840x2160 --png", 0.6, 9),
    ("light, 3840×2160", f"{LIGHT} --seed 1", 0.6, 9),
    ("`crystal --png`", "crystal --seed 1 --png", 0.7, 9),
    ("a 7×5 in card of 200 crystals", "crystal --seed 1 --scatter 200 --size 7x5in --png", 0.7, 5),
    ("hall.txt's rays as APNG", "room hall.txt --animate", 0.7, 5),
    ("hall.txt's glow as APNG", "room hall.txt --animate --view glow", 0.7, 5),
    ("`crystal 300 --habit plate`", "crystal 300 --habit plate", 0.5, 3),
    ("`snowflake 2500 --png`", "snowflake 2500 --png", 1.1, 5),
    ("`snowflake 10000 --show`", "snowflake 10000 --show", 1.1, 51),
    ("`step`", "step step.txt --seed 1", 1.1, 501),
]


def now_and_then(now: str, then: str, rounds: int) -> list[Cost]:
    old = ["1.1/build/src/gridglow", "-q", *then.split()]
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


def glass() -> bool:
    """1.1 has no glass, so each seed's room of glass is set against its lantern."""
    pairs = [now_and_then(f"{LIGHT} --seed {seed} --layout optics",
                          f"{LIGHT} --seed {seed} --layout lantern", 1) for seed in range(1, 21)]
    lantern = statistics.median(then.seconds for _, then in pairs)
    ratios = [now.seconds / lantern for now, _ in pairs]
    rows = [("Time at the median seed, in lanterns", statistics.median(ratios), 8),
            ("Time at the worst seed, in lanterns", max(ratios), 20),
            ("Most memory, MiB", max(now.mebibytes for now, _ in pairs), 200)]
    print(f"\n| Glass, where a lantern takes {lantern * 1e3:.0f} ms | Measured | Target |")
    print("|---|---|---|")
    for name, measured, target in rows:
        print(f"| {name} | {measured:.1f} | {target}{'' if measured <= target else ', missed'} |")
    return all(measured <= target for _, measured, target in rows)


def main() -> bool:
    Path("hall.txt").write_bytes(HALL.read_bytes())
    Path("step.txt").write_text("3\n#..\n.@#\n#.#\n")
    return all([same_jobs(), glass()])


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
