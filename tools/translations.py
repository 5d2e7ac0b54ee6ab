"""Brings resources/translations up to date with the sources. With --check it only says what is missing.

Qt Linguist opens the files. A translation must keep its source's %1, %2 and %n.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
INCLUDES = ["core", "core/include", "core/runtime/include", "ui"]
PLACEHOLDER = re.compile(r"%(?:\d|n)")


def update(files: list[Path]) -> None:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    sources = sorted(str(path.relative_to(ROOT)) for folder in ("core", "ui") for pattern in ("*.cpp", "*.h")
                     for path in (ROOT / folder).rglob(pattern) if "runtime" not in path.relative_to(ROOT).parts)
    command = [lupdate, "-silent", "-no-obsolete", "-locations", "none", *(f"-I{path}" for path in INCLUDES),
               "-disable-heuristic", "similartext", *sources, "-ts", *map(str, files)]
    complaints = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stderr
    # It goes on after a tr() that it cannot place, and that text would stay English.
    if complaints:
        sys.exit(complaints)


def faults_of(path: Path) -> Iterator[str]:
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            source = message.findtext("source", "")
            translation = message.find("translation")
            text = "" if translation is None else "".join(translation.itertext()).strip()
            place = f'{path.name}: {context.findtext("name")}: "{source}"'
            if translation is None or translation.get("type") == "unfinished" or not text:
                yield f"{place} is not translated"
            elif set(PLACEHOLDER.findall(text)) != set(PLACEHOLDER.findall(source)):
                yield f"{place} has other placeholders than its translation"


def main() -> int:
    files = sorted((ROOT / "resources/translations").glob("*.ts"))
    with tempfile.TemporaryDirectory() as folder:
        if "--check" in sys.argv:
            files = [Path(shutil.copy(path, folder)) for path in files]
        update(files)
        faults = [fault for path in files for fault in faults_of(path)]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
