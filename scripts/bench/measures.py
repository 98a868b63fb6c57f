"""Each function measures one thing, and returns its samples by the name of what was measured."""

import ctypes
import itertools
import json
import os
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable

from relay import Relay
from screen import Program, Screen

Samples = dict[str, list[float]]
SERVER_TURNS = 5
TEXT = "The backup has finished."
MESSAGE = ["xalert", "message", "Backup", TEXT, "--icon", "info"]
ANIMATED = MESSAGE + ["--animation", "full"]
STILL = MESSAGE + ["--animation", "none"]
DIALOGS = {
    "xalert": STILL,
    "xmessage": ["xmessage", "-center", TEXT],
    "rofi": ["rofi", "-e", TEXT],
    "yad": ["yad", "--center", "--image", "dialog-information", "--text", TEXT],
    "zenity": ["zenity", "--info", "--title", "Backup", "--text", TEXT],
    "kdialog": ["kdialog", "--title", "Backup", "--msgbox", TEXT],
}


def _finished_picture(screen: Screen, arguments: list[str], stdin: str = os.devnull) -> dict[int, bytes]:
    """The rows that a program changes. This run also warms the caches."""
    screen.changes(0.05)
    before = screen.rows()
    with Program(screen, arguments, stdin):
        if not screen.changes(0.4, first=20):
            raise TimeoutError(f"{arguments[0]} drew nothing")
        return {y: row for y, row in screen.rows().items() if row != before[y]}


def launch(screen: Screen, commands: dict[str, list[str]], runs: int,
           inputs: dict[str, str] = {}, **variables: str) -> tuple[Samples, Samples]:
    """Milliseconds from spawn to the finished picture, and peak megabytes. Runs are interleaved."""
    pictures = {name: _finished_picture(screen, words, inputs.get(name, os.devnull))
                for name, words in commands.items()}
    times, sizes = defaultdict(list), defaultdict(list)
    for _ in range(runs):
        for name, words in commands.items():
            screen.changes(0.05)
            with Program(screen, words, inputs.get(name, os.devnull), **variables) as program:
                times[name].append((screen.time_of(pictures[name]) - program.start) * 1000)
                screen.changes(0.05)
                sizes[name].append(program.peak_megabytes())
    return times, sizes


def fresh_launch(screen: Screen, commands: dict[str, Callable[[int], list[str]]], runs: int,
                 before_each: Callable[[], None] = lambda: None) -> tuple[Samples, Samples]:
    """The same, where each run has words of its own. One more run, ahead of them, is not counted."""
    times, sizes = defaultdict(list), defaultdict(list)
    for run in range(runs + 1):
        for name, words in commands.items():
            before_each()
            screen.changes(0.05)
            with Program(screen, words(run)) as program:
                elapsed = screen.time_of_rest() - program.start
                if run:
                    times[name].append(elapsed * 1000)
                    sizes[name].append(program.peak_megabytes())
    return times, sizes


def round_trips(screen: Screen) -> Samples:
    """The launch time that a delay on the link adds, in units of that delay."""
    delay = 0.05
    commands = {name: DIALOGS[name] for name in ("xalert", "xmessage", "rofi", "zenity")}
    near, far = (launch(screen, commands, 1, DISPLAY=Relay(screen.name, pause).name)[0] for pause in (0, delay))
    return {name: [(far[name][0] - near[name][0]) / 1000 / delay] for name in commands}


def frame_rate(screen: Screen, scale: int, runs: int) -> list[float]:
    rates = []
    for _ in range(runs):
        screen.changes(0.05)
        with Program(screen, ANIMATED + ["--scale", str(scale)]):
            times = screen.changes(0.3, first=5)
        frames = [now for before, now in zip([0] + times, times) if now - before > 0.002]
        rates.append((len(frames) - 1) / (frames[-1] - frames[0]))
    return rates


def _output(screen: Screen, *arguments: str) -> str:
    return subprocess.check_output(arguments, env={**os.environ, "DISPLAY": screen.name}, text=True)


def _ok_button(screen: Screen, name: str) -> tuple[int, int]:
    if name == "xalert":
        _output(screen, "xalert", "wait")
        frame = json.loads(_output(screen, "xalert", "list", "--json"))[0]["buttons"][0]["frame"]
        return frame["x"] + 20, frame["y"] + 20
    lines = _output(screen, "xdotool", "search", "--onlyvisible", "--class", name, "getwindowgeometry", "--shell")
    frame = {key: int(value) for key, value in (line.split("=") for line in lines.split())}
    return frame["X"] + frame["WIDTH"] - 40, frame["Y"] + frame["HEIGHT"] - 20


def click_to_exit(screen: Screen, runs: int) -> Samples:
    times = defaultdict(list)
    for name in ("xalert", "zenity") * runs:
        screen.changes(0.05)
        with Program(screen, DIALOGS[name]) as program:
            screen.changes(0.2, first=20)
            screen.move(*_ok_button(screen, name))
            screen.button(True)
            screen.changes(0.1)
            start = time.perf_counter()
            screen.button(False)
            times[name].append((program.wait() - start) * 1000)
        screen.move(0, 0)
    return times


def idle_wake_ups(programs: dict[str, Program]) -> Samples:
    # Dispatch's and Pango's spare threads end within a few seconds of the start.
    time.sleep(8)
    before = {name: program.switches() for name, program in programs.items()}
    time.sleep(10)
    return {name: [sum(count - before[name].get(task, 0) for task, count in program.switches().items())]
            for name, program in programs.items()}


def wake_ups(screen: Screen) -> Samples:
    with Program(screen, ANIMATED) as shown:
        _output(screen, "xalert", "wait")
        with Program(screen, ANIMATED) as queued:
            return idle_wake_ups({"xalert, shown": shown, "xalert, queued": queued})


def library_queue(screen: Screen, runs: int) -> tuple[Samples, Samples]:
    times, sizes = defaultdict(list), defaultdict(list)
    for count in (10_000, 100_000) * runs:
        milliseconds, megabytes = map(float, _output(screen, "xalert-load", "queue", str(count)).split())
        times[f"{count:,} alerts"].append(milliseconds)
        sizes[f"{count:,} alerts"].append(megabytes)
    return times, sizes


def lists(screen: Screen, runs: int) -> tuple[Samples, Samples]:
    """The time to open a short and a long list, and the time for each key to filter the long one."""
    choose = ["xalert", "choose", "Host", "--animation", "none", "--guard", "0"]
    with tempfile.TemporaryDirectory() as folder:
        inputs = {f"{count:,} items": f"{folder}/{count}" for count in (10, 100_000)}
        for path in inputs.values():
            with open(path, "w") as file:
                file.writelines(f"host-{number}.example.org\n" for number in range(int(os.path.basename(path))))
        opening = launch(screen, dict.fromkeys(inputs, choose), runs, inputs)[0]
        keys = []
        for _ in range(3):
            screen.changes(0.05)
            with Program(screen, choose, inputs["100,000 items"]):
                screen.changes(0.2, first=5)
                for key in ["h", "o", "s", "t", "minus", "4", "2", "BackSpace", "BackSpace", "7"]:
                    start = time.perf_counter()
                    screen.key(key)
                    keys.append((screen.changes(0.1, first=5)[0] - start) * 1000)
    return opening, {"100,000 items": keys}


class NotificationClient:
    """Calls the session's notification server, over one connection."""

    SERVICE, PATH = b"org.freedesktop.Notifications", b"/org/freedesktop/Notifications"

    def __init__(self) -> None:
        self._gio, session = ctypes.CDLL("libgio-2.0.so.0"), 2
        for function in ("g_bus_get_sync", "g_variant_new_parsed", "g_dbus_connection_call_sync"):
            getattr(self._gio, function).restype = ctypes.c_void_p
        self._bus = ctypes.c_void_p(self._gio.g_bus_get_sync(session, None, None))

    def wait_for_server(self, screen: Screen) -> None:
        _output(screen, "gdbus", "wait", "--session", "--timeout", "20", self.SERVICE.decode())

    def call(self, method: bytes, *arguments: object) -> None:
        body = ctypes.c_void_p(self._gio.g_variant_new_parsed(*arguments))
        reply = self._gio.g_dbus_connection_call_sync(
            self._bus, self.SERVICE, self.PATH, self.SERVICE, method, body, None, 0, -1, None, None)
        if not reply:
            raise OSError(f"{method.decode()} failed")
        self._gio.g_variant_unref(ctypes.c_void_p(reply))


def notifications(screen: Screen, runs: int, **variables: str) -> tuple[Samples, Samples, Samples]:
    """Milliseconds from Notify to the finished picture, peak megabytes and idle wake-ups."""
    client = NotificationClient()
    call = client.call

    def notify() -> None:
        call(b"Notify", b"('bench', uint32 4242, '', 'Backup', %s, @as [], @a{sv} {}, 0)", TEXT.encode())

    times, sizes, idle = defaultdict(list), {}, {}
    # Only one can own the bus name. They take turns, so that a slow spell of the machine hits both.
    for turn, name in itertools.product(range(SERVER_TURNS), ("xalert-notifyd", "dunst")):
        with Program(screen, [name], XALERT_ANIMATION="none", **variables) as server:
            client.wait_for_server(screen)
            screen.changes(0.3)
            before = screen.rows()
            notify()
            screen.changes(0.4, first=5)
            picture = {y: row for y, row in screen.rows().items() if row != before[y]}
            for _ in range(runs):
                call(b"CloseNotification", b"(uint32 4242,)")
                screen.changes(0.3)
                start = time.perf_counter()
                notify()
                times[name].append((screen.time_of(picture) - start) * 1000)
            call(b"CloseNotification", b"(uint32 4242,)")
            if turn == SERVER_TURNS - 1:
                sizes[name] = [server.peak_megabytes()]
                idle.update(idle_wake_ups({name: server}))
    return times, sizes, idle
