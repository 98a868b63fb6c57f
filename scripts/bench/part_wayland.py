"""Under sway, beside swaynag and zenity. Sway fills an Xvfb, so its pictures are timed as on X11."""

import contextlib
import copy
import os
import pwd
import subprocess
import tempfile
from unittest import mock

import measures
from screen import Program, Screen

DIALOGS = {
    "xalert": measures.STILL,
    "swaynag": ["swaynag", "--message", measures.TEXT],
    "zenity": measures.DIALOGS["zenity"],
}


@contextlib.contextmanager
def _sway(screen: Screen):
    """Gives a screen whose programs find sway, and no X server."""
    # A desktop keeps its runtime folder in memory.
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        user = {}
        if os.getuid() == 0:  # Sway refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)
            user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        with open(folder + "/config", "w") as file:
            file.write(f"output * mode {screen.width}x{screen.height} bg #6b7fa3 solid_color\n"
                       'xwayland disable\nexec echo "$WAYLAND_DISPLAY"\n')
        environment = {"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder,
                       "DISPLAY": screen.name, "WLR_BACKENDS": "x11", "WLR_RENDERER": "pixman"}
        with subprocess.Popen(["sway", "-c", folder + "/config"], env=environment, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, **user) as sway:
            try:
                if not (socket := sway.stdout.readline().strip()):
                    raise RuntimeError("sway did not start")
                screen.changes(1, first=10)
                inside = copy.copy(screen)
                inside.name = ""
                with mock.patch.dict(os.environ, WAYLAND_DISPLAY=f"{folder}/{socket}", GDK_BACKEND="wayland"):
                    yield inside
            finally:
                sway.terminate()


def run(screen: Screen, runs: int):
    with _sway(screen) as inside:
        times, sizes = measures.launch(inside, DIALOGS, runs)
        yield "Sway: launch to picture, ms", times
        yield "Sway: peak memory, MB", sizes
        yield "Sway: opening, frames a second", {"xalert at 1080p": measures.frame_rate(inside, 1, runs)}
        wake_ups = measures.wake_ups(inside)
        with Program(inside, DIALOGS["swaynag"]) as swaynag, Program(inside, DIALOGS["zenity"]) as zenity:
            wake_ups |= measures.idle_wake_ups({"swaynag": swaynag, "zenity": zenity})
        yield "Sway: wake-ups in 10 idle seconds", wake_ups
