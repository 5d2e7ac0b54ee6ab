"""Reads the manual's Markdown."""

import re
import textwrap
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", ROOT / "core/runtime/web/README.md", *sorted((ROOT / "docs").glob("*.md"))]

BLOCK = re.compile(
    r"^(?: *<!-- (?:sample: (?P<name>[\w-]+)|untested: (?P<reason>(?:(?!-->)[\s\S])+?)) -->\n+)?"
    r" *(?P<fence>```+|~~~+).*\n(?P<text>(?:.*\n)*?) *(?P=fence)$",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Block:
    place: str
    text: str
    name: str | None
    reason: str | None  # Why it is not tested.


def blocks_in(markdown: str, file: str) -> list[Block]:
    found = []
    for block in BLOCK.finditer(markdown):
        line = markdown.count("\n", 0, block.start("fence")) + 1
        found.append(Block(f"{file}:{line}", textwrap.dedent(block["text"]), block["name"], block["reason"]))
    return found


def read(page: Path) -> str:
    return page.read_text(encoding="utf-8")


@cache
def code_blocks() -> list[Block]:
    return [block for page in PAGES for block in blocks_in(read(page), str(page.relative_to(ROOT)))]


def prose_of(markdown: str) -> str:
    """Without its fenced blocks. Lines keep their numbers."""
    return BLOCK.sub(lambda block: "\n" * block[0].count("\n"), markdown)


def anchors_in(markdown: str) -> set[str]:
    """Those that GitHub gives the headings."""
    anchors: set[str] = set()
    for heading in re.findall(r"^#+ +(.*)", prose_of(markdown), re.MULTILINE):
        words = re.sub(r"\]\([^)]*\)", "", heading).strip().lower()
        anchor = plain = re.sub(r"[^\w -]", "", words).replace(" ", "-")
        repeats = 0
        while anchor in anchors:
            repeats += 1
            anchor = f"{plain}-{repeats}"
        anchors.add(anchor)
    return anchors


def relative_links_in(markdown: str) -> list[str]:
    """The targets of links and images, in Markdown or in HTML."""
    prose = re.sub(r"`[^`\n]*`", "", prose_of(markdown))
    targets = re.findall(r"""(?:\]\(|^\[[^]]+\]: +|\b(?:src|href)=")([^\s)"]+)""", prose, re.MULTILINE)
    return [target for target in targets if not re.match(r"\w+:", target)]
