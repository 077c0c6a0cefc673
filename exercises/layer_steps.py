"""The steps of which a generated layer is made: each in code and mathematics, with its backward rule and slips.

Every value is an array with a row for each example, n, and a column for each feature, j.
"""

from typing import NamedTuple


class Slip(NamedTuple):
    """A wrong form of a term that still runs. `kind` is a mistake's id."""

    kind: str
    code: str


class Term(NamedTuple):
    """What a step adds to the gradient of one of its operands."""

    operand: str
    code: str
    slips: tuple[Slip, ...] = ()


class Step(NamedTuple):
    name: str
    code: str
    formula: str
    terms: tuple[Term, ...]


# The value in code and in LaTeX, the slope, and a wrong slope. X is the input and Y the output.
BY_OUTPUT = {
    "tanh": ("np.tanh(X)", r"\tanh(X)", "(1 - Y**2)", "(1 - X**2)"),
    "sigmoid": ("1 / (1 + np.exp(-X))", r"\frac{1}{1 + \exp({-X})}", "Y * (1 - Y)", "X * (1 - X)"),
    "bell": ("np.exp(-(X**2))", r"\exp({-X^2})", "(-2 * X * Y)", "(-2 * X)"),
}
BY_INPUT = {
    "softplus": ("np.log(1 + np.exp(X))", r"\log(1 + \exp(X))", "/ (1 + np.exp(-X))", "/ (1 + np.exp(-Y))"),
    "sine": ("np.sin(X)", r"\sin(X)", "np.cos(X)", "np.cos(Y)"),
    "softsign": ("X / (1 + np.abs(X))", r"\frac{X}{1 + {|X|}}", "/ (1 + np.abs(X))**2", "/ (1 + np.abs(X))"),
    "log": ("np.log(1 + X**2)", r"\log(1 + X^2)", "2 * X / (1 + X**2)", "2 * X / (1 + Y**2)"),
    "arctan": ("np.arctan(X)", r"\arctan(X)", "/ (1 + X**2)", "/ (1 + Y**2)"),
}


def entry(y: str, sign: str) -> Step:
    """The layer's first step, a product and a bias."""
    minus = "-" if sign == "-" else ""
    terms = (
        Term("x", f"d{y} @ W.T"),
        Term("W", f"x.T @ d{y}", (Slip("wrong-scale", f"x.T @ d{y} / N"),)),
        Term("b", f"{minus}d{y}.sum(axis=0)", (Slip("wrong-scale", f"{minus}d{y}.mean(axis=0)"),)),
    )
    return Step(y, f"x @ W {sign} b", rf"{y}_{{nj}} = \sum_i x_{{ni}} W_{{ij}} {sign} b_j", terms)


def activation(y: str, x: str, which: str) -> Step:
    code, formula, right, wrong = (BY_OUTPUT | BY_INPUT)[which]

    def named(text: str) -> str:
        return text.replace("X", x).replace("Y", y)

    def times(slope: str) -> str:
        return named(f"d{y} {slope}" if slope.startswith("/") else f"d{y} * {slope}")

    slips = (Slip("wrong-local-derivative", times(wrong)), Slip("activation-skipped", f"d{y}"))
    formula = formula.replace("X", f"{x}_{{nj}}")
    return Step(y, named(code), f"{y}_{{nj}} = {formula}", (Term(x, times(right), slips),))


def product(y: str, x: str, is_transposed: bool) -> Step:
    """With V, which is square, so that no shape shows a wrong transpose."""
    forwards, backwards, index = ("V.T", "V", "jk") if is_transposed else ("V", "V.T", "kj")
    outer = [f"{x}.T @ d{y}", f"d{y}.T @ {x}"]
    right, wrong = outer[::-1] if is_transposed else outer
    terms = (
        Term(x, f"d{y} @ {backwards}", (Slip("misplaced-transpose", f"d{y} @ {forwards}"),)),
        Term("V", right, (Slip("misplaced-transpose", wrong),)),
    )
    return Step(y, f"{x} @ {forwards}", rf"{y}_{{nj}} = \sum_k {x}_{{nk}} V_{{{index}}}", terms)


def gain(y: str, x: str) -> Step:
    terms = (
        Term(x, f"d{y} * g", (Slip("swapped-operands", f"d{y} * {x}"),)),
        Term("g", f"(d{y} * {x}).sum(axis=0)", (Slip("wrong-variable", f"(d{y} * {y}).sum(axis=0)"),)),
    )
    return Step(y, f"{x} * g", f"{y}_{{nj}} = {x}_{{nj}} g_j", terms)


def pooled(y: str, m: str, x: str, reduction: str, axis: int, operator: str) -> list[Step]:
    """A sum or mean of x, called m, is broadcast back onto x. A factor is 1 + m, since m alone may be near 0."""
    along, size = ("axis=0", "N") if axis == 0 else ("axis=1, keepdims=True", "H")
    reduced, summed = (f"{m}_j", rf"\sum_n {x}_{{nj}}") if axis == 0 else (f"{m}_n", rf"\sum_j {x}_{{nj}}")
    if reduction == "mean":
        summed, spread = rf"\frac{{1}}{{{size}}} {summed}", Term(x, f"d{m} / {size}", (Slip("wrong-scale", f"d{m}"),))
    else:
        spread = Term(x, f"d{m}", (Slip("wrong-scale", f"d{m} / {size}"),))
    operand, symbol = (f"(1 + {m})", f"(1 + {reduced})") if operator == "*" else (m, reduced)
    direct, shared = _terms_of(y, x, operator, operand)

    def summing(code: str) -> str:
        return f"({code}).sum({along})" if operator == "*" else f"{code}.sum({along})"

    shared = Term(m, summing(shared.code), tuple(Slip(each.kind, summing(each.code)) for each in shared.slips))
    formula = f"{y}_{{nj}} = {x}_{{nj}} {operator.strip('*')} {symbol}"
    return [
        Step(m, f"{x}.{reduction}({along})", f"{reduced} = {summed}", (spread,)),
        Step(y, f"{x} {operator} {operand}", formula, (direct, shared)),
    ]


def join(y: str, x: str, operator: str, earlier: str) -> Step:
    """An earlier value is used a second time."""
    formula = f"{y}_{{nj}} = {x}_{{nj}} {operator.strip('*')} {earlier}_{{nj}}"
    step = Step(y, f"{x} {operator} {earlier}", formula, _terms_of(y, x, operator, earlier))
    return step._replace(formula=formula.replace("out", r"\mathrm{out}"))


def _terms_of(y: str, left: str, operator: str, right: str) -> tuple[Term, Term]:
    if operator == "*":
        return (
            Term(left, f"d{y} * {right}", (Slip("swapped-operands", f"d{y} * {left}"),)),
            Term(right, f"d{y} * {left}", (Slip("swapped-operands", f"d{y} * {right}"),)),
        )
    if operator == "-":
        return Term(left, f"d{y}"), Term(right, f"-d{y}", (Slip("wrong-sign", f"d{y}"),))
    return Term(left, f"d{y}"), Term(right, f"d{y}", (Slip("wrong-sign", f"-d{y}"),))
