"""IPython's syntax is read as IPython's own transformer reads it."""

import ast
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from IPython.core.inputtransformer2 import TransformerManager

from grader.sandbox.inside.parsing import parse

PYTHON = [
    "a = 1",
    "b = (7\n% 2)",
    "c = 7 \\\n% 2",
    "d = 1 != 2",
    "e = '''\n%time x = 1\n!ls\n'''",
    'f = "it\'s = %d?" % 3  # why?',
    "cat = ls = 2",
    "run = [1,\n2]",
    "def g():\n    return 1",
    "",
    "# %time h = 1",
]
COMMANDS = [
    "%matplotlib inline",
    "!echo :)",
    "!echo it's",
    "!wget \\\n  host/1a.zip",
    "!!ls",
    "files = !ls",
    "one, two = %env",
    "len?",
    "??len",
    "%time?",
    "np.*sum*?",
    "%time i = 1",
    "j = %time 2 + 2",
    "%time for k in [1]: m = k",
    "%time %time n = 1",
    "%time !ls",
    "%time o = = 1",
    "%timeit p = 1",
    "%prun q = 1",
]
HEADS = ["", "", "\n\n", "%%time\n", "%%capture out\n%%time\n", "%%timeit\n", "%%script false\n", "%%writefile a.py\n"]
DRESSES = [
    lambda text: text,
    lambda text: textwrap.indent(text, "    "),
    lambda text: ">>> " + text.replace("\n", "\n... "),
    lambda text: "In [1]: " + text.replace("\n", "\n   ...: "),
]

statements = st.sampled_from(PYTHON + COMMANDS)
blocks = statements | statements.map(lambda text: f"if True:\n    {text}\n    z = 0" if "def " not in text else text)


class Shell:
    """Runs what IPython's transformer makes, with only the magics that bind names."""

    def __init__(self):
        self.names = {"get_ipython": lambda: self}

    def run(self, text):
        body = ast.parse(TransformerManager().transform_cell(text)).body
        if len(body) == 1 and isinstance(body[0], ast.Expr):
            return eval(ast.unparse(body[0]), self.names)
        return exec(compile(ast.Module(body, []), "cell", "exec"), self.names)

    def run_cell_magic(self, name, arguments, body):
        return self.run(body) if name in ("time", "capture") else None

    def run_line_magic(self, name, arguments):
        return self.run(arguments) if name in ("time", "prun") and "= =" not in arguments else (Shell, Shell)

    def system(self, command):
        return Shell, Shell

    getoutput = system


def values(names):
    """Less what came from outside Python. A function is known by what it returns."""
    own = {name: value for name, value in names.items() if name not in ("get_ipython", "__builtins__")}
    return {name: each() if name == "g" else each for name, each in own.items() if each not in (Shell, (Shell, Shell))}


@settings(max_examples=150)
@given(st.sampled_from(HEADS), st.lists(blocks, min_size=1, max_size=5), st.sampled_from(DRESSES))
def test_a_cell_binds_what_it_binds_in_ipython(head, lines, dress):
    cell = head + "\n".join(lines)
    cell = cell if "'''" in cell else dress(cell)
    (shell := Shell()).run(cell)
    parsed, ours = parse(cell, "cell", is_cell=True), {}
    exec(compile(ast.Module(parsed.body, []), "cell", "exec"), ours)
    assert (values(ours), parsed.errors) == (values(shell.names), [])
    for name in (node for each in parsed.body for node in ast.walk(each) if isinstance(node, ast.Name)):
        assert name.id in cell.split("\n")[name.lineno - 1]


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("/print 1\na = 1", {"a"}),
        ("time a = 1", {"a"}),
        ("pip install it's\na = 1", {"a"}),
        ("#@title A form\n%%time\na = 1", {"a"}),
        ("# an old try\n%%script false\na = 1", set()),
        ("%%time\n    a = 1\n    b = 2", {"a", "b"}),
        ("  a = 1\nb = 2", {"a", "b"}),
        ("%prun -q -s time a = 1", {"a"}),
        ("%pylab --no-import-all", {"numpy", "np"}),
        ("def a():\n    %run other.py\n    %pylab", {"a"}),
        ('!echo """\ndef a():\n    """b"""', {"a"}),
        pytest.param("!ls\n" * 1000 + "a = 1", {"a"}, id="a thousand commands"),
    ],
)
def test_what_a_kernel_takes_beyond_its_transformer(cell, names):
    parsed, bound = parse(cell, "cell", is_cell=True), {}
    exec(compile(ast.Module(parsed.body, []), "cell", "exec"), bound)
    assert (bound.keys() - {"__builtins__"}, parsed.errors) == (names, [])


def test_a_doctest_keeps_its_prompts():
    text = 'def f():\n    """\n    >>> f()\n    ...\n    """\n    ...'
    assert parse(text, "cell", is_cell=True).text == text


@pytest.mark.parametrize("line", ["time = = 1", "run = (1", "def f():\n    dW = x.T @ dout?", "a = (1 +\n    / b)"])
def test_a_slip_is_not_taken_for_a_magic(line):
    assert parse(line, "cell", is_cell=True).errors
