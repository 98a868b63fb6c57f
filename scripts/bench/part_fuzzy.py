"""Each key of a fuzzy query over 100,000 paths, beside `fzf --filter` with the same query."""

import random
import subprocess
import tempfile
import time
from typing import Iterator

from measures import Samples
from screen import Program, Screen

WORDS = "src lib main test config share python icons locale docs include build cache module util net".split()
QUERY = "srcmainconf"


def paths(count: int) -> Iterator[str]:
    chance = random.Random(1)
    for number in range(count):
        yield f"/{'/'.join(chance.choices(WORDS, k=chance.randint(3, 9)))}-{number}.txt\n"


def run(screen: Screen, runs: int) -> Iterator[tuple[str, Samples]]:
    choose = ["xalert", "choose", "File", "--fuzzy", "--animation", "none", "--guard", "0"]
    keys, filters = [], []
    with tempfile.NamedTemporaryFile("w+") as file:
        file.writelines(paths(100_000))
        file.flush()
        for _ in range(max(1, runs // 7)):
            screen.changes(0.05)
            with Program(screen, choose, file.name):
                screen.changes(0.2, first=5)
                for key in QUERY:
                    start = time.perf_counter()
                    screen.key(key)
                    keys.append((screen.changes(0.1, first=5)[0] - start) * 1000)
            for length in range(1, len(QUERY) + 1):
                with open(file.name) as lines:
                    start = time.perf_counter()
                    subprocess.run(["fzf", "--filter", QUERY[:length]], stdin=lines, stdout=subprocess.DEVNULL, check=True)
                    filters.append((time.perf_counter() - start) * 1000)
    yield "`choose --fuzzy`: key to picture, ms", {
        "100,000 paths": keys, "the slowest key": [max(keys)], "`fzf --filter`, launch to exit": filters}
