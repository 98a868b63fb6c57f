"""Other kinds of alert beside a plain `confirm`, and a form's rest after its validator has run."""

import json
import os
import tempfile

import measures
from screen import Program, Screen

STILL = ["--animation", "none", "--guard", "0"]
CONFIRM = ["xalert", "confirm", "Restart now?", *STILL]
TYPES = ["text", "number", "checkbox", "dropdown", "password", "date"]
ENDINGS = ["txt", "pdf", "png", "md", "c", "py", "tar.gz", "mp3", "odt", "json"]


def _form(path: str, count: int) -> list[str]:
    fields = [{"id": f"f{number}", "type": TYPES[number % len(TYPES)], "label": f"Setting {number}"}
              for number in range(count)]
    for field in fields:
        if field["type"] == "dropdown":
            field["items"] = ["One", "Two", "Three"]
    with open(path, "w") as file:
        json.dump({"title": "Settings", "fields": fields}, file)
    return ["xalert", "show", path, *STILL]


def run(screen: Screen, runs: int):
    with tempfile.TemporaryDirectory() as scratch:
        os.makedirs(f"{scratch}/files/older")
        for number in range(29):
            open(f"{scratch}/files/report-{number}.{ENDINGS[number % len(ENDINGS)]}", "w").close()
        with open(f"{scratch}/long.txt", "w") as file:
            file.write("".join(f"Line {number} of a long report, which says little.\n" for number in range(30_000))[:1 << 20])
        times = measures.launch(screen, {
            "confirm": CONFIRM,
            "a theme icon": CONFIRM + ["--icon", "drive-harddisk"],
            "a symbolic icon": CONFIRM + ["--icon", "battery-level-20-symbolic"],
            "60 fields": _form(f"{scratch}/large.json", 60),
            "1 MiB of text": CONFIRM + ["--text-file", f"{scratch}/long.txt"],
            "30 files": ["xalert", "file", "--start", f"{scratch}/files", *STILL],
        }, runs)[0]
        yield "Launch of each kind, ms", times, "confirm"
        with Program(screen, _form(f"{scratch}/small.json", 2) + ["--validate", "false"]) as form:
            screen.changes(0.3, first=20)
            screen.key("Return")
            if not screen.changes(0.3, first=20):
                raise TimeoutError("the validator did not run")
            yield "Wake-ups in 10 idle seconds", measures.idle_wake_ups({"after a validator": form})
