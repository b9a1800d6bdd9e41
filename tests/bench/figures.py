"""What a figure file costs beside its command, and --each beside separate processes."""

import os
import sys
from pathlib import Path

from measure import Contender, compare, gridglow, make, write_table

HALL = Path(__file__).resolve().parents[2] / "samples/room/hall.txt"


def cases() -> list[tuple[str, Contender, Contender, float, int]]:
    """A name, the two contenders, the target and the rounds."""
    Path("hall.txt").write_bytes(HALL.read_bytes())
    write_table("table.csv", 1000)
    found = []
    for index, (name, line, form, rounds) in enumerate((
        ("hall.txt as ASCII", "room hall.txt", "ascii", 501),
        ("hall.txt as PNG", "room hall.txt --title Hall", "png", 51),
        ("a 4K light", "room --random auto --seed 1 --view light --size 3840x2160", "png", 9),
        ("a 1000×1000 table", "render table.csv --view heat", "png", 15),
    )):
        make(f"{line} -q -o saved-{index}.glow")
        found.append((f"`draw`: {name}",
                      Contender([gridglow(f"draw saved-{index}.glow -f {form}")]),
                      Contender([gridglow(f"{line} -q -f {form}")]), 1.1, rounds))
    heat = "render table.csv --view heat --png"
    found.append(("`--contours 10` on a 1000×1000 table of noise",
                  Contender([gridglow(f"{heat} --contours 10")]),
                  Contender([gridglow(heat)]), 2, 15))
    Path("small").mkdir(exist_ok=True)
    make("room --random 12x7 --seed 1-100 --cell-size 24 --each -o small/{}.glow")
    for form in ("svg", "png"):
        each = f"gridglow draw small/*.glow --each -o 'small/{{}}.{form}'"
        apart = f"for f in small/*.glow; do gridglow draw $f -o ${{f%.glow}}.{form}; done"
        found.append((f"`--each`: 100 small figures as {form.upper()}",
                      Contender([["sh", "-c", each]]), Contender([["sh", "-c", apart]]), 0.5, 9))
    return found


def site_cost() -> float:
    """The seconds that fifty small figures add to a MkDocs build."""
    os.environ["PYTHONPATH"] = str(HALL.parents[2] / "src/plugins")
    Path("pages").mkdir(exist_ok=True)
    Path("pages/index.md").write_text("".join(
        f"```gridglow room\nrandom 12x7\nseed {seed}\n```\n\n" for seed in range(50)))
    for name, extensions in (("with", "gridglow.markdown"), ("without", "")):
        Path(f"{name}.yml").write_text(
            f"site_name: a\ndocs_dir: pages\nmarkdown_extensions: [{extensions}]\n")
    first, second = compare([Contender([["mkdocs", "build", "-q", "-f", f"{name}.yml"]])
                             for name in ("with", "without")], 3)
    return first.seconds - second.seconds


def main() -> bool:
    added = site_cost()
    all_met = added < 2
    print(f"Fifty figures add {added:.2f} s to a MkDocs build{'' if all_met else ' MISSED'}\n")
    print("| Job | Time, ms | Ratio |\n|---|---|---|")
    for name, ours, other, target, rounds in cases():
        first, second = compare([ours, other], rounds)
        ratio = first.seconds / second.seconds
        all_met &= ratio <= target
        print(f"| {name} | {first.seconds * 1e3:.1f} / {second.seconds * 1e3:.1f} "
              f"| {ratio:.2f}{'' if ratio <= target else f' MISSED {target}'} |", flush=True)
    return all_met


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
