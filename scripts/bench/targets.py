"""What the figures should be. A target names its rows as the table does, and is judged if they were measured."""

import operator
from collections.abc import Callable

import titles

Medians = dict[str, dict[str, float]]
Figure = Callable[[Medians], float]
COMPARISONS = {"at most": operator.le, "under": operator.lt, "at least": operator.ge}
FRAME = 1000 / 60
SCRIPTS = list(titles.IN_EACH_SCRIPT)


def worst(measure: str, *subjects: str, over: str | float = 1) -> Figure:
    """The largest median of these subjects, or of all, divided by another subject's or by a number."""
    def figure(medians: Medians) -> float:
        rows = medians[measure]
        return max(rows[name] for name in subjects or rows.keys() - {over}) / (
            rows[over] if isinstance(over, str) else over)
    return figure


def same_words(medians: Medians) -> float:
    return max(worst(f"The same words in both, {name}, ms", over="rofi")(medians) for name in SCRIPTS)


def whole_test(medians: Medians) -> float:
    others = dict(medians["A whole test of one dialog, ms"])
    return others.pop("xalert") / min(others.values())


def wake_ups(medians: Medians) -> float:
    counts = [count for measure, rows in medians.items() if "wake-ups" in measure.lower()
              for name, count in rows.items() if name not in ("dunst", "swaynag", "zenity")]
    if not counts:
        raise KeyError("wake-ups")
    return max(counts)


LAUNCH, MEMORY, IN_SCRIPTS = "Launch to picture, ms", "Peak memory, MB", "Launch in each script, ms"
QUEUE_TIME, QUEUE_SIZE = "Library: queue and withdraw, ms", "Library: memory added, MB"
TARGETS: list[tuple[str, Figure, str, float]] = [
    ("Launch, over rofi's", worst(LAUNCH, "xalert", over="rofi"), "at most", 0.5),
    ("Launch, over xmessage's", worst(LAUNCH, "xalert", over="xmessage"), "at most", 0.8),
    ("Launch, over zenity's", worst(LAUNCH, "xalert", over="zenity"), "at most", 0.25),
    ("The slowest script, over rofi's in Latin", worst(IN_SCRIPTS, *SCRIPTS, over="rofi"), "at most", 0.65),
    ("The slowest script, over xmessage's", worst(IN_SCRIPTS, *SCRIPTS, over="xmessage"), "under", 1),
    ("Any script, over rofi's with the same words", same_words, "at most", 1),
    ("First launch in any script, over rofi's", worst("First launch, with no cache, ms", over="rofi"), "under", 1),
    ("Launch of any other kind, over `confirm`'s", worst("Launch of each kind, ms", over="confirm"), "at most", 1.5),
    ("Launch under sway, over swaynag's", worst("Sway: launch to picture, ms", "xalert", over="swaynag"), "at most", 1),
    ("Round trips before the picture", worst("Round trips before the picture", "xalert"), "at most", 8),
    ("Peak memory, over rofi's", worst(MEMORY, "xalert", over="rofi"), "at most", 1.15),
    ("Peak memory, over zenity's", worst(MEMORY, "xalert", over="zenity"), "at most", 0.4),
    ("Peak memory, MB", worst(MEMORY, "xalert"), "under", 25),
    ("Frames a second at 1080p", worst("Opening, frames a second", "xalert at 1080p"), "at least", 60),
    ("Frames a second at 4K", worst("Opening, frames a second", "xalert at 4K, scale 2"), "at least", 60),
    ("Frames a second under sway", worst("Sway: opening, frames a second"), "at least", 60),
    ("Click to exit, in frames", worst("Click to exit, ms", "xalert", over=FRAME), "at most", 1),
    ("Click to exit, over zenity's", worst("Click to exit, ms", over="zenity"), "under", 1),
    ("From a hotkey: right answers in 100", worst("From a hotkey: right answers in 100", "xalert"), "at least", 100),
    ("From a hotkey: Return to exit, over rofi's",
     worst("From a hotkey: Return to exit, ms", "xalert", over="rofi"), "at most", 1),
    ("Library: a waiting alert, µs", worst(QUEUE_TIME, "100,000 alerts", over=100), "at most", 20),
    ("Library: a waiting alert, kB", worst(QUEUE_SIZE, "100,000 alerts", over=100), "at most", 1),
    ("Library: time for ten times the alerts", worst(QUEUE_TIME, over="10,000 alerts"), "at most", 12),
    ("Library: memory for ten times the alerts", worst(QUEUE_SIZE, over="10,000 alerts"), "at most", 12),
    ("`choose`: 100,000 items, over 10", worst("`choose`: launch to picture, ms", over="10 items"), "at most", 3),
    ("`choose`: the slowest key, ms", worst("`choose`: key to picture, ms"), "at most", 50),
    ("`file`: 100,000 files, over zenity's",
     worst("`file`, 100,000 files: launch to picture, ms", over="zenity"), "at most", 0.25),
    ("`file`: 100,000 files until it takes typing, over `confirm`'s",
     worst("Launch until it takes typing, ms", over="confirm"), "at most", 2),
    ("`update`: request to picture, in frames", worst("`update`: request to picture, ms", over=FRAME), "at most", 1),
    ("`Notify` with 100 rules, over dunst's", worst("100 rules: `Notify` to picture, ms", over="dunst"), "under", 0.5),
    ("Server's peak memory, over dunst's", worst("Server's peak memory, MB", over="dunst"), "at most", 1.15),
    ("The same with 100 rules", worst("100 rules: peak memory, MB", over="dunst"), "at most", 1.15),
    ("A long diff or Markdown, over `confirm`'s", worst("Review: launch to picture, ms", over="`confirm`"), "at most", 2),
    ("Scrolling those, frames a second",
     lambda medians: min(medians["Review: scrolling, frames a second"].values()), "at least", 60),
    ("A call in a session, over a launch", worst("A call's start to its first frame, ms", over="alone"), "at most", 1),
    ("A session's memory, over that after a tenth of its questions",
     lambda medians: operator.truediv(*medians["A session's memory, MB"].values()), "at most", 1.05),
    ("A composed panel, over an `Alert`", worst("Library: launch to picture, ms", over="alert"), "at most", 1.1),
    ("A whole test, over the fastest with the usual tools", whole_test, "under", 0.2),
    ("Wake-ups while idle", wake_ups, "at most", 0),
]


def report(medians: Medians) -> None:
    print("\n| Target | Limit | Measured | Met |\n|---|---|---:|---|")
    unmeasured = []
    for name, figure, comparison, limit in TARGETS:
        try:
            value = figure(medians)
        except KeyError:
            unmeasured.append(name)
            continue
        print(f"| {name} | {comparison} {limit} | {value:.2f} | {'yes' if COMPARISONS[comparison](value, limit) else 'NO'} |")
    if unmeasured:
        print("\nNot measured in this run: " + "; ".join(unmeasured))
