"""Floods an unfolded `progress --log`, and measures its memory and how soon Cancel ends it."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator

from measures import Samples
from screen import Program, Screen

# Writes a hundredth of its lines each 10 ms. Its percentage is the share of them that were taken in time.
WRITER = """
import sys, time
rate, start, tick = int(sys.argv[1]), time.monotonic(), 0
while True:
    tick += 1
    lines = "".join(f"compiling module {tick}-{line} of a large project\\n" for line in range(rate // 100))
    time.sleep(max(0, start + tick / 100 - time.monotonic()))
    print(f"{lines}{min(100, tick / (time.monotonic() - start)):.1f}", flush=True)
"""
RATES = {"100,000 lines a second": 100_000, "100 lines a second": 100}


def _xalert(screen: Screen, *arguments: str) -> str:
    return subprocess.check_output(["xalert", *arguments], env={**os.environ, "DISPLAY": screen.name}, text=True)


def _flood(screen: Screen, rate: int) -> Program:
    return Program(screen, ["xalert", "progress", "Building", "--log", "--animation", "none",
                            "--", sys.executable, "-c", WRITER, str(rate)])


def _listing(screen: Screen) -> dict:
    _xalert(screen, "wait")
    return json.loads(_xalert(screen, "list", "--json"))[0]


def _cancel(screen: Screen, program: Program) -> float:
    frame = _listing(screen)["buttons"][0]["frame"]
    screen.move(frame["x"] + 20, frame["y"] + 20)
    screen.button(True)
    time.sleep(0.1)
    start = time.perf_counter()
    screen.button(False)
    elapsed = (program.wait() - start) * 1000
    screen.move(0, 0)
    return elapsed


def run(screen: Screen, runs: int) -> Iterator[tuple[str, Samples]]:
    times: Samples = {name: [] for name in RATES}
    for name, rate in list(RATES.items()) * runs:
        with _flood(screen, rate) as program:
            _xalert(screen, "press", "Output")
            time.sleep(0.5)
            times[name].append(_cancel(screen, program))
    yield "Log: Cancel to exit, ms", times

    with _flood(screen, 100_000) as program:
        _xalert(screen, "press", "Output")
        time.sleep(2)
        early = program.peak_megabytes()
        time.sleep(18)
        late = program.peak_megabytes()
        bar = next(control for control in _listing(screen)["controls"] if control["role"] == "progress")
        _cancel(screen, program)
    yield "Log: peak memory in the flood, MB", {"after 20 s": [late], "after 2 s": [early]}
    yield "Log: lines taken a second, thousands", {"of 100 offered": [float(bar["value"])]}
