"""A folder of 100,000 files, in our file picker and in zenity's."""

import os
import tempfile
from collections import defaultdict

from screen import Program, Screen

FILES = 100_000


def _has_ended(program: Program) -> bool:
    return os.waitid(os.P_PID, program.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is not None


def _settled_picture(screen: Screen, arguments: list[str]) -> dict[int, bytes]:
    """The rows that a picker changes, once it has drawn nothing new for a while. This also warms the caches."""
    screen.changes(0.05)
    before = screen.rows()
    with Program(screen, arguments) as program:
        if not screen.changes(4, first=60) or _has_ended(program):
            raise TimeoutError(f"{arguments[0]} showed no picker")
        return {y: row for y, row in screen.rows().items() if row != before[y]}


def _first_picture(screen: Screen, commands: dict[str, list[str]], runs: int) -> dict[str, list[float]]:
    """The time until the middle of the screen is a panel's white. Keys are taken from then on."""
    def is_white(y: int) -> bool:
        return b"\xff\xff\xff" in screen.row(y)

    times = defaultdict(list)
    for _ in range(runs):
        for name, words in commands.items():
            screen.changes(0.05)
            with Program(screen, words) as program:
                while (change := screen.next_change(20)) and not is_white(screen.height // 2):
                    pass
                if not change:
                    raise TimeoutError(f"{name} drew nothing")
                times[name].append((change - program.start) * 1000)
    return times


def run(screen: Screen, runs: int):
    """A picker is usable once it shows the first files in order, with their sizes and dates."""
    with tempfile.TemporaryDirectory() as folder:
        for number in range(FILES):
            os.close(os.open(f"{folder}/report-{number}.txt", os.O_CREAT | os.O_WRONLY))
        commands = {
            "xalert": ["xalert", "file", "--start", folder, "--animation", "none", "--guard", "0"],
            "zenity": ["zenity", "--file-selection", f"--filename={folder}/"],
        }
        pictures = {name: _settled_picture(screen, words) for name, words in commands.items()}
        times, sizes = defaultdict(list), defaultdict(list)
        for _ in range(min(runs, 5)):
            for name, words in commands.items():
                screen.changes(0.05)
                with Program(screen, words) as program:
                    times[name].append((screen.time_of(pictures[name]) - program.start) * 1000)
                    screen.changes(0.5)
                    sizes[name].append(program.peak_megabytes())
        confirm = ["xalert", "confirm", "Restart now?", "--animation", "none", "--guard", "0"]
        early = _first_picture(screen, {"confirm": confirm, "100,000 files": commands["xalert"]}, runs)
    yield "Launch until it takes typing, ms", early, "confirm"
    yield "`file`, 100,000 files: launch to picture, ms", times
    yield "`file`, 100,000 files: peak memory, MB", sizes
