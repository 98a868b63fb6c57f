"""Opens a long diff and long Markdown beside a plain `confirm`, and scrolls them."""

import subprocess
import tempfile
import time
from collections.abc import Iterator

import measures
from measures import Samples
from screen import Program, Screen

CONFIRM = ["xalert", "confirm", "Push to main?", "--animation", "none"]


def _diff() -> str:
    def file(number: int) -> str:
        name = f"src/module_{number}.py"
        hunks = "".join(
            f"@@ -{line},7 +{line},7 @@ def handler_{line}(request):\n"
            + f"     total = compute(request, {line})\n" * 3
            + f"-    return render(total, retries={number})\n+    return render(total, retries={line})\n"
            + "     log.debug('done')\n" * 3 for line in range(10, 540, 10))
        return f"diff --git a/{name} b/{name}\nindex 83db48f..bf269f4 100644\n--- a/{name}\n+++ b/{name}\n{hunks}"

    return "".join(map(file, range(208)))


def _markdown() -> str:
    text = "".join(
        f"## Version {number}\n\nThis release makes **backups** faster, and fixes two crashes in `restore`. "
        f"See [the notes](https://example.org/{number}).\n\n- Uploads resume after a lost connection\n"
        "  - Even after a *suspend*\n- [x] Logs rotate\n\n| Part | Size |\n|---|--:|\n| Core | 12 MB |\n\n"
        for number in range(4000))
    return text[:1 << 20]


def _scroll_rate(screen: Screen, words: list[str]) -> float:
    """Frames a second, while a key asks for a line every 4 ms."""
    with Program(screen, words):
        subprocess.run(["env", f"DISPLAY={screen.name}", "xalert", "wait"], check=True)
        screen.changes(0.3)
        times: list[float] = []
        start = due = time.perf_counter()
        while (now := time.perf_counter()) < start + 1:
            if now >= due:
                screen.key("Down")
                due += 0.004
            if change := screen.next_change(max(0, due - now)):
                times.append(change)
    frames = [now for before, now in zip([0] + times, times) if now - before > 0.004]
    return (len(frames) - 1) / (frames[-1] - frames[0])


def run(screen: Screen, runs: int) -> Iterator[tuple[str, Samples]]:
    with tempfile.NamedTemporaryFile("w") as diff, tempfile.NamedTemporaryFile("w") as markdown:
        for file, text in (diff, _diff()), (markdown, _markdown()):
            file.write(text)
            file.flush()
        long = {
            "a diff of 100,000 lines": CONFIRM + ["--diff", diff.name],
            "1 MiB of Markdown": CONFIRM + ["--markdown", "--text-file", markdown.name],
        }
        commands = {name: lambda _, words=words: words for name, words in {"`confirm`": CONFIRM, **long}.items()}
        yield "Review: launch to picture, ms", measures.fresh_launch(screen, commands, runs)[0], "`confirm`"
        yield "Review: scrolling, frames a second", {
            name: [_scroll_rate(screen, words) for _ in range(min(runs, 5))] for name, words in long.items()}
