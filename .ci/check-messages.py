#!/usr/bin/env python3
"""Fails if a message in the C source has over two clauses, or over 140 characters of fixed text.

Usage: .ci/check-messages.py [--list] [FILE]...

A call that reports is measured with all the strings among its arguments. Advice is also kept in
tables and macros, so any other prose is measured alone. An option's row is help, and is left out.
"""
import pathlib
import re
import sys
from collections.abc import Iterator

MOST_CLAUSES, MOST_CHARACTERS = 2, 140
STRING = r'"(?:\\.|[^"\\\n])*"'
TOKEN = re.compile(rf"/\*.*?\*/|'(?:\\.|[^'\\])+'|{STRING}(?:(?:[\s\\]|PRI\w+)*{STRING})*"
                   r"|\bgg_option \w+\[\] = \{.*?\n\};|\w+\(|[(),]", re.S)
REPORTERS = {"GG_FAIL(", "GG_FAIL_AT(", "FAIL_AT(", "REFUSE(", "gg_set_error(", "gg_note(",
             "gg_warn(", "gg_refuse_ambiguous(", "complain("}


def fixed_text(token: str) -> str:
    text = "".join(piece[1:-1] for piece in re.findall(STRING, re.sub(r"PRI\w+", '"d"', token)))
    return re.sub(r"\\(.)", r"\1", re.sub(r"%[-+0-9.*]*[lz]*[a-zA-Z]", "", text))


def count_breaks(text: str) -> int:
    return len(re.findall(r"[.;?] ", text))


def is_prose(token: str) -> bool:
    """Help and scripts have several lines, and markup has attributes."""
    return bool(re.search("[a-z]+ [a-z]+ ", token)) and not re.search(r'\\n(?!"$)|=\\"', token)


def find_messages(source: str) -> Iterator[tuple[int, str]]:
    """Yields each offset and text. Of the strings in one argument, only the worst counts."""
    depth = start = 0
    arguments: list[str] = []
    for match in TOKEN.finditer(source):
        token = match[0]
        if depth == 0:
            if token in REPORTERS:
                depth, start, arguments = 1, match.start(), [""]
            elif token[0] == '"' and is_prose(token):
                yield match.start(), fixed_text(token)
        elif token[0] == '"' and depth == 1:
            arguments[-1] = max(arguments[-1], fixed_text(token),
                                key=lambda text: (count_breaks(text), len(text)))
        elif token == "," and depth == 1:
            arguments.append("")
        elif token.endswith("("):
            depth += 1
        elif token == ")":
            depth -= 1
            if depth == 0 and any(arguments):
                yield start, "".join(arguments)


def main() -> bool:
    paths = [pathlib.Path(word) for word in sys.argv[1:] if word != "--list"]
    is_good = True
    for path in paths or sorted((pathlib.Path(__file__).parent.parent / "src").rglob("*.[ch]")):
        source = path.read_text(encoding="utf-8")
        for offset, text in find_messages(source):
            line = source.count("\n", 0, offset) + 1
            clauses = count_breaks(text) + 1
            is_long = clauses > MOST_CLAUSES or len(text) > MOST_CHARACTERS
            is_good &= not is_long
            if is_long or "--list" in sys.argv:
                print(f"{path}:{line}: {clauses} clauses, {len(text)} characters: {text}")
    return is_good


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
