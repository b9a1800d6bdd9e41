"""Learns about a figure from what its PNG records, so that only the command reads figures."""

from __future__ import annotations

import shlex
import struct
from typing import NamedTuple


class Record(NamedTuple):
    alt: str
    has_theme: bool
    is_animated: bool


def record_of(png: bytes) -> Record:
    texts: dict[bytes, str] = {}
    is_animated = False
    at = 8  # past the signature
    while at < len(png):
        size, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"iTXt":
            # Four empty fields follow the keyword. Only a compressed text has more in them.
            keyword, _, text = png[at + 8:at + 8 + size].partition(b"\0\0\0\0\0")
            texts[keyword] = text.decode(errors="replace")
        is_animated = is_animated or kind == b"acTL"
        at += size + 12
    command = texts.get(b"Comment", "gridglow")
    name = command.partition(" --")[0].removesuffix(" FILE")
    return Record(texts.get(b"Description") or texts.get(b"Title") or name,
                  "--theme" in shlex.split(command), is_animated)
