"""gridglow against the fastest other tool for each job.

A peer is handed the finished grid, in the form that it reads fastest; gridglow's time includes
reading and solving.
"""

import re
import struct
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Iterator, Optional

from PIL import Image

from measure import Contender, Pipeline, compare, gridglow, in_python, make, write_table

Image.MAX_IMAGE_PIXELS = None
OURS = Path("ours.png")
THEIRS = Path("theirs.png")


@dataclass
class Job:
    name: str
    peer: str
    ours: Pipeline
    theirs: Contender
    time_target: float
    size_target: Optional[float] = None
    same_pixels: Optional[Callable[[], bool]] = None
    rounds: int = 9


def same_in_black_and_white() -> bool:
    with Image.open(OURS) as ours, Image.open(THEIRS) as theirs:
        return bool(ours.convert("L").tobytes() == theirs.convert("L").tobytes())


def same_above_the_legend() -> bool:
    with Image.open(OURS) as ours, Image.open(THEIRS) as theirs:
        margin = (ours.width - theirs.width) // 2
        grid = ours.crop((margin, margin, margin + theirs.width, margin + theirs.height))
        return bool(grid.convert("RGB").tobytes() == theirs.convert("RGB").tobytes())


def snowflake(level: int, cell_size: int) -> Pipeline:
    """Leaves the peer's input in LEVEL.pbm."""
    flat = f"snowflake {level} --view cells --fg black"
    make(f"{flat} --cell-size 1 -o grid.png")
    with Image.open("grid.png") as grid:
        grid.convert("L").point(lambda value: value, "1").save(f"{level}.pbm")
    return [gridglow(f"{flat} --cell-size {cell_size} -o {OURS}")]


def heat() -> Job:
    make("room --random 1000x1000 --seed 1 -o heat.txt")
    make("room heat.txt --view heat --cell-size 1 --margin 0 --no-legend -o heat.png")
    theirs = in_python("from PIL import Image, PngImagePlugin",
                       f"Image.open('heat.png').resize((4000, 4000), 0).save('{THEIRS}')")
    ours = [gridglow(f"room heat.txt --view heat --cell-size 4 -o {OURS}")]
    return Job("heat, 1000×1000 at 4 px", "Pillow", ours, theirs, 0.35, 1.1, same_above_the_legend)


def table() -> Job:
    write_table("numbers.csv", 1000)
    theirs = in_python("import numpy, matplotlib.image, matplotlib.figure, PIL.PngImagePlugin",
                       f"matplotlib.image.imsave('{THEIRS}', "
                       "numpy.loadtxt('numbers.csv', delimiter=','))")
    ours = [gridglow(f"render numbers.csv --view heat -o {OURS}")]
    return Job("a 1000×1000 CSV as heat", "matplotlib", ours, theirs, 0.2)


def steps_of(svg: str) -> Iterator[tuple[str, list[float]]]:
    """What cairo_peer.c does for each path of an SVG."""
    left, top, scale = map(float, re.findall(r"translate\((\S+) (\S+)\) scale\((\S+) ", svg)[0])
    for paint, colour, width, data in re.findall(
        r'(fill|stroke)="#(\w{6})"(?: stroke-width="([^"]*)")? d="([^"]*)"/>', svg
    ):
        yield "C", [byte / 255 for byte in bytes.fromhex(colour)]
        x = y = 0.0
        for name, words in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
            numbers = [float(word) for word in words.split()]
            if name in "MLHV":
                x = x if name == "V" else numbers[0]
                y = y if name == "H" else numbers[-1]
                yield "M" if name == "M" else "L", [x, y]
            elif name == "h" and numbers[0] > 0:  # a run of cells
                yield "R", [left + x * scale, top + y * scale, numbers[0] * scale, scale]
        yield ("S", [float(width)]) if paint == "stroke" else ("F", [])


def rays() -> Job:
    """cairo draws the shapes of gridglow's own SVG, already parsed, and no lettering."""
    make("room --random 192x108 --seed 1 --candle-count 50 --mirror-density 0.056 -o rays.txt")
    make("room rays.txt --size 3840x2160 -o rays.svg")
    Path("rays.steps").write_bytes(b"".join(
        struct.pack("5d", ord(action), *numbers, *[0] * (4 - len(numbers)))
        for action, numbers in steps_of(Path("rays.svg").read_text())))
    ours = [gridglow(f"room rays.txt --size 3840x2160 -o {OURS}")]
    theirs = Contender([["./cairo_peer", "rays.steps", str(THEIRS)]])
    return Job("rays, 3840×2160", "cairo", ours, theirs, 0.25, 1.1)


def jobs() -> list[Job]:
    make("snowflake 2500 -o flake.txt")
    return [
        Job("snowflake 500 at 8 px", "vips", snowflake(500, 8),
            Contender([["vips", "zoom", "500.pbm", f"{THEIRS}[bitdepth=1]", "8", "8"]]), 0.10, 1.0,
            same_in_black_and_white),
        Job("snowflake 2500 at 1 px", "pamtopng", snowflake(2500, 1),
            Contender([["pamtopng", "2500.pbm"]], THEIRS), 0.25, 1.1, same_in_black_and_white),
        Job("snowflake 4 at 16 px", "netpbm", snowflake(4, 16),
            Contender([["pamenlarge", "16", "4.pbm"], ["pamtopng"]], THEIRS), 1.0, None,
            same_in_black_and_white, rounds=101),
        heat(),
        table(),
        rays(),
        Job("snowflake 2500 as ASCII", "cat", [gridglow("snowflake 2500"), ["cat"]],
            Contender([["cat", "flake.txt"], ["cat"]]), 1.5, rounds=21),
    ]


def main() -> bool:
    print("| Job | Peer | Time, ms | Ratio | Memory, MiB | File, kB | Same pixels |")
    print("|---|---|---|---|---|---|---|")
    all_met = True
    for job in jobs():
        ours, theirs = compare([Contender(job.ours), job.theirs], job.rounds)
        ratio = ours.seconds / theirs.seconds
        sizes = [path.stat().st_size / 1000 for path in (OURS, THEIRS)]
        is_same = job.same_pixels() if job.same_pixels else None
        is_small = job.size_target is None or sizes[0] <= sizes[1] * job.size_target
        all_met &= ratio <= job.time_target and is_small and is_same is not False
        files = "" if job.peer == "cat" else f"{sizes[0]:.1f} / {sizes[1]:.1f}"
        print(f"| {job.name} | {job.peer} | {ours.seconds * 1e3:.1f} / {theirs.seconds * 1e3:.1f} "
              f"| {ratio:.2f}{'' if ratio <= job.time_target else f' MISSED {job.time_target}'} "
              f"| {ours.mebibytes:.1f} / {theirs.mebibytes:.1f} "
              f"| {files}{'' if is_small else ' MISSED'} "
              f"| {'' if is_same is None else 'yes' if is_same else 'NO'} |", flush=True)
    return all_met


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
