"""Checks formatting and runs the linters on every file of the checkout. `./dev lint` calls it.

clang-tidy is slow, so a file is skipped if it has passed with the same content, headers and flags.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "celwright" / "tidy"
CLANG_TIDY = "clang-tidy-22"
CLANG = "clang++-22"
SHELL_SCRIPTS = ["dev", ".ci/run"]


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def passes(*command: str) -> bool:
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def files_like(*patterns: str) -> list[str]:
    listed = output_of("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *patterns)
    return [name for name in listed.split("\0") if (ROOT / name).is_file()]


@dataclass
class Compilation:
    flags: list[str]
    precompiled: str | None  # The header that the build precompiles for this source.


def compilations() -> dict[str, Compilation]:
    found = {}
    for entry in json.loads((ROOT / "build/compile_commands.json").read_text()):
        compilation = Compilation([], None)
        words = iter(shlex.split(entry["command"])[1:])
        for word in words:
            if word == "-include":
                compilation.precompiled = next(words)
            elif word in ("-o", "-c"):
                next(words)
            elif word not in ("-Winvalid-pch", "-fpch-preprocess", "-Werror", "-fvect-cost-model=dynamic"):
                compilation.flags.append(word)
        found[os.path.relpath(Path(entry["file"]).resolve(), ROOT)] = compilation
    return found


class PrecompiledHeaders:
    """Clang's own copies of the build's precompiled headers, each made when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.lock = threading.Lock()

    def flags_for(self, compilation: Compilation) -> list[str]:
        if compilation.precompiled is None:
            return compilation.flags
        name = hashlib.sha256(repr(compilation).encode()).hexdigest()
        path = self.folder / f"{name}.pch"
        with self.lock:
            if not path.exists():
                output_of(CLANG, *compilation.flags, "-w", "-fpch-instantiate-templates",
                          "-x", "c++-header", compilation.precompiled, "-o", str(path))
        return [*compilation.flags, "-include-pch", str(path)]


def fingerprint(source: str, flags: list[str], tool_version: str) -> str:
    rule = output_of("gcc", "-MM", *flags, source).replace("\\\n", " ")
    inputs = [ROOT / name for name in shlex.split(rule)[1:]]
    inputs += [folder / ".clang-tidy" for folder in (ROOT / source).parents if folder.is_relative_to(ROOT)]
    digest = hashlib.sha256((tool_version + source + " ".join(flags)).replace(str(ROOT), "").encode())
    for path in inputs:
        if path.exists() and path.suffix != ".moc":
            digest.update(path.read_bytes())
    return digest.hexdigest()


def tidy(source: str, compilation: Compilation | None, tool_version: str, headers: PrecompiledHeaders) -> bool:
    if compilation is None:
        print(f"{source}: is in no CMake target", flush=True)
        return False
    stamp = PASSED / fingerprint(source, compilation.flags, tool_version)
    if stamp.exists():
        return True
    command = [CLANG_TIDY, "--quiet", source, "--", *headers.flags_for(compilation)]
    result = subprocess.run(command, cwd=ROOT, check=False, capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def tidy_all() -> bool:
    PASSED.mkdir(parents=True, exist_ok=True)
    known = compilations()
    version = output_of(CLANG_TIDY, "--version")
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        headers = PrecompiledHeaders(Path(folder))
        sources = files_like("*.cpp", "*.c")
        return all(list(pool.map(lambda source: tidy(source, known.get(source), version, headers), sources)))


def main() -> int:
    format_mode = ["-i"] if "--fix" in sys.argv else ["--dry-run", "--Werror"]
    python_files = files_like("*.py")
    c_files = files_like("*.cpp", "*.c", "*.h", "*.hpp", "*.inc")
    results = {
        "clang-format": passes("clang-format-14", *format_mode, *c_files),
        "shellcheck": passes("shellcheck", "-x", *SHELL_SCRIPTS, *files_like("*.sh")),
        "flake8": passes("flake8", "--max-line-length=115", *python_files),
        "mypy": passes("mypy", "--strict", "--no-error-summary", "--cache-dir=build/mypy", *python_files),
        "clang-tidy": tidy_all(),
    }
    for tool, passed in results.items():
        print(f"{tool}: {'ok' if passed else 'FAILED'}")
    return 0 if all(results.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
