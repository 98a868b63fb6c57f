"""Turns symbol graphs into the reference pages of the two library products."""

import re
from collections import defaultdict

PRODUCTS = {
    "docs/api.md": ("XAlertKit", "[The library](library.md) shows how to use it."),
    "docs/api-testing.md": ("XAlertTesting", "[Testing dialogs](testing.md) shows how to use it."),
}
TYPES = {"swift.class", "swift.struct", "swift.enum", "swift.protocol"}
# What a standard protocol asks for. Such a member is listed only if a comment says more.
BOILERPLATE = re.compile(
    r"\W+\(.*|init\((rawValue|\w+Literal):\)|hash\(into:\)|rawValue|description|startIndex|endIndex")


def declaration(symbol: dict) -> str:
    text = " ".join("".join(part["spelling"] for part in symbol["declarationFragments"]).split())
    return text.removesuffix(" { get set }")


def comment(symbol: dict) -> list[str]:
    lines = [line["text"] for line in symbol.get("docComment", {}).get("lines", [])]
    return [re.sub(r"``([^`]+)``", lambda link: "`" + link[1].replace("/", ".") + "`", line) for line in lines]


def place(symbol: dict) -> tuple:
    """Its place in the source, where the author put related things together."""
    location = symbol.get("location", {})
    name = location.get("uri", "~").rsplit("/", 1)[-1]
    return "+" in name, name, location.get("position", {}).get("line", 0), declaration(symbol)


def row(symbol: dict) -> str:
    words = " ".join(line.strip() for line in comment(symbol) if line.strip())
    return "| `{}` | {} |".format(*(text.replace("|", "\\|") for text in (declaration(symbol), words)))


def page(product: str, guide: str, symbols: list[dict]) -> str:
    types, members = {}, defaultdict(list)
    for symbol in symbols:
        path = symbol["pathComponents"]
        if symbol["kind"]["identifier"] in TYPES:
            types[".".join(path)] = symbol
        elif comment(symbol) or not BOILERPLATE.fullmatch(path[-1]):
            members[".".join(path[:-1]) or "Functions"].append(symbol)
    names = sorted(types.keys() | members.keys())
    index = ", ".join(f"[{name}](#{name.lower()})" for name in names if "." not in name)
    lines = [f"# {product}", "", f"`make api` writes this page from the comments in the source. {guide}", "", index]
    for name in names:
        lines += ["", f"{'###' if '.' in name else '##'} {name}"]
        if name in types:
            lines += ["", f"`{declaration(types[name])}`"]
            lines += [""] * bool(comment(types[name])) + comment(types[name])
        if members[name]:
            lines += ["", "| Member | Meaning |", "|---|---|", *dict.fromkeys(map(row, sorted(members[name], key=place)))]
    return "\n".join(lines) + "\n"


def pages(graphs: list[dict]) -> dict[str, str]:
    """Each page's path and text. XAlertKit exports the modules beneath it."""
    symbols = defaultdict(dict)
    for graph in graphs:
        product = "XAlertTesting" if graph["module"]["name"] == "XAlertTesting" else "XAlertKit"
        symbols[product] |= {symbol["identifier"]["precise"]: symbol for symbol in graph["symbols"]}
    for key in symbols["XAlertKit"]:
        symbols["XAlertTesting"].pop(key, None)
    return {path: page(name, guide, list(symbols[name].values())) for path, (name, guide) in PRODUCTS.items()}
