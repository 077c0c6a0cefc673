"""LaTeX as MathML for a page, and as one line of Unicode for a terminal.

pylatexenc cannot do the second: it drops grouping, so that (x - μ)/σ comes out as x - μ/σ.
"""

import html
import re
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, tostring

from latex2mathml.converter import convert_to_element

_UNSAFE_ATTRIBUTES = ("href", "style", "class", "id", "src")
_RAISED = dict(zip("0123456789+−=()inTk⊤′*∗", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁱⁿᵀᵏᵀ′**", strict=True))
_LOWERED = dict(zip("0123456789+−=()aehijklmnoprstx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜₓ", strict=True))
_INFIX = set("=≈≠<>≤≥←→⇒∈∼≡∝+−±×·⋅⊙∘@")
_LARGE = ("∑", "∏", "∫")
_FUNCTIONS = re.compile(r"(log|ln|exp|sin|cos|tanh?|max|min|lim|arg)(?![a-z])")
_FACTOR = re.compile(r"[\d.]+|[∂√d]?[^\W\d][⁰-ₜ¹²³ᵢⱼᵣᵀ\u0300-\u036f]*(_\w)?")
_ACCENTS = {"^": "\u0302", "¯": "\u0304", "―": "\u0304", "~": "\u0303", "˙": "\u0307", "→": "\u20d7"}


def to_mathml(latex: str, block: bool = False) -> str:
    """Formulas that stand side by side become a <math> each, since a browser never wraps one.

    What does not parse is shown as it was written.
    """
    if (root := _parsed(latex, block)) is None:
        return f"<code>{html.escape(latex)}</code>"
    return " ".join(tostring(each, encoding="unicode", method="html") for each in _side_by_side(root))


def to_unicode(latex: str) -> str:
    if (root := _parsed(latex, block=False)) is None:
        return latex
    return "\n".join(re.sub(" +", " ", line).strip() for line in _flat(root).split("\n")).replace("\t", "    ")


def _parsed(latex: str, block: bool) -> Element | None:
    """Parses LaTeX to a MathML tree, or returns None. We serialise it ourselves, as the library lets markup through."""
    try:
        root: Element = convert_to_element(latex, display="block" if block else "inline")
    except Exception:  # the library's exceptions have no common base class
        return None
    for element in root.iter():
        element.text = element.text and html.unescape(element.text)
        element.attrib = {name: html.unescape(x) for name, x in element.items() if name not in _UNSAFE_ATTRIBUTES}
    return root


def _side_by_side(root: Element) -> list[Element]:
    """Splits a displayed formula at each \\quad or \\qquad that is in no group."""
    if root.get("display") != "block":
        return [root]
    formulas = []
    for is_gap, run in groupby(root[0], _is_gap):
        if not is_gap:
            formulas.append(Element(root.tag, root.attrib))
            SubElement(formulas[-1], "mrow").extend(list(run))
    return formulas


def _is_gap(element: Element) -> bool:
    return element.tag == "mspace" and element.get("width") in ("1em", "2em")


def _flat(element: Element) -> str:
    text = (element.text or "").replace("\xa0", " ")
    parts = [_flat(child) for child in element]
    match element.tag, parts:
        case "mfrac", [top, bottom]:
            return f"{_grouped(top)}/{_grouped(bottom, strictly=True)}"
        case "msqrt", _:
            return "√" + _grouped(_row(parts), strictly=True)
        case "mroot", [base, degree]:
            return f"{_grouped(base, strictly=True)}^(1/{_grouped(degree, strictly=True)})"
        case "mover", [base, mark] if mark in _ACCENTS:
            return _grouped(base, strictly=True) + _ACCENTS[mark]
        case (("msub" | "munder"), [base, below]):
            return _grouped(base) + _script(below, _LOWERED, "_")
        case (("msup" | "mover"), [base, above]):
            return _grouped(base) + _script(above, _RAISED, "^")
        case (("msubsup" | "munderover"), [base, below, above]):
            return _grouped(base) + _script(below, _LOWERED, "_") + _script(above, _RAISED, "^")
        case "mtable", _:
            return "; ".join(parts)
        case "mtr", _:
            return "\t".join(part.strip() for part in parts if part.strip())
        case "mspace", _:
            return "\n" if element.get("linebreak") else "\t" if _is_gap(element) else " "
    for i, child in enumerate(element):
        if child.tag == "mfrac":
            parts[i] = _fraction_in_row(parts, i)
    return text + _row(parts)


def _fraction_in_row(parts: list[str], i: int) -> str:
    """Brackets a fraction where it could be misread: 1/2 followed by x would read as 1/(2x)."""
    before, after = parts[i - 1] if i else "", parts[i + 1] if i + 1 < len(parts) else ""
    stands_apart = {"", "\t", "\n", ",", ".", *_INFIX}
    opens = before in {*stands_apart, "(", "["} or before.startswith(_LARGE)
    return parts[i] if opens and after in {*stands_apart, ")", "]"} else f"({parts[i]})"


def _row(parts: list[str]) -> str:
    line = ""
    for part, following in zip(parts, [*parts[1:], ""], strict=False):
        last = line.rstrip(" ")[-1:]
        is_sign = part in ("+", "−", "±") and (last in ("", "\t", "(", "[", ",") or last in _INFIX)
        if part in _INFIX and not is_sign:
            part = f" {part} "
        elif part.startswith(_LARGE) or _FUNCTIONS.match(part):
            is_call = following.startswith("(") and not part.startswith(_LARGE)
            before = " " if last.isalnum() or last == ")" else ""
            part = before + part + ("" if is_call else " ")
        elif part == "," or (re.search(r"[_^]\w$", part) and following[:1].isalnum()):
            part += " "
        line += part
    return line


def _grouped(text: str, strictly: bool = False) -> str:
    """Adds brackets, unless the text is a single term or, if `strictly`, a single factor."""
    outline = text = text.strip()
    while (shorter := re.sub(r"\([^()]*\)", "x", outline)) != outline:
        outline = shorter
    return text if (_FACTOR.fullmatch(outline) if strictly else not re.search("[ /]", outline)) else f"({text})"


def _script(text: str, small: dict[str, str], sign: str) -> str:
    tight = text.replace(" ", "")
    if all(letter in small for letter in tight):
        return "".join(small[letter] for letter in tight)
    return sign + (tight if len(tight) == 1 else f"({text.strip()})")
