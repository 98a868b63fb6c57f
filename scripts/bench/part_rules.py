"""The notification server with 100 rules, beside dunst with the same rules, and in a long flood.

FLOOD sets the number of notifications in the flood.
"""

import json
import os
import tempfile
from pathlib import Path

import measures
from screen import Program, Screen, _total

RULES = 100
FLOOD = int(os.environ.get("FLOOD", "100000"))


def write_configs(folder: Path) -> None:
    """Each rule's app matches and its title does not, so that every pattern is tried."""
    titles = [f"^Report {number}: .*(late|lost)$" for number in range(RULES)]
    rules = [{"match": {"app": "bench", "title": title}, "timeout": 20} for title in titles]
    settings = {"idle-after": 3600, "hold-fullscreen": True, "keep-history": True}
    sections = [f'[rule{number}]\nappname = "bench"\nsummary = "{title}"\ntimeout = 20\n'
                for number, title in enumerate(titles)]
    # A user's dunstrc replaces the system's, so it starts as a copy, and dunst looks as it does with no rules.
    usual = Path("/etc/xdg/dunst/dunstrc").read_text().replace("[global]", "[global]\nenable_posix_regex = true", 1)
    for name, text in {"xalert/config.json": json.dumps({**settings, "rules": rules}),
                       "dunst/dunstrc": usual + "".join(sections)}.items():
        (folder / name).parent.mkdir()
        (folder / name).write_text(text)


def flood(screen: Screen, **variables: str) -> measures.Samples:
    """Resident megabytes after a tenth of the flood, and after all of it."""
    client, sizes = measures.NotificationClient(), {}
    with Program(screen, ["xalert-notifyd"], **variables) as server:
        client.wait_for_server(screen)
        for number in range(1, FLOOD + 1):
            client.call(b"Notify", b"('bench', uint32 0, '', %s, %s, @as [], @a{sv} {}, 500)",
                        f"Number {number}".encode(), measures.TEXT.encode())
            if number in (FLOOD // 10, FLOOD):
                sizes[f"after {number:,}"] = [_total(f"/proc/{server.pid}/status", "VmRSS:") / 1024]
    return dict(reversed(sizes.items()))


def run(screen: Screen, runs: int):
    with tempfile.TemporaryDirectory() as config, tempfile.TemporaryDirectory() as state:
        write_configs(Path(config))
        variables = {"XDG_CONFIG_HOME": config, "XDG_STATE_HOME": state}
        times, sizes, wake_ups = measures.notifications(screen, runs, **variables)
        yield f"{RULES} rules: `Notify` to picture, ms", times
        yield f"{RULES} rules: peak memory, MB", sizes
        yield f"{RULES} rules: wake-ups in 10 idle seconds", wake_ups
        yield "Server's memory in a flood of notifications, MB", flood(screen, **variables)
