"""A prompt with no session bus, and with one that has the accessibility registry and fcitx5 on it."""

import contextlib
import os
import signal
import subprocess
import tempfile

import measures
from screen import Program, Screen

PROMPT = ["xalert", "input", "Name", "--animation", "none"]
COMMANDS = {
    "with a bus": ["env", "-u", "NO_AT_BRIDGE"] + PROMPT,
    "with none": ["env", "NO_AT_BRIDGE=1", "DBUS_SESSION_BUS_ADDRESS=disabled:"] + PROMPT,
}


@contextlib.contextmanager
def _service(screen: Screen, arguments: list[str], name: str):
    """A program and its children, from when it has `name` on the session bus."""
    with tempfile.TemporaryDirectory() as home:
        service = subprocess.Popen(
            arguments, env={**os.environ, "DISPLAY": screen.name, "HOME": home, "XDG_DATA_HOME": home},
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, process_group=0)
        try:
            subprocess.run(["gdbus", "wait", "--session", "--timeout", "30", name], check=True)
            yield
        finally:
            os.killpg(service.pid, signal.SIGKILL)
            service.wait()


def run(shared: Screen, runs: int):
    """The launcher leaves its address on the root window, so this part has a screen of its own."""
    launcher = ["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"]
    fcitx = ["fcitx5", "--disable", "notifications,notificationitem,cloudpinyin,wayland,waylandim"]
    with (Screen(shared.width, shared.height) as screen,
          _service(screen, launcher, "org.a11y.Bus"),
          Program(screen, ["/usr/libexec/at-spi2-registryd"]),
          _service(screen, fcitx, "org.freedesktop.portal.IBus")):
        times, sizes = measures.launch(screen, COMMANDS, runs)
        yield "`input`: launch to picture, ms", times
        yield "`input`: peak memory, MB", sizes
        for name, words in COMMANDS.items():
            with Program(screen, words) as program:
                yield "`input`: wake-ups in 10 idle seconds", measures.idle_wake_ups({name: program})
