"""An exercise's prompt (Markdown with tables, and mathematics between $ or $$) for a page or a terminal."""

import io
import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

from grader.model.text import printable
from grader.reports.mathematics import to_mathml, to_unicode

MAX_PROMPT = 100_000  # characters

# A browser may break a line after inline code or a formula, which would strand the full stop.
_BEFORE_PUNCTUATION = re.compile(r'(<code>[^<]*</code>|<span class="math inline">((?!</span>).)*</span>)[.,;:?)]+')


def to_html(prompt: str) -> str:
    """No scripts or style attributes, and raw HTML stays text. A $$ formula is in a <div class="math block">.

    What must not wrap may have to scroll, so the keyboard can reach it.
    """
    parser = _parser()
    tokens = parser.parse(printable(prompt, MAX_PROMPT))
    for token in tokens:
        if style := token.attrs.pop("style", None):  # a table's column
            token.attrSet("align", str(style).removeprefix("text-align:"))
    html = str(parser.renderer.render(tokens, parser.options, {}))
    html = _BEFORE_PUNCTUATION.sub(r'<span class="whole">\g<0></span>', html)
    return re.sub('<(pre|table|div class="math block")>', r'<\1 tabindex="0">', html)


def to_text(prompt: str, width: int = 80) -> str:
    from rich.console import Console
    from rich.markdown import Markdown

    document = Markdown("", hyperlinks=False)
    document.parsed = [plain for token in _parser().parse(prompt[:MAX_PROMPT]) for plain in _in_words(token)]
    page = io.StringIO()
    Console(file=page, width=width, color_system=None, force_jupyter=False, legacy_windows=False).print(document)
    lines = (line.rstrip().replace("\xa0", " ") for line in page.getvalue().split("\n"))
    return printable("\n".join(lines).strip("\n"), 10 * MAX_PROMPT) + "\n"


@cache
def _parser() -> MarkdownIt:
    return (
        MarkdownIt("commonmark", {"html": False})
        .enable("table")
        .use(
            dollarmath_plugin,
            allow_labels=False,
            allow_digits=False,  # $5 and $6 are money
            double_inline=True,
            renderer=lambda latex, options: to_mathml(latex, options["display_mode"]),
        )
    )


def _in_words(token: Token) -> list[Token]:
    """Rewrites a token for a terminal without colour: formulas as Unicode, code in backticks, headings with #."""
    match token.type:
        case "math_block":
            lines = to_unicode(token.content).split("    ")  # formulas side by side go one under another
            return _paragraph("\n".join("\xa0" * 4 + line for line in lines))
        case "math_inline" | "math_inline_double":
            formula = to_unicode(token.content)
            return [_text(formula.replace(" ", "\xa0") if len(formula) < 30 else formula)]
        case "code_inline":
            return [_text(f"`{token.content}`")]
        case "heading_open":
            return [Token("paragraph_open", "p", 1), _text(f"{'#' * int(token.tag[1])} ")]
        case "heading_close":
            return [Token("paragraph_close", "p", -1)]
    token.children = token.children and [plain for child in token.children for plain in _in_words(child)]
    return [token]


def _paragraph(words: str) -> list[Token]:
    return [Token("paragraph_open", "p", 1), _text(words), Token("paragraph_close", "p", -1)]


def _text(words: str) -> Token:
    return Token("text", "", 0, content=words)
