"""Times whole processes, interleaved so that a drifting machine slows them all alike."""

import os
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

# Commands are argument lists; a pipeline is several, and its output goes to a file.
Pipeline = list[list[str]]


@dataclass
class Cost:
    seconds: float
    mebibytes: float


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


def compare(contenders: list[tuple[Pipeline, Path]], rounds: int) -> list[Cost]:
    """The median time and the peak memory of each. Measuring memory first also warms the caches."""
    peaks = [peak_memory(pipeline, output) for pipeline, output in contenders]
    times = [[run_once(*contender) for contender in contenders] for _ in range(rounds)]
    return [Cost(statistics.median(own), peak) for own, peak in zip(zip(*times), peaks)]


NOWHERE = Path(os.devnull)
