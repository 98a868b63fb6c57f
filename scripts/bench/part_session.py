"""How soon a call in `xalert session` changes the screen, and what a long session keeps."""

import os
import subprocess

from screen import Program, Screen

QUESTIONS = int(os.environ.get("QUESTIONS", "1000"))


def _question(number: int) -> list[str]:
    return ["xalert", "confirm", f"Question {number}", "Go on with the next step?", "--mode", "window"]


def _first_change(screen: Screen, number: int, **variables: str) -> float:
    """Milliseconds from a call's start to the first frame that differs."""
    screen.changes(0.4)
    before = screen.rows()
    with Program(screen, _question(number), **variables) as call:
        while (change := screen.next_change(10)) is not None:
            if any(screen.row(y) != row for y, row in before.items() if abs(y - screen.height // 2) < 100):
                # Killed at its first frame, it would never save the font cache that the first run is to warm.
                screen.changes(0.05)
                return (change - call.start) * 1000
    raise TimeoutError("nothing was drawn")


def _megabytes(pid: int) -> float:
    with open(f"/proc/{pid}/status") as file:
        return next(int(line.split()[1]) for line in file if line.startswith("VmRSS:")) / 1024


def run(screen: Screen, runs: int):
    environment = {**os.environ, "DISPLAY": screen.name, "XALERT_GUARD": "0"}
    # With no animation the screen is still between two calls. They are started from here, as a script would.
    with subprocess.Popen(["xalert", "session", "--animation", "none", "--", "sh", "-c", "echo $XALERT_SESSION; cat"],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment) as session:
        name = session.stdout.readline().strip()
        # The two take turns, so that a slow spell of the machine hits both. Each has a screen to itself.
        with Screen(screen.width, screen.height) as other:
            turns = [(_first_change(screen, number, XALERT_SESSION=name), _first_change(other, number))
                     for number in range(runs + 1)]
        inside, alone = map(list, zip(*turns[1:]))
        yield "A call's start to its first frame, ms", {"in a session": inside, "alone": alone}
    script = 'for n in $(seq $0); do xalert confirm "Question $n" --timeout 0.001; [ $n != $1 ] || { echo; read _; }; done; echo; cat'
    with subprocess.Popen(["xalert", "session", "--", "sh", "-c", script, str(QUESTIONS), str(QUESTIONS // 10)],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment) as session:
        sizes = {}
        for count in (QUESTIONS // 10, QUESTIONS):
            session.stdout.readline()
            sizes[f"after {count:,} questions"] = [_megabytes(session.pid)]
            print(file=session.stdin, flush=True)
        yield "A session's memory, MB", dict(reversed(sizes.items()))
    screen.changes(0.1)
