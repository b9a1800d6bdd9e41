"""gridglow against its release 1.0. A job that 1.0 lacks is set against 1.0's 4K glow."""

import sys
from pathlib import Path

from measure import Contender, compare, gridglow

HALL = Path(__file__).resolve().parents[2] / "samples/room/hall.txt"
GLOW = "room --random 96x54 --seed 1 --view glow --size 3840x2160 --png"
CARD = "crystal --seed 1 --scatter 200 --size 7x5in --png"

# A name, the arguments, whether 1.0 has the job, the target and the rounds.
JOBS = [
    ("glow, 3840×2160", GLOW, True, 0.4, 9),
    ("light, 3840×2160", "room --random auto --seed 1 --view light --size 3840x2160 --png",
     False, 1.5, 9),
    ("`crystal --png`", "crystal --seed 1 --png", False, 0.5, 9),
    ("a 7×5 in card of 200 crystals", CARD, False, 3, 5),
    ("`snowflake 2500 --png`", "snowflake 2500 --png", True, 0.3, 5),
    ("`snowflake 10000 --show`", "snowflake 10000 --show", True, 0.01, 1),
    ("hall.txt's rays as APNG", "room hall.txt --animate", True, 0.25, 5),
    ("hall.txt's glow as APNG", "room hall.txt --animate --view glow", True, 0.12, 1),
    ("`step`", "step step.txt --seed 1", True, 1.3, 501),
]


def main() -> bool:
    Path("hall.txt").write_bytes(HALL.read_bytes())
    Path("step.txt").write_text("3\n#..\n.@#\n#.#\n")
    files = Path("now.out"), Path("then.out")
    all_met = True
    print("| Job | Time, ms | Ratio | Memory, MiB | File, kB |\n|---|---|---|---|---|")
    for name, line, is_old, target, rounds in JOBS:
        old = ["old/build/src/gridglow", "-q", *(line if is_old else GLOW).split()]
        now, then = compare(
            [Contender([gridglow(f"{line} -q")], files[0]), Contender([old], files[1])], rounds)
        ratio = now.seconds / then.seconds
        all_met &= ratio <= target
        sizes = " / ".join(f"{file.stat().st_size / 1000:.0f}" for file in files[:1 + is_old])
        print(f"| {name}{'' if is_old else ' †'} "
              f"| {now.seconds * 1e3:.1f} / {then.seconds * 1e3:.1f} "
              f"| {ratio:.2g}{'' if ratio <= target else f' MISSED {target}'} "
              f"| {now.mebibytes:.1f} / {then.mebibytes:.1f} | {sizes} |", flush=True)
    return all_met


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
