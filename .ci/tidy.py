#!/usr/bin/env python3
"""Runs clang-tidy on every translation unit of a build, skipping those that passed unchanged.

A unit's key is a hash of its command, of every file that it includes, and of clang-tidy's version
and configuration. Paths count from the source tree, so all clones share one cache.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-19"
SOURCE = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "flipside-tidy"

Unit = dict[str, str]


def portable(data: bytes) -> bytes:
    return data.replace(bytes(SOURCE), b".")


@cache
def digest(path: str) -> bytes:
    return hashlib.sha256(portable(Path(path).read_bytes())).digest()


def included_files(unit: Unit) -> list[str]:
    words = shlex.split(unit["command"])
    output = words.index("-o")
    command = [*words[:output], *words[output + 2 :], "-M", "-w"]
    rule = subprocess.check_output(command, cwd=unit["directory"], text=True)
    return shlex.split(rule.replace("\\\n", " "))[1:]


def passes(unit: Unit, build: str, setup: bytes) -> bool:
    contents = b"".join(map(digest, included_files(unit)))
    key = hashlib.sha256(setup + portable(unit["command"].encode()) + contents).hexdigest()
    if (CACHE / key).exists():
        return True
    command = [TIDY, "--quiet", "-p", build, unit["file"]]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout + result.stderr, flush=True)
        return False
    (CACHE / key).touch()
    return True


def main(build: str) -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    setup = subprocess.check_output([TIDY, "--version"]) + digest(str(SOURCE / ".clang-tidy"))
    units: list[Unit] = json.loads((Path(build) / "compile_commands.json").read_text())
    units = [unit for unit in units if not Path(unit["file"]).name.startswith(("qrc_", "mocs_"))]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: passes(unit, build, setup), units))
    print(f"clang-tidy: {results.count(True)} of {len(results)} units are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
