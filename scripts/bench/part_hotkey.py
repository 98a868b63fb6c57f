"""A menu that a hotkey opens, with two letters and Return typed within 300 ms, beside rofi and dmenu."""

import os
import select
import subprocess
import tempfile
import time
from collections import defaultdict
from typing import Iterator

from measures import Samples
from screen import Screen

TRIES = 100
MENUS = {"xalert": ["xalert", "choose", "Power"], "rofi": ["rofi", "-dmenu"], "dmenu": ["dmenu"]}
# Milliseconds after the launch, a key, and whether it goes down, up or both.
KEYS = [(80, "Super_L", (0,)), (150, "s", (1, 0)), (220, "l", (1, 0)), (300, "Return", (1, 0))]


def answer(screen: Screen, menu: list[str], items: str) -> float | None:
    """Milliseconds from Return to the exit, if the menu printed the right item."""
    screen.changes(0.05)
    screen.key("Super_L", (1,))
    with open(items) as lines:
        start = time.perf_counter()
        program = subprocess.Popen(
            menu, stdin=lines, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
            env={**os.environ, "DISPLAY": screen.name})
    for moment, key, moves in KEYS:
        time.sleep(max(0, start + moment / 1000 - time.perf_counter()))
        pressed = time.perf_counter()
        screen.key(key, moves)
    handle = os.pidfd_open(program.pid)
    has_ended = select.select([handle], [], [], 1)[0]
    elapsed = (time.perf_counter() - pressed) * 1000
    os.close(handle)
    if not has_ended:
        program.kill()
    return elapsed if program.communicate()[0] == b"sleep\n" else None


def run(screen: Screen, runs: int) -> Iterator[tuple[str, Samples]]:
    times = defaultdict(list)
    with tempfile.NamedTemporaryFile("w") as file:
        file.write("lock\nlog out\nsleep\nrestart\nshut down\n")
        file.flush()
        for attempt in range(TRIES + 1):
            for name, menu in MENUS.items():
                if (elapsed := answer(screen, menu, file.name)) is not None and attempt:
                    times[name].append(elapsed)
    yield f"From a hotkey: right answers in {TRIES}", {name: [len(times[name])] for name in MENUS}
    yield "From a hotkey: Return to exit, ms", {name: values for name, values in times.items() if values}
