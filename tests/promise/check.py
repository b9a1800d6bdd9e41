"""Runs the commands of results.tsv, whose exit codes and results are a promise to users.

Usage: check.py GRIDGLOW [--record]

--record fills in the rows whose exit code is "?". Give it the release that first had the command.
"""

import hashlib
import json
import os
import re
import struct
import subprocess
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Callable

HERE = Path(__file__).resolve().parent
TABLE = HERE / "results.tsv"
WORKERS = 4
RAY = ["rays", "candle", "heading", "points", "end"]
STEP = ["seed", "steps", "from", "asked", "to", "tie"]
PROMISED_KEYS: dict[str, list[str]] = {
    "room": ["lit", "dark", "passes", "energy", *RAY],
    "step": STEP,
    "walk": STEP,
    "snowflake": ["level", "cells"],
    "crystal": ["radius", "steps", "cells", "seed", "habit", "vapour", "mass"],
    "render": [],
}


def promised_json(command: str, output: bytes) -> bytes:
    """JSON may gain keys, so only those that were released count."""
    name = command.split("gridglow ")[-1].split()[0]
    keys = {"panels", "width", "height", "rows", *PROMISED_KEYS[name]}
    kept = json.loads(output, object_hook=lambda found: {k: found[k] for k in keys & set(found)})
    return json.dumps(kept, sort_keys=True).encode()


def chunks_of(png: bytes) -> dict[bytes, bytes]:
    chunks: dict[bytes, bytes] = {}
    at = 8
    while at < len(png):
        size, name = struct.unpack_from(">I4s", png, at)
        chunks[name] = chunks.get(name, b"") + png[at + 8:at + 8 + size]
        at += size + 12
    return chunks


def predict(kind: int, left: int, above: int, corner: int) -> int:
    paeth = min((left, above, corner), key=lambda byte: abs(left + above - corner - byte))
    return (0, left, above, (left + above) // 2, paeth)[kind]


def pixels(command: str, png: bytes) -> bytes:
    """The size and the RGBA bytes, however the file stores them."""
    chunks = chunks_of(png)
    width, height, depth, colour_type = struct.unpack_from(">IIBB", chunks[b"IHDR"])
    bits = depth * {2: 3, 3: 1, 6: 4}[colour_type]
    step, size = (bits + 7) // 8, (width * bits + 7) // 8
    data = zlib.decompress(chunks[b"IDAT"])
    alphas = chunks.get(b"tRNS", b"").ljust(256, b"\xff")
    rgba = bytearray(struct.pack(">II", width, height))
    above = bytearray(step + size)
    for start in range(0, len(data), size + 1):
        row = bytearray(step) + data[start + 1:start + 1 + size]
        for i in range(step, len(row) if data[start] else 0):
            row[i] = row[i] + predict(data[start], row[i - step], above[i], above[i - step]) & 255
        for bit in range(0, width * bits, bits):
            pixel = row[step + bit // 8:][:step]
            if colour_type == 3:
                index = pixel[0] >> (8 - bits - bit % 8) & (1 << bits) - 1
                rgba += chunks[b"PLTE"][3 * index:3 * index + 3] + alphas[index:index + 1]
            else:
                rgba += pixel.ljust(4, b"\xff")
        above = row
    return bytes(rgba)


PROMISED_PART: dict[str, Callable[[str, bytes], bytes]] = {
    "text": lambda command, output: output,
    "json": promised_json,
    "pixels": pixels,
}


def format_of(picture: bytes) -> str:
    if picture.startswith(b"\x89PNG"):
        return "apng" if b"acTL" in chunks_of(picture) else "png"
    if picture.rstrip().endswith(b"</svg>"):
        return "svg"
    return "blocks" if picture.strip() and b"\0" not in picture else "unknown"


def without_record(picture: bytes) -> object:
    """What a picture shows. A figure may spell the same command in another way."""
    if picture.startswith(b"\x89PNG"):
        return {name: data for name, data in chunks_of(picture).items() if name[2:] != b"Xt"}
    return re.sub(rb"<metadata>.*</metadata>", b"", picture, flags=re.DOTALL)


def run(program: Path, command: str) -> "subprocess.CompletedProcess[bytes]":
    environment = {"PATH": f"{program.parent}{os.pathsep}{os.environ['PATH']}",
                   "LSAN_OPTIONS": os.environ.get("LSAN_OPTIONS", "")}
    return subprocess.run(command, shell=True, cwd=HERE / "inputs", env=environment,
                          stdin=subprocess.DEVNULL, capture_output=True, check=False)


def survives_saving(program: Path, command: str, picture: bytes) -> bool:
    figure, _, name = command.rpartition(" -f ")
    again = run(program, f"{figure} -f glow | gridglow draw -f {name}")
    return again.returncode == 0 and without_record(again.stdout) == without_record(picture)


def observe(program: Path, kind: str, command: str) -> list[str]:
    """The exit code, and what is promised of the output."""
    done = run(program, command)
    if kind == "exit" or done.returncode != 0:
        return [str(done.returncode), "-"]
    if kind == "size":
        return ["0", "{}x{}".format(*struct.unpack_from(">II", chunks_of(done.stdout)[b"IHDR"]))]
    if kind == "saved":
        is_same = survives_saving(program, command, done.stdout)
        return ["0", format_of(done.stdout) if is_same else "another picture once saved"]
    return ["0", hashlib.sha256(PROMISED_PART[kind](command, done.stdout)).hexdigest()[:12]]


def main(program: Path, records: bool) -> bool:
    lines = [line.split("\t") for line in TABLE.read_text(encoding="utf-8").splitlines()]
    rows = [line for line in lines if not line[0].startswith("#")]
    wanted = [row for row in rows if not records or row[0] == "?"]
    with ThreadPoolExecutor(WORKERS) as pool:
        results = list(pool.map(lambda row: observe(program, row[2], row[3]), wanted))
    broken = 0
    for row, found in zip(wanted, results):
        if records:
            row[:2] = found
        elif found != row[:2]:
            print(f"{row[3]}\n  promised {' '.join(row[:2])}, found {' '.join(found)}")
            broken += 1
    if records:
        TABLE.write_text("".join("\t".join(line) + "\n" for line in lines), encoding="utf-8")
    print(f"{len(rows) - broken} of {len(rows)} promises kept")
    return len(rows) > 0 and broken == 0


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]).resolve(), sys.argv[2:] == ["--record"]) else 1)
