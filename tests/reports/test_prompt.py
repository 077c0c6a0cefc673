import re

import pytest

from grader.reports.mathematics import to_mathml, to_unicode
from grader.reports.prompt import to_html, to_text


@pytest.mark.parametrize(
    ("latex", "plain"),
    [
        (r"\frac{\partial L}{\partial x_i}", "∂L/∂xᵢ"),
        (r"\frac{L(x + h) - L(x - h)}{2h}", "(L(x + h) − L(x − h))/(2h)"),
        (r"\frac{1}{2} x", "(1/2)x"),
        (r"\frac{1}{(a+b)(c+d)}", "1/((a + b)(c + d))"),
        (r"\frac{1}{(a+b)^2}", "1/(a + b)²"),
        (r"\frac{\frac{a}{b}}{c}", "(a/b)/c"),
        (r"{a+b}^2", "(a + b)²"),
        (r"\frac{x - \mu}{\sqrt{\sigma^2 + \epsilon}}", "(x − μ)/√(σ² + ϵ)"),
        (r"-\frac{1}{N} \sum_n \log p_{n, y_n}", "−(1/N) ∑ₙ log p_(n, yₙ)"),
        (r"(-1, 10^{-5})", "(−1, 10⁻⁵)"),
        (r"e^{x - y}", "e^(x − y)"),
        (r"W_b x", "W_b x"),
        (r"x^\top \hat{y}", "xᵀy\u0302"),
        (r"\tanh(x) + \max(x, 0)", "tanh(x) + max(x, 0)"),
        (r"\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}", "(1    2; 3    4)"),
        (r"\left( x", r"\left( x"),
    ],
)
def test_mathematics_keeps_its_meaning_on_one_line(latex, plain):
    assert to_unicode(latex) == plain


def test_mathematics_that_does_not_parse_is_shown_as_written():
    assert to_mathml(r"\left( <") == r"<code>\left( &lt;</code>"


def test_formulas_side_by_side_can_wrap_and_a_group_stays_whole():
    assert to_mathml(r"a = 1 \qquad b = 2 \quad \frac{c \quad d}{e}", block=True).count("<math") == 3
    assert to_mathml(r"a \quad b").count("<math") == 1


def test_code_and_formulas_keep_the_punctuation_after_them():
    page = to_html("`a` and `b`, $c$ and $d$.")
    assert page.count('<span class="whole">') == 2 and '<span class="whole"><code>b</code>,</span>' in page


def test_html_has_mathml_and_tables_and_no_styles():
    page = to_html("Take $x^2$, for $5 or $6.\n\n$$\\frac{a}{b}$$\n\n| a |\n|--:|\n| $y$ |\n")
    assert "<msup><mi>x</mi><mn>2</mn></msup>" in page and "for $5 or $6" in page
    assert 'display="block"><mrow><mfrac>' in page
    assert '<th align="right">a</th>' in page and "style" not in page


@pytest.mark.parametrize(
    "prompt",
    [
        "<script>alert(1)</script>",
        r"$\text{<script>alert(1)</script>}$",
        r"$$\text{&lt;script&gt;}$$",
        r"$\href{javascript:alert(1)}{x}$ $\style{color:red}{x}$",
        "[x](javascript:alert(1))",
        '$$x$$ ("><script>)',
    ],
)
def test_markup_stays_text(prompt):
    assert not re.search(r"<script|<[^>]*(href|style)=", to_html(prompt))


def test_text_keeps_code_and_lists_and_disarms_escapes():
    text = to_text("# Title\n\nCall `a * b * c` [bold]now\x1b[2J &#x202e;.\n\n- one $x_1$\n\n$$a \\qquad b$$\n")
    assert text.startswith("# Title\n\nCall `a * b * c` [bold]now\\x1b[2J \\u202e.\n")
    assert "• one x₁\n" in text and text.endswith("    a\n    b\n")


def test_every_prompt_of_the_course_is_typeset(course):
    for exercise_id in course.ids:
        prompt = course.exercise(exercise_id).prompt
        text = to_text(prompt, 60)
        assert max(map(len, text.splitlines())) <= 61, exercise_id  # an accent takes no column
        assert not re.search(r"\$|\\[a-z]", text + to_html(prompt)), exercise_id
