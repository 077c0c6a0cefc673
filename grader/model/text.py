"""Other people's text, made safe to show."""

import re

# Control characters, the marks that reorder text, and what UTF-8 or XML cannot hold.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str, limit: int = 2000) -> str:
    """Terminal escapes and the like are spelled out, so they can be seen and do nothing."""
    shown = _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text[:limit].replace("\r\n", "\n"))
    return shown + "…" if len(text) > limit else shown


def one_line(text: str, limit: int = 200) -> str:
    return printable(text, limit).replace("\n", " ").replace("\t", " ")


def listed(items: list[str], last: str = "and") -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {last} {items[-1]}"


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
