"""Command lines whose words differ from run to run, so that no stored picture could help."""

import random
from collections.abc import Callable

from measures import DIALOGS, TEXT

Words = Callable[[int], list[str]]


def numbered(program: str) -> Words:
    return lambda run: [word.replace("Backup", f"Backup {run}").replace(TEXT, f"Backup {run} has finished.")
                        for word in DIALOGS[program]]


def _alert(title: str, letters: range, text: str, *flags: str) -> Words:
    def words(run: int) -> list[str]:
        name = "".join(map(chr, random.Random(run).sample(letters, 3)))
        return ["xalert", "message", f"{title} {name}", text, "--icon", "info", "--animation", "none", *flags]
    return words


IN_EACH_SCRIPT = {
    "Latin": _alert("Backup", range(0x61, 0x7B), TEXT),
    "Cyrillic": _alert("Копия", range(0x430, 0x450), "Резервное копирование завершено."),
    "Arabic": _alert("نسخة", range(0x627, 0x63B), "اكتمل النسخ الاحتياطي."),
    "CJK": _alert("バックアップ", range(0x4E00, 0x9FA0), "バックアップが完了しました。"),
    "markup and emoji": _alert("Backup", range(0x1F600, 0x1F638), "The <b>backup</b> has <i>finished</i> 🎉", "--markup"),
    "mixed": _alert("Backup", range(0x430, 0x450), "Done. Готово. اكتمل. 完了しました。🎉"),
}


def in_rofi(alert: Words) -> Words:
    """The title and the text of one of those alerts, for rofi to show."""
    def words(run: int) -> list[str]:
        _, _, title, text, *flags = alert(run)
        return ["rofi", "-e", f"{title}\n{text}"] + ["-markup"] * ("--markup" in flags)
    return words
