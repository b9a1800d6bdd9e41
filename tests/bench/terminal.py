"""What a screensaver costs, and how soon --watch shows a frame, in a pseudo-terminal."""

import fcntl
import os
import pty
import random
import select
import statistics
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

from measure import gridglow

SECONDS = 20
SCREENSAVERS = [
    "room --random auto --seed 1 --view light",
    "room --random auto --seed 1 --view glow",
    "room --random auto --seed 2 --layout optics",
    "room --random auto --seed 1 --view light --charset braille",
    "crystal --scatter 40 --seed 1",
    "crystal --scatter 90 --seed 1 -f ascii",
]
END_OF_FRAME = b"\033[?2026l"


def start(line: str, columns: int, rows: int) -> tuple["subprocess.Popen[bytes]", int]:
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
    settings = {"PATH": os.environ["PATH"], "TERM": "xterm", "COLORTERM": "truecolor"}
    process = subprocess.Popen(gridglow(line), stdin=subprocess.PIPE, stdout=theirs, stderr=theirs,
                               env=settings)
    os.close(theirs)
    return process, ours


def await_frame(terminal: int) -> None:
    seen = b""
    while END_OF_FRAME not in seen:
        seen = seen[-16:] + os.read(terminal, 1 << 16)


def share_of_a_core(line: str) -> float:
    process, terminal = start(f"{line} --animate --loop forever", 80, 24)
    end = time.monotonic() + SECONDS
    while time.monotonic() < end:
        if select.select([terminal], [], [], 0.1)[0]:
            os.read(terminal, 1 << 16)
    process.kill()
    usage = os.wait4(process.pid, 0)[2]
    return float(usage.ru_utime + usage.ru_stime) / SECONDS


def frame_delay(options: str) -> float:
    process, terminal = start(f"render --watch {options}", 200, 52)
    assert process.stdin
    delays = []
    for _ in range(41):
        rows = ["".join(random.choices("#.", k=200)) for _ in range(50)]
        began = time.perf_counter()
        process.stdin.write("\n".join(rows + ["", ""]).encode())
        process.stdin.flush()
        await_frame(terminal)
        delays.append(time.perf_counter() - began)
        time.sleep(0.02)
    process.kill()
    return statistics.median(delays)


def save_delay() -> float:
    room = Path("watched.txt")
    room.write_text("#####\n#C  #\n#####\n")
    process, terminal = start(f"room {room} --watch", 80, 24)
    await_frame(terminal)
    delays = []
    for length in range(3, 24):
        time.sleep(random.uniform(0.01, 0.05))
        room.write_text(f"{'#' * (length + 3)}\n#C{' ' * length}#\n{'#' * (length + 3)}\n")
        began = time.perf_counter()
        await_frame(terminal)
        delays.append(time.perf_counter() - began)
    process.kill()
    return max(delays)


def main() -> bool:
    rows = [(f"`{line}`", 100 * share_of_a_core(line), 5, "% of a core") for line in SCREENSAVERS]
    rows += [(f"A 200×50 frame from a pipe, as {name}", 1e3 * frame_delay(options), 20, " ms")
             for name, options in (("text", ""), ("half blocks", "--show"))]
    rows.append(("A saved file, at worst", 1e3 * save_delay(), 200, " ms"))
    print("| Job | Measured | Target |\n|---|---|---|")
    for name, measured, target, unit in rows:
        verdict = "" if measured <= target else " MISSED"
        print(f"| {name} | {measured:.1f}{unit} | {target}{verdict} |")
    return all(measured <= target for _, measured, target, _ in rows)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
