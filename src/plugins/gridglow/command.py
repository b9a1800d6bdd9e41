"""Runs the gridglow command."""

from __future__ import annotations

import functools
import importlib.metadata
import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from typing import Callable, Sequence


class Error(Exception):
    """gridglow's own message, or why it could not run."""


@functools.cache
def installed_command() -> str | None:
    """The command that pip installed with this package. It need not be on the path."""
    for package in importlib.metadata.distributions(name="gridglow"):
        listed = [file for file in package.files or [] if file.match("bin/gridglow")]
        # With --target, pip moves the command after it has made that list.
        for file in [*listed, "bin/gridglow"] if listed else []:
            if os.path.isfile(path := str(package.locate_file(str(file)))):
                return path
    return None


@dataclass
class Runner:
    """`place` takes a line of the text that is handed over, and gives its place in a page."""

    warn: Callable[[str], None]
    program: str = ""
    timeout: float = 60
    folder: str | None = None
    place: Callable[[int], str] | None = None

    def locate(self, message: str) -> str:
        if not self.place:
            return message
        found = re.match(r"<stdin>(?::(\d+))?", message)
        if not found:
            return f"{self.place(1)}: {message}"
        return self.place(int(found[1] or 1)) + message[found.end():]

    def run(self, arguments: Sequence[str], text: bytes) -> bytes:
        name = self.program or os.environ.get("GRIDGLOW") or installed_command() or "gridglow"
        program = shutil.which(name)
        if not program:
            raise Error(f"the command '{name}' was not found. Install gridglow's wheel, which "
                        "holds it, or give its path in "
                        + ("the setting that names it" if self.program else "$GRIDGLOW"))
        try:
            done = subprocess.run([os.path.abspath(program), *arguments], input=text,
                                  capture_output=True, cwd=self.folder, timeout=self.timeout)
        except subprocess.TimeoutExpired:
            raise Error(self.locate(f"the figure took over {self.timeout:g} s, and was stopped; "
                                    "set a longer timeout")) from None
        said = re.split(r"^gridglow: ", done.stderr.decode(errors="replace"), flags=re.M)[1:]
        messages = [self.locate(message.rstrip()) for message in said]
        if done.returncode != 0:
            raise Error("\n".join(messages) or self.locate(f"gridglow ended by {-done.returncode}"))
        for message in messages:
            self.warn(message)
        return done.stdout
