#!/usr/bin/env python3
"""Fails on an include that runs upward, on a crowded folder, and on a header of the search, the
network or a format that reaches too much of the program. See docs/architecture.md."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parent.parent
MOST_FILES = 28
MOST_REACH = 0.25
OFTEN_EDITED = ("model/search/", "model/network/", "model/records/")

Graph = dict[str, set[str]]


def includes() -> Graph:
    return {
        file.relative_to(ROOT).as_posix(): set(
            re.findall(r'^#include "(.+\.h)"', file.read_text(), re.MULTILINE)
        )
        for top in ("app", "controller", "model", "tests", "view")
        for file in sorted((ROOT / top).rglob("*"))
        if file.suffix in (".cpp", ".h")
    }


def layers() -> Graph:
    """What each layer uses directly. The model's come from its targets."""
    uses: Graph = {}
    for line in re.findall(r"^model_layer\((.+)\)", (ROOT / "model/CMakeLists.txt").read_text(), re.M):
        layer, *below = (f"model/{folder}" for folder in line.split())
        if not uses.keys() >= set(below):
            sys.exit(f"model/CMakeLists.txt: {layer} uses a layer that is not listed before it")
        uses[layer] = set(below)
    model = uses.keys() - {"model/fitting"}
    return uses | {
        "view": model,
        "controller/core": model,
        "controller/desktop": {"controller/core", "view"},
        "app/cli": {"controller/core"},
        "app/desktop": {"controller/desktop"},
        "app/sound": set(),
        "app/train": {"controller/core", "model/fitting"},
    }


def reachable(graph: Graph, start: str) -> set[str]:
    found, waiting = {start}, [start]
    while waiting:
        new = graph.get(waiting.pop(), set()) - found
        found |= new
        waiting += new
    return found


def upward_includes(graph: Graph, uses: Graph) -> Iterator[str]:
    def layer_of(file: str) -> str | None:
        return next((layer for layer in uses if file.startswith(layer + "/")), None)

    for file, headers in graph.items():
        if layer := layer_of(file):
            allowed = reachable(uses, layer)
            for header in sorted(headers):
                if layer_of(header) not in allowed:
                    yield f"{file} includes {header}, which {layer} may not use"
        elif not file.startswith("tests/"):
            yield f"{file} is in no layer"


def crowded_folders(graph: Graph) -> Iterator[str]:
    for folder, files in Counter(PurePosixPath(file).parent for file in graph).items():
        if files > MOST_FILES:
            yield f"{folder} has {files} files; divide it"


def wide_headers(graph: Graph) -> Iterator[str]:
    units = [file for file in graph if file.endswith(".cpp")]
    for header, reach in Counter(file for unit in units for file in reachable(graph, unit)).items():
        if header.startswith(OFTEN_EDITED) and reach >= MOST_REACH * len(units):
            yield f"{header} reaches {reach} of {len(units)} source files; declare its types forward"


def main() -> int:
    graph = includes()
    found = [*upward_includes(graph, layers()), *crowded_folders(graph), *wide_headers(graph)]
    print(*found, f"layers: {len(graph)} files, {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
