"""Takes code samples out of the manual, by the name in the comment above each: <!-- sample: NAME -->."""

import argparse
import re
import sys
import textwrap
from pathlib import Path

from manual import code_blocks

PLACEHOLDER = re.compile(r"^( *)@sample\(([\w-]+)\)\n", re.MULTILINE)
IMPORT = re.compile(r"^(?:#include .*|using [\w.]+;|import .*;.*)\n", re.MULTILINE)


def sample(name: str) -> str:
    for block in code_blocks():
        if block.name == name:
            return block.text
    raise LookupError(f"no page of the manual has <!-- sample: {name} -->")


def fill(harness: Path) -> str:
    """Replaces each line `@sample(NAME)`. The samples' own imports go to the line `@imports`, if there is one."""
    text = harness.read_text(encoding="utf-8")
    imports: list[str] = []

    def body(placeholder: re.Match[str]) -> str:
        code = sample(placeholder[2])
        if "@imports\n" in text:
            imports.extend(IMPORT.findall(code))
            code = IMPORT.sub("", code)
        return textwrap.indent(code, placeholder[1])

    filled = PLACEHOLDER.sub(body, text)
    return filled.replace("@imports\n", "".join(dict.fromkeys(imports)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    wanted = parser.add_mutually_exclusive_group(required=True)
    wanted.add_argument("name", nargs="?", help="print this sample")
    wanted.add_argument("--fill", type=Path, metavar="HARNESS", help="print this file with its samples in place")
    arguments = parser.parse_args()
    sys.stdout.buffer.write((fill(arguments.fill) if arguments.fill else sample(arguments.name)).encode())


if __name__ == "__main__":
    main()
