"""Turns symbol graphs into the reference pages of the two library products."""

import re
from collections import defaultdict
from itertools import groupby

PRODUCTS = {
    "docs/api.md": ("XAlertKit", "[The library](library.md) shows how to use it."),
    "docs/api-testing.md": ("XAlertTesting", "[Testing dialogs](testing.md) shows how to use it."),
}
TYPES = {"swift.class", "swift.struct", "swift.enum", "swift.protocol"}
# What a standard protocol or a result builder asks for. Such a member is listed only if a comment says more.
BOILERPLATE = re.compile(
    r"\W+\(.*|init\((rawValue|from|\w+Literal):\)|hash\(into:\)|encode\(to:\)|build[A-Z]\w+\(.*"
    r"|rawValue|description|errorDescription|startIndex|endIndex")
# What our own protocols ask for. It is listed under the protocol, and not again under each type that adopts it.
REQUIREMENTS = {"makeContent()", "presentationTraits", "body"}
# The compiler fills these in at the call.
CALLERS_PLACE = re.compile(r"(, )?\b(file|line): \w+ = #\w+")


def declaration(symbol: dict) -> str:
    text = " ".join("".join(part["spelling"] for part in symbol["declarationFragments"]).split())
    for constraint in symbol.get("swiftExtension", {}).get("constraints", []):
        if constraint["kind"] == "sameType":
            text = text.replace(f"<{constraint['lhs']}>", f"<{constraint['rhs']}>")
    text = CALLERS_PLACE.sub("", text).replace("(, ", "(")
    return text.removesuffix(" { get set }").replace("@discardableResult ", "").replace(" : ", ": ")


def comment(symbol: dict) -> list[str]:
    lines = [line["text"] for line in symbol.get("docComment", {}).get("lines", [])]
    return [re.sub(r"``([^`]+)``", lambda link: "`" + link[1].replace("/", ".") + "`", line) for line in lines]


def place(symbol: dict) -> tuple:
    """Its place in the source, where the author put related things together."""
    location = symbol.get("location", {})
    name = location.get("uri", "~").rsplit("/", 1)[-1]
    return "+" in name, name, location.get("position", {}).get("line", 0), declaration(symbol)


def meaning(symbol: dict) -> str:
    """Its comment on one line, without the marks of the lists in it."""
    lines = (re.sub(r"^- (?:Parameter )?([a-z]\w*):", r"`\1`:", line.strip()) for line in comment(symbol))
    return " ".join(line.removeprefix("- ") for line in lines if line not in ("", "- Parameters:"))


def listing(members: list[dict], is_main_actor: bool) -> list[str]:
    """An item for each member that has a comment, and one for each run of those that have none."""
    meanings = {}
    for symbol in sorted(members, key=place):
        text = declaration(symbol).removeprefix("@MainActor " if is_main_actor else "")
        # A protocol's default comes after its requirement, and has the same declaration.
        meanings[text] = meanings.get(text) or meaning(symbol)
    items = []
    for has_words, run in groupby(meanings.items(), key=lambda member: bool(member[1])):
        if has_words:
            items += [f"- `{text}`: {words}" for text, words in run]
        else:
            items.append("- " + ", ".join(f"`{text}`" for text, _ in run))
    return items


def page(product: str, guide: str, symbols: list[dict]) -> str:
    types, members = {}, defaultdict(list)
    for symbol in symbols:
        path = symbol["pathComponents"]
        if symbol["kind"]["identifier"] in TYPES:
            types[".".join(path)] = symbol
        elif comment(symbol) or not BOILERPLATE.fullmatch(path[-1]):
            members[".".join(path[:-1]) or "Functions"].append(symbol)
    for name, symbol in types.items():
        if symbol["kind"]["identifier"] != "swift.protocol":
            members[name] = [member for member in members[name] if member["pathComponents"][-1] not in REQUIREMENTS]
    names = sorted(types.keys() | members.keys())
    index = ", ".join(f"[{name}](#{name.lower()})" for name in names if "." not in name)
    lines = [f"# {product}", "", f"`make api` writes this page from the comments in the source. {guide}",
             "The members of a `@MainActor` type are on the main actor too.", "", index]
    for name in names:
        heading = declaration(types[name]) if name in types else ""
        lines += ["", f"{'###' if '.' in name else '##'} {name}"]
        if heading:
            lines += ["", f"`{heading}`"] + [""] * bool(comment(types[name])) + comment(types[name])
        if members[name]:
            lines += ["", *listing(members[name], heading.startswith("@MainActor"))]
    return "\n".join(lines) + "\n"


def pages(graphs: list[dict]) -> dict[str, str]:
    """Each page's path and text. XAlertKit exports the modules beneath it."""
    symbols = defaultdict(dict)
    for graph in graphs:
        product = "XAlertTesting" if graph["module"]["name"].endswith("Testing") else "XAlertKit"
        symbols[product] |= {symbol["identifier"]["precise"]: symbol for symbol in graph["symbols"]}
    for key in symbols["XAlertKit"]:
        symbols["XAlertTesting"].pop(key, None)
    return {path: page(name, guide, list(symbols[name].values())) for path, (name, guide) in PRODUCTS.items()}
