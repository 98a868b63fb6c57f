"""A private Xvfb whose framebuffer can be read, and that says when it changes."""

import ctypes
import mmap
import os
import select
import subprocess
import tempfile
import time

xlib = ctypes.CDLL("libX11.so.6")
damage = ctypes.CDLL("libXdamage.so.1")
xtest = ctypes.CDLL("libXtst.so.6")
xlib.XOpenDisplay.restype = ctypes.c_void_p
xlib.XDefaultRootWindow.restype = ctypes.c_ulong
xlib.XStringToKeysym.restype = ctypes.c_ulong


class Screen:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._folder = tempfile.TemporaryDirectory(dir="/dev/shm")
        # Xvfb rounds to the nearest vertical blank, so at 60 Hz it would leave sway half a frame to draw in.
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24", "-nolisten", "tcp",
             "-noreset", "-nocursor", "-fbdir", self._folder.name, "-fakescreenfps", "600"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.name = ":" + self._server.stdout.readline().decode().strip()
        with open(self._folder.name + "/Xvfb_screen0", "rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        self._display = ctypes.c_void_p(xlib.XOpenDisplay(self.name.encode()))
        unused = ctypes.c_int()
        damage.XDamageQueryExtension(self._display, ctypes.byref(unused), ctypes.byref(unused))
        damage.XDamageCreate(self._display, ctypes.c_ulong(xlib.XDefaultRootWindow(self._display)), 0)
        subprocess.run(["xsetroot", "-display", self.name, "-solid", "#6b7fa3"], check=True)
        self.move(0, 0)

    def __enter__(self) -> "Screen":
        return self

    def __exit__(self, *_: object) -> None:
        xlib.XCloseDisplay(self._display)
        self._server.terminate()
        self._server.wait()
        self._folder.cleanup()

    def row(self, y: int) -> bytes:
        start = len(self._memory) - (self.height - y) * self.width * 4
        return self._memory[start:start + self.width * 4]

    def rows(self) -> dict[int, bytes]:
        """Every fourth row, which is enough to cross each line of text."""
        return {y: self.row(y) for y in range(0, self.height, 4)}

    def next_change(self, timeout: float) -> float | None:
        """Sleeps until something is drawn, and returns the time."""
        event = ctypes.create_string_buffer(192)
        while not xlib.XPending(self._display):
            if not select.select([xlib.XConnectionNumber(self._display)], [], [], timeout)[0]:
                return None
        now = time.perf_counter()
        while xlib.XPending(self._display):
            xlib.XNextEvent(self._display, event)
        return now

    def changes(self, quiet: float, first: float = 0) -> list[float]:
        """The times of all changes, until none has come for `quiet` seconds."""
        times: list[float] = []
        while (change := self.next_change(quiet if times else max(quiet, first))) is not None:
            times.append(change)
        return times

    def time_of(self, picture: dict[int, bytes]) -> float:
        """The time of the change after which the screen has these rows."""
        middle_first = sorted(picture, key=lambda y: abs(y - self.height // 2))
        while (change := self.next_change(10)) is not None:
            if all(self.row(y) == picture[y] for y in middle_first):
                return change
        raise TimeoutError("the expected picture never came")

    def time_of_rest(self) -> float:
        """The time of the change after which the middle of the screen stays as it is."""
        seen: list[tuple[float, list[bytes]]] = []
        while (change := self.next_change(0.3 if seen else 20)) is not None:
            seen.append((change, [self.row(self.height // 2 + y) for y in range(-128, 128, 4)]))
        if not seen:
            raise TimeoutError("nothing was drawn")
        return next(change for change, rows in seen if rows == seen[-1][1])

    def move(self, x: int, y: int) -> None:
        xtest.XTestFakeMotionEvent(self._display, -1, x, y, 0)
        xlib.XSync(self._display, 0)

    def button(self, down: bool) -> None:
        xtest.XTestFakeButtonEvent(self._display, 1, int(down), 0)
        xlib.XFlush(self._display)

    def key(self, name: str, moves: tuple[int, ...] = (1, 0)) -> None:
        """Presses a key and releases it, or does only one of the two."""
        code = xlib.XKeysymToKeycode(self._display, ctypes.c_ulong(xlib.XStringToKeysym(name.encode())))
        for down in moves:
            xtest.XTestFakeKeyEvent(self._display, code & 0xFF, down, 0)
        xlib.XFlush(self._display)


class Program:
    """A program on a screen, which ends when its `with` block does."""

    def __init__(self, screen: Screen, arguments: list[str], stdin: str = os.devnull, **variables: str) -> None:
        environment = {**os.environ, "DISPLAY": screen.name, **variables}
        streams = [(os.POSIX_SPAWN_OPEN, 0, stdin, os.O_RDONLY, 0)]
        streams += [(os.POSIX_SPAWN_OPEN, number, os.devnull, os.O_WRONLY, 0) for number in (1, 2)]
        self.start = time.perf_counter()
        self.pid: int | None = os.posix_spawnp(arguments[0], arguments, environment, file_actions=streams)

    def __enter__(self) -> "Program":
        return self

    def __exit__(self, *_: object) -> None:
        if self.pid:
            os.kill(self.pid, 9)
            self.wait()

    def wait(self) -> float:
        """Returns the time at which it ended."""
        handle = os.pidfd_open(self.pid)
        has_ended = select.select([handle], [], [], 120)[0]
        now = time.perf_counter()
        os.close(handle)
        if not has_ended:
            raise TimeoutError("a program did not end")
        os.waitpid(self.pid, 0)
        self.pid = None
        return now

    def peak_megabytes(self) -> float:
        return _total(f"/proc/{self.pid}/status", "VmHWM:") / 1024

    def switches(self) -> dict[str, int]:
        """The context switches of each thread so far."""
        tasks = os.listdir(f"/proc/{self.pid}/task")
        return {task: _total(f"/proc/{self.pid}/task/{task}/status", "ctxt_switches:") for task in tasks}


def _total(path: str, key: str) -> int:
    with open(path) as file:
        return sum(int(line.split()[1]) for line in file if key in line)
