"""What must be true of every page: its links lead somewhere, and its code is tested or says why not."""

import os
import re
import unittest
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

from manual import PAGES, ROOT, anchors_in, blocks_in, code_blocks, prose_of, read, relative_links_in

TEST_FOLDERS = [ROOT / "tests", ROOT / "core/runtime/web/test"]
TEST_SUFFIXES = {".py", ".in", ".sh", ".ts"}
USE = re.compile(r"""\bsample(?:s\.py"?)?[( ]["']?([\w-]+)""")


def names_that_tests_use() -> set[str]:
    names: set[str] = set()
    for top in TEST_FOLDERS:
        for folder, folders, files in os.walk(top):
            folders[:] = [name for name in folders if name not in ("node_modules", "out")]
            for path in (Path(folder, name) for name in files):
                if path.suffix in TEST_SUFFIXES:
                    names.update(USE.findall(read(path)))
    return names


def leads_somewhere(page: Path, link: str) -> bool:
    file, _, anchor = unquote(link).partition("#")
    target = page.parent / file if file else page
    return target.exists() and (not anchor or (target.suffix == ".md" and anchor in anchors_in(read(target))))


class Pages(unittest.TestCase):
    maxDiff = None

    def test_links_and_images_exist(self) -> None:
        links = [(page, link) for page in PAGES for link in relative_links_in(read(page))]
        self.assertGreater(len(links), len(PAGES))
        self.assertEqual([f"{page.name}: {link}" for page, link in links if not leads_somewhere(page, link)], [])

    def test_each_block_is_marked(self) -> None:
        unmarked = [block.place for block in code_blocks() if not block.name and not block.reason]
        self.assertEqual(unmarked, [], "put <!-- sample: NAME --> or <!-- untested: WHY --> on the line above")

    def test_each_sample_is_taken_by_a_test(self) -> None:
        names = Counter(block.name for block in code_blocks() if block.name)
        self.assertEqual([name for name, count in names.items() if count > 1], [], "these names are not unique")
        self.assertEqual(sorted(names.keys() - names_that_tests_use()), [], "no test takes these")

    def test_no_code_escapes_by_being_indented(self) -> None:
        indented = re.compile(r"^(?![-* ]|\d+\. ).+\n\n    +(\S.*)", re.MULTILINE)
        found = [f"{page.name}: {code}" for page in PAGES for code in indented.findall(prose_of(read(page)))]
        self.assertEqual(found, [], "put these between fences")


class Reading(unittest.TestCase):
    """A block or a link that the reader missed would pass the tests above."""

    def test_blocks(self) -> None:
        markdown = (
            "<!-- sample: a-b -->\n\n```sh\n# one\n```\n```\ntwo\n```\n"
            "1. Then:\n   <!-- untested: no\n   engine -->\n   ~~~c\n   three\n   ~~~\n"
        )
        self.assertEqual(
            [(it.place, it.text, it.name, bool(it.reason)) for it in blocks_in(markdown, "p")],
            [("p:3", "# one\n", "a-b", False), ("p:6", "two\n", None, False), ("p:12", "three\n", None, True)],
        )

    def test_anchors(self) -> None:
        markdown = "# The `.celb` layout\n## C#, again\n```sh\n# not one\n```\n## C#, again\n"
        self.assertEqual(anchors_in(markdown), {"the-celb-layout", "c-again", "c-again-1"})

    def test_links(self) -> None:
        markdown = '[`a`](a.md#x) ![b](b.png "B") `f[i](no)` [c](https://example.org) <img src="d.png">\n[e]: e.md'
        self.assertEqual(relative_links_in(markdown), ["a.md#x", "b.png", "d.png", "e.md"])

    def test_a_missing_file_or_heading_is_noticed(self) -> None:
        page = ROOT / "docs/runtime.md"
        links = ["#loading", "#unloading", "playback.md", "playbacks.md", "playback.md#loading"]
        self.assertEqual([link for link in links if leads_somewhere(page, link)], ["#loading", "playback.md"])
