"""Runs flipside-cli, one process at a time, and keeps its answers."""

import hashlib
import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

Record = dict[str, Any]


def records_of(text: str) -> list[Record]:
    return [json.loads(line) for line in text.splitlines()]


class Cli:
    def __init__(self, program: Path, cache: Path | None) -> None:
        # A copy, so that a rebuild cannot change the coach in mid-run.
        self.scratch = tempfile.TemporaryDirectory()
        self.program = Path(shutil.copy(program, self.scratch.name))
        self.build = hashlib.sha256(self.program.read_bytes()).hexdigest()[:12]
        self.cache = (cache or Path(self.scratch.name)) / self.build
        self.cache.mkdir(parents=True, exist_ok=True)

    def ask(self, arguments: list[str], text: str = "") -> list[Record]:
        saved = self.cache / (
            hashlib.sha256(repr((arguments, text)).encode()).hexdigest() + ".jsonl"
        )
        if not saved.exists():
            command = [str(self.program), *arguments, "--json"]
            answer = subprocess.run(
                command, input=text.encode(), stdout=subprocess.PIPE, check=True
            )
            saved.with_suffix(".part").write_bytes(answer.stdout)
            saved.with_suffix(".part").rename(saved)
        return records_of(saved.read_text(encoding="utf-8"))

    def review(self, game: str, transcripts: list[str], depth: int | None) -> list[Record]:
        limit = ["--depth", str(depth)] if depth else []
        arguments = ["review", "--all", "--game", game, "--threads", "1", *limit, "-"]
        return self.ask(arguments, "\n".join(transcripts))

    def games_in(self, game: str, path: Path) -> list[list[str]]:
        records = self.ask(["replay", "--game", game, "-"], path.read_text(encoding="utf-8"))
        return [record["moves"] for record in records]
