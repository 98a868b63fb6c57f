"""A whole screenshot test of one dialog, from no desktop to a compared picture, beside the usual tools."""

import os
import subprocess
import tempfile
import time
from collections import defaultdict
from typing import Iterator

from measures import Samples
from screen import Screen

OURS = """
xalert confirm Deploy? &
xalert check ours
xalert key return
wait $!
"""
# Nothing tells when zenity has drawn, so its picture is taken until it matches.
THEIRS = """
zenity --question --text=Deploy? &
%s
[ -e theirs.png ] || { sleep 2; import -window "$window" theirs.png; }
until import -window "$window" actual.png && compare -metric AE theirs.png actual.png null:; do :; done
xdotool windowfocus "$window" key Return
wait $!
"""
SEARCH = "--onlyvisible --name Question"
# A server that resets as its last client leaves drops those that are connecting.
XVFB_RUN = ["xvfb-run", "-a", "-s", "-screen 0 1280x800x24 -noreset", "sh", "-ec"]
TESTS = {
    "xalert": ["xalert", "xvfb", "--", "sh", "-ec", OURS],
    # It looks twice a second.
    "xvfb-run and zenity, with `xdotool search --sync`": XVFB_RUN + [THEIRS % f"window=$(xdotool search --sync {SEARCH})"],
    "the same, searching in a loop": XVFB_RUN + [THEIRS % f"until window=$(xdotool search {SEARCH}); do :; done"],
}


def run(screen: Screen, runs: int) -> Iterator[tuple[str, Samples]]:
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        for attempt in range(runs + 1):
            for name, command in TESTS.items():
                environment = {**os.environ, "CI": "false", "XALERT_RECORD": "never" if attempt else "all"}
                start = time.perf_counter()
                # Its own timeout would have Python look for the end only now and then.
                subprocess.run(
                    ["timeout", "60", *command], cwd=folder, env=environment, check=True,
                    stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
                if attempt:
                    times[name].append((time.perf_counter() - start) * 1000)
    yield "A whole test of one dialog, ms", times
