"""Does what a reader of the manual would, in a folder that starts as a copy of the hero sample."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from manual import ROOT
from samples import fill

HERO = ROOT / "resources/samples/hero"
# CTest sets the first three for its own build folder.
ENVIRONMENT = {
    "CELWRIGHT_PROGRAMS": str(ROOT / "build/bin"),
    "CELWRIGHT_RUNTIME": str(ROOT / "build/core/runtime/libcelwright_runtime.a"),
    "CXX": "c++",
    "CC": "cc",
    "CXXFLAGS": "",
    **os.environ,
    "CELWRIGHT_INCLUDE": str(ROOT / "core/runtime/include"),
}
ENVIRONMENT["PATH"] = ENVIRONMENT["CELWRIGHT_PROGRAMS"] + os.pathsep + os.environ["PATH"]


class Reader(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="celwright-docs-")))
        shutil.copytree(HERO, self.folder, dirs_exist_ok=True)

    def read(self, file: str) -> str:
        return (self.folder / file).read_text(encoding="utf-8")

    def write(self, file: str, text: str) -> None:
        (self.folder / file).write_text(text, encoding="utf-8")

    def edit(self, file: str, old: str, new: str) -> None:
        """Changes the first occurrence."""
        self.assertIn(old, self.read(file))
        self.write(file, self.read(file).replace(old, new, 1))

    def shell(self, commands: str, status: int = 0) -> str:
        """Stops at the first command that fails. Returns all that was printed, messages too."""
        done = subprocess.run(["bash", "-euo", "pipefail", "-c", commands], cwd=self.folder, env=ENVIRONMENT,
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              encoding="utf-8", check=False)
        self.assertEqual(done.returncode, status, f"\n{commands}\n{done.stdout}")
        return done.stdout

    def assert_shows(self, shown: str, printed: str) -> None:
        """In what the manual shows, a line of `...` stands for any lines."""
        lines = ["(?:.*\n)*" if line.strip() == "..." else re.escape(line + "\n") for line in shown.splitlines()]
        if not re.fullmatch("".join(lines), printed):
            self.assertEqual(shown, printed)

    def session(self, transcript: str, status: int = 0) -> None:
        """Runs each line that begins with `$ `, which must print the lines that follow it."""
        steps = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", transcript, re.MULTILINE)
        self.assertTrue(steps)
        for command, shown in steps:
            self.assert_shows(shown, self.shell(command, status))

    def play(self, harness: str) -> str:
        """Builds a C or C++ file of harness/ with the runtime, and returns what it prints."""
        self.write(harness, fill(Path(__file__).parent / "harness" / f"{harness}.in"))
        compiler = "$CC -std=c99" if harness.endswith(".c") else "$CXX -std=c++20"
        return self.shell(f"""
            {compiler} $CXXFLAGS -Wall -Wextra -Wpedantic -Werror -I"$CELWRIGHT_INCLUDE" -c {harness} -o game.o
            $CXX $CXXFLAGS game.o "$CELWRIGHT_RUNTIME" -o game
            ./game""")
