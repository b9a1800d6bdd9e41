"""Times whole processes, interleaved so that a drifting machine slows them all alike."""

import os
import random
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

# Commands are argument lists; a pipeline is several, and its output goes to a file.
Pipeline = list[list[str]]
NOWHERE = Path(os.devnull)


@dataclass
class Contender:
    pipeline: Pipeline
    output: Path = NOWHERE
    prints_its_time: bool = False


@dataclass
class Cost:
    seconds: float
    mebibytes: float


def gridglow(arguments: str) -> list[str]:
    return ["gridglow", *arguments.split()]


def make(arguments: str) -> None:
    subprocess.run(gridglow(arguments), check=True)


def write_table(name: str, side: int) -> None:
    dice = random.Random(1)
    rows = (",".join(f"{dice.gauss(0, 9):.3f}" for _ in range(side)) for _ in range(side))
    Path(name).write_text("\n".join(rows))


def in_python(imports: str, work: str) -> Contender:
    """Python's start and its imports are left out of the time."""
    script = (f"{imports}; import time; start = time.perf_counter(); {work}; "
              "print(time.perf_counter() - start)")
    return Contender([[sys.executable, "-c", script]], Path("seconds.txt"), True)


def run_once(pipeline: Pipeline, output: Path) -> float:
    """Runs a pipeline with no shell, whose own start-up would pad the shortest jobs."""
    with output.open("wb") as sink:
        start = time.perf_counter()
        processes: list[subprocess.Popen[bytes]] = []
        for index, command in enumerate(pipeline):
            source = processes[-1].stdout if processes else subprocess.DEVNULL
            is_last = index == len(pipeline) - 1
            processes.append(
                subprocess.Popen(command, stdin=source, stdout=sink if is_last else subprocess.PIPE)
            )
        for process in processes:
            if process.stdout:
                process.stdout.close()
            if process.wait() != 0:
                raise SystemExit(f"failed: {process.args!r}")
        return time.perf_counter() - start


def peak_memory(pipeline: Pipeline, output: Path) -> float:
    """Of the first command. A child of Python would inherit Python's own peak, so time(1) asks."""
    report = Path("peak.txt")
    run_once([["time", "-f", "%M", "-o", str(report), *pipeline[0]], *pipeline[1:]], output)
    return int(report.read_text()) / 1024


def time_of(contender: Contender) -> float:
    seconds = run_once(contender.pipeline, contender.output)
    return float(contender.output.read_text()) if contender.prints_its_time else seconds


def compare(contenders: list[Contender], rounds: int) -> list[Cost]:
    """The median time and the peak memory of each. Measuring memory first also warms the caches."""
    peaks = [peak_memory(each.pipeline, each.output) for each in contenders]
    times = [[time_of(each) for each in contenders] for _ in range(rounds)]
    return [Cost(statistics.median(own), peak) for own, peak in zip(zip(*times), peaks)]
