"""Runs xalert beside its peers, prints its figures and its targets, and draws the chart of launch times.

Arguments name the parts to run; with none, all run. RUNS sets the number of samples.
"""

import glob
import importlib
import os
import shutil
import sys
from statistics import median, quantiles

import measures
import targets
import titles
from screen import Screen

RUNS = int(os.environ.get("RUNS", "21"))
MEDIANS: targets.Medians = {}


def report(measure: str, samples: measures.Samples, over: str | None = None) -> None:
    """Prints a row for each subject. The ratio is the first subject's median over this one's,
    or else this one's over that of the subject named by `over`."""
    first = median(next(iter(samples.values())))
    # Rows with no measure go on from the one above.
    MEDIANS.setdefault(measure or next(reversed(MEDIANS)), {}).update(
        (name, median(values)) for name, values in samples.items())
    for index, (name, values) in enumerate(samples.items()):
        low, _, high = quantiles(values) if len(values) > 2 else (None, None, None)
        spread = "" if low is None else f"{low:.1f} to {high:.1f}"
        ratio = f"{first / median(values):.2f}" if index and median(values) else ""
        if over:
            ratio = "" if name == over else f"{median(values) / median(samples[over]):.2f} of {over}"
        print(f"| {'' if index else measure} | {name} | {median(values):.1f} | {spread} | {ratio} |", flush=True)


def draw_chart(times: measures.Samples, path: str) -> None:
    medians = sorted((median(values), name) for name, values in times.items())
    shapes = []
    for index, (value, name) in enumerate(medians):
        y, width = 44 + 30 * index, 440 * value / medians[-1][0]
        color = "#2563EB" if name == "xalert" else "#B2B6BF"
        shapes.append(
            f'<text x="92" y="{y + 15}" text-anchor="end">{name}</text>'
            f'<rect x="102" y="{y}" width="{width:.0f}" height="20" rx="4" fill="{color}"/>'
            f'<text x="{110 + width:.0f}" y="{y + 15}">{value:.0f} ms</text>')
    with open(path, "w") as file:
        file.write(
            f'<svg xmlns="http://www.w3.org/2000/svg" width="620" height="{54 + 30 * len(medians)}" '
            'font-family="sans-serif" font-size="14" fill="#17181C">\n'
            '<rect width="100%" height="100%" rx="8" fill="#FFFFFF"/>\n'
            '<text x="20" y="27" font-weight="bold">From launch to the finished picture</text>\n'
            + "\n".join(shapes) + "\n</svg>\n")


def launch(screen: Screen) -> None:
    times, sizes = measures.fresh_launch(screen, {name: titles.numbered(name) for name in measures.DIALOGS}, RUNS)
    report("Launch to picture, ms", times)
    report("Peak memory, MB", sizes)
    draw_chart(times, "assets/launch.svg")


def scripts(screen: Screen) -> None:
    peers = {name: titles.numbered(name) for name in ("rofi", "xmessage")}
    times = measures.fresh_launch(screen, {**titles.IN_EACH_SCRIPT, **peers}, RUNS)[0]
    report("Launch in each script, ms", times, over="rofi")
    slowest = max((times[name] for name in titles.IN_EACH_SCRIPT), key=median)
    report("", {"the slowest script": slowest, "xmessage": times["xmessage"]})
    for name, alert in titles.IN_EACH_SCRIPT.items():
        times = measures.fresh_launch(screen, {"xalert": alert, "rofi": titles.in_rofi(alert)}, RUNS)[0]
        report(f"The same words in both, {name}, ms", times)


def first(screen: Screen) -> None:
    def forget() -> None:
        shutil.rmtree(os.environ["XDG_CACHE_HOME"] + "/xalert", ignore_errors=True)

    times = measures.fresh_launch(screen, {**titles.IN_EACH_SCRIPT, "rofi": titles.numbered("rofi")}, RUNS, forget)[0]
    report("First launch, with no cache, ms", times, over="rofi")


def trips(screen: Screen) -> None:
    report("Round trips before the picture", measures.round_trips(screen))


def animation(screen: Screen) -> None:
    report("Opening, frames a second", {"xalert at 1080p": measures.frame_rate(screen, 1, RUNS)})
    with Screen(3840, 2160) as large:
        report("", {"xalert at 4K, scale 2": measures.frame_rate(large, 2, RUNS)})


def click(screen: Screen) -> None:
    report("Click to exit, ms", measures.click_to_exit(screen, RUNS))


def idle(screen: Screen) -> None:
    report("Wake-ups in 10 idle seconds", measures.wake_ups(screen))


def library(screen: Screen) -> None:
    times, sizes = measures.library_queue(screen, 3)
    report("Library: queue and withdraw, ms", dict(reversed(times.items())))
    report("Library: memory added, MB", dict(reversed(sizes.items())))


def lists(screen: Screen) -> None:
    opening, keys = measures.lists(screen, RUNS)
    report("`choose`: launch to picture, ms", dict(reversed(opening.items())))
    report("`choose`: key to picture, ms", {**keys, "the slowest key": [max(keys["100,000 items"])]})


def notifications(screen: Screen) -> None:
    times, sizes, wake_ups = measures.notifications(screen, RUNS)
    report("`Notify` to picture, ms", times)
    report("Server's peak memory, MB", sizes)
    report("Server's wake-ups in 10 idle seconds", wake_ups)


PARTS = {part.__name__: part for part in (launch, scripts, first, trips, animation, click, idle, library, lists, notifications)}
# Each file part_NAME.py is one more part. Its run(screen, runs) yields each measure's name and samples.
for path in sorted(glob.glob(os.path.dirname(__file__) + "/part_*.py")):
    module = importlib.import_module(os.path.basename(path).removesuffix(".py"))
    PARTS[module.__name__.removeprefix("part_")] = lambda screen, run=module.run: [
        report(*row) for row in run(screen, RUNS)]

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"unknown part '{unknown.pop()}'; use {', '.join(PARTS)}")
    print("| Measure | Subject | Median | Middle half | Ratio |\n|---|---|---:|---:|---:|")
    with Screen(1920, 1080) as screen:
        for name in sys.argv[1:] or PARTS:
            PARTS[name](screen)
    targets.report(MEDIANS)
