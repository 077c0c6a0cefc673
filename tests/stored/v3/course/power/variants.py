from itertools import product

STARTER = "def power_backward(dout, x):\n    raise NotImplementedError\n"
SOLUTION = """
def power(x):
    return {c} * {base}**{k}

def power_backward(dout, x):
    return dout * {slope} * {base}**{lower}
"""


def make(dice):
    c, k = dice.distinct(list(product(range(2, 10), (3, 4, 5))))
    base = f"(x + {dice.choice([1, 2, 3])})" if dice.level == "shifted" else "x"
    return {
        "prompt.md": f"# A power\n\nWrite `power_backward(dout, x)` for $y = {c} {base}^{k}$.\n",
        "starter.py": STARTER,
        "solution.py": SOLUTION.format(c=c, k=k, base=base, slope=c * k, lower=k - 1),
        "hints": [f"Differentiate the power first, and keep the {c} for last."],
        "mistakes": [{"id": "wrong-scale", "replace": f"dout * {c * k}", "with": f"dout * {c}"}],
    }
