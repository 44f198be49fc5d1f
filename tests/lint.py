#!/usr/bin/env python3
"""Runs clang-tidy on the files of a finished build.

A file that has passed is not checked again until it changes, or a header that it includes, its
flags, the checks or clang-tidy itself. Like ccache, every checkout shares this memory.
"""

import argparse
import functools
import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "alea-lint"
GENERATED = re.compile(r"_autogen/|/qrc_|/generated/")
TIDY = [
    "clang-tidy-19",
    "--quiet",
    "--extra-arg=-Wno-unknown-warning-option",
    "--extra-arg=-Wno-error",
    "--extra-arg=-fno-caret-diagnostics",
]


@dataclass(frozen=True)
class Unit:
    build: Path
    file: str
    command: str


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def digest(content: bytes) -> str:
    """The same wherever the checkout is."""
    return hashlib.sha256(content.replace(bytes(ROOT), b"")).hexdigest()


@functools.cache
def digest_at(path: Path, _modified: int) -> str:
    return digest(path.read_bytes())


def file_digest(path: Path) -> str:
    return digest_at(path, path.stat().st_mtime_ns)


def includes_of(unit: Unit) -> list[Path]:
    """The file and all that it includes, as the compiler told Ninja."""
    words = unit.command.split()
    status, *paths = output_of(
        "ninja", "-C", unit.build, "-t", "deps", words[words.index("-o") + 1]
    ).splitlines()
    if not status.endswith("(VALID)"):
        sys.exit(f"Build {unit.build} first. {status}")
    return [unit.build / path.strip() for path in paths if path.strip()]


def key_of(unit: Unit, version: str) -> str:
    checks = output_of(*TIDY, "-p", unit.build, "--dump-config", unit.file)
    # Names are checked by the configuration nearest to the file that declares them.
    files = includes_of(unit)
    folders = {ROOT / "tests", *(folder for file in files for folder in file.parents)}
    files += [folder / ".clang-tidy" for folder in folders if (folder / ".clang-tidy").exists()]
    parts = [version, *TIDY, checks, unit.command, *sorted(set(map(file_digest, files)))]
    return digest("\n".join(parts).encode())


def passes(unit: Unit, version: str) -> bool:
    receipt = PASSED / key_of(unit, version)
    if receipt.exists():
        return True
    result = subprocess.run([*TIDY, "-p", str(unit.build), unit.file], check=False)
    # A file may have been edited while it was being checked.
    if result.returncode == 0 and key_of(unit, version) == receipt.name:
        receipt.touch()
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="only the files that match this")
    parser.add_argument("--build", type=Path, default=ROOT / "build/test")
    arguments = parser.parse_args()

    build = arguments.build.resolve()
    units = [
        Unit(build, entry["file"], entry["command"])
        for entry in json.loads((build / "compile_commands.json").read_text())
        if re.search(arguments.pattern, entry["file"]) and not GENERATED.search(entry["file"])
    ]
    if not units:
        sys.exit("No file matches.")
    PASSED.mkdir(parents=True, exist_ok=True)
    check = functools.partial(passes, version=output_of(TIDY[0], "--version"))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        clean = sum(pool.map(check, units))
    print(f"clang-tidy: {clean} of {len(units)} files are clean")
    return 0 if clean == len(units) else 1


if __name__ == "__main__":
    sys.exit(main())
