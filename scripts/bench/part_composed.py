"""How soon a panel that is composed of views opens, beside the same question as an Alert."""

import measures
from screen import Screen


def run(screen: Screen, runs: int):
    programs = {name: ["env", "XALERT_ANIMATION=none", "xalert-load", name] for name in ("composed", "alert")}
    yield "Library: launch to picture, ms", measures.launch(screen, programs, runs)[0]
