"""Holds the includes of `core` and `ui` to the table under "Layers" in docs/architecture.md."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ROW = re.compile(r"^\| `((?:core|ui)/\w+)` \|([^|]*)\|", re.M)
# The runtime builds alone, and the public header includes nothing of ours but that.
UNCHECKED = ("core/runtime", "core/include")


def allowed_includes() -> dict[str, set[str]]:
    """For each folder: itself, those that its row names, and what they may include in turn."""
    allowed: dict[str, set[str]] = {}
    for folder, uses in ROW.findall((ROOT / "docs/architecture.md").read_text(encoding="utf-8")):
        top = folder.split("/")[0]
        named = [f"{top}/{name}" for name in re.findall(r"`(\w+)`", uses)]
        # Naming only earlier rows is what rules out a ring.
        if later := [name for name in named if name not in allowed]:
            sys.exit(f"docs/architecture.md: {folder} includes {later[0]}, which is not above it")
        allowed[folder] = {folder}.union(*(allowed[name] for name in named))
    return allowed


def folder_of(path: Path) -> str:
    return "/".join(path.relative_to(ROOT).parts[:2])


def faults_in(top: str, allowed: dict[str, set[str]]) -> Iterator[str]:
    for path in sorted([*(ROOT / top).rglob("*.cpp"), *(ROOT / top).rglob("*.h")]):
        folder = folder_of(path)
        if folder in UNCHECKED:
            continue
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            included = re.match(r'#include "(.+)"', line)
            if included and (ROOT / top / included[1]).exists():
                other = folder_of(ROOT / top / included[1])
                if other not in allowed.get(folder, ()):
                    yield f"{path.relative_to(ROOT)}:{number}: {folder} may not include {other}"


def main() -> int:
    allowed = allowed_includes()
    faults = [fault for top in ("core", "ui") for fault in faults_in(top, allowed)]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
