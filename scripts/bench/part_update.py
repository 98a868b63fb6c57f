"""How soon a change by `xalert update` is on the screen."""

import os
import subprocess
import time

from screen import Program, Screen


def run(screen: Screen, runs: int):
    whole, bare = [], []
    environment = {**os.environ, "DISPLAY": screen.name}
    with Program(screen, ["xalert", "confirm", "Install?", "Step 0", "--animation", "none"]):
        subprocess.check_call(["xalert", "wait"], env=environment)
        for count in range(1, runs + 1):
            screen.changes(0.1)
            with Program(screen, ["xalert", "update", "--text", f"Step {count}"]) as update:
                whole.append((screen.changes(0.1, first=5)[-1] - update.start) * 1000)
            # The same start and connection, with no request.
            subprocess.check_call(["xalert", "wait"], env=environment)
            start = time.perf_counter()
            subprocess.check_call(["xalert", "wait", "--gone", "--id", "none"], env=environment)
            bare.append((time.perf_counter() - start) * 1000)
    yield "`update`: request to picture, ms", {"xalert": [max(0, a - b) for a, b in zip(whole, bare)]}
    yield "`update`: launch to picture, ms", {"xalert": whole}
