"""Right answers in other styles pass, and wrong ones are told why in the convention's own words."""

from contextlib import closing

import pytest

from grader.course.course import Course
from grader.sandbox.tiers import open_sandbox
from tests.assignments.editing import edit, failing

RIGHT = {
    "a cache of its own": ("package", "relu", "nn/layers.py", [("(x, 0), x", "(x, 0), {'on': x > 0}"), ("(cache > 0)", "cache['on']")]),
    "renamed parameters": ("package", "relu", "nn/layers.py", [("relu_backward(dout, cache):", "relu_backward(g, cache):\n    dout = g")]),
    "work in place": ("package", "relu", "nn/layers.py", [("return dout * (cache > 0)", "dout[cache <= 0] = 0\n    return dout")]),
    "another mask": ("package", "drop", "nn/layers.py", [('< settings["keep"])', '> 1 - settings["keep"])')]),
    "other state": ("package", "momentum", "nn/optim.py", [('- config["rate"] * dw', "+ dw"), ('w + config["velocity"]', 'w - config["rate"] * config["velocity"]')]),
    "new arrays": ("objects", "sgd", "mlp/optim.py", [("for p, grad in zip(self.params, grads, strict=True):\n            p -=", "for i, (p, grad) in enumerate(zip(self.params, grads)):\n            self.params[i] = p -")]),
    "tuples for lists": ("lists", "backprop", "network.py", [("nabla_b[::-1], nabla_w[::-1]", "[tuple(nabla_b[::-1]), tuple(nabla_w[::-1])]")]),
}  # fmt: skip
WRONG = {
    "step 1 moves `w` the wrong way": ("package", "momentum", "nn/optim.py", [("w + config", "w - config")]),
    "step 2 moves `w` to the wrong place": ("package", "momentum", "nn/optim.py", [('config.get("velocity", 0)', "0")]),
    "step 1 does not move `params[0]`": ("objects", "sgd", "mlp/optim.py", [("p -=", "p = p -")]),
    "`dLdb` is too small by a factor of the batch size N": ("objects", "linear", "mlp/linear.py", [("dLdZ.sum", "dLdZ.mean")]),
    "`affine_forward` returned one value where (out, cache) was asked for": ("package", "affine", "nn/layers.py", [("+ b, (x, w)", "+ b")]),
    "`Tanh` has no `backward`; your closest name is `backwards`": ("objects", "tanh", "mlp/activation.py", [("def backward", "def backwards")]),
    "`test`: `out`": ("package", "batchnorm", "nn/layers.py", [('if settings["mode"] == "train":\n        mean', "if True:\n        mean")]),
    "`nabla_w[1]`": ("lists", "backprop", "network.py", [("nabla_w[::-1]", "nabla_w[::-1] + [0]")]),
}  # fmt: skip


@pytest.fixture
def edited(check, work):
    def run(example, exercise, file, edits, **more):
        folder = work(example)
        for old, new in edits:
            edit(folder / file, old, new)
        return check(example, folder, exercise, **more)

    return run


@pytest.mark.parametrize("style", RIGHT)
def test_a_right_answer_passes(edited, style):
    assert failing(edited(*RIGHT[style])) == []


@pytest.mark.parametrize("headline", WRONG)
def test_a_wrong_answer_is_told_why(edited, headline):
    (report,) = edited(*WRONG[headline]).values()
    assert headline in report.findings[0].message


@pytest.fixture(scope="module")
def with_torch(pytestconfig):
    with closing(open_sandbox("native", Course(pytestconfig.rootpath / "examples" / "pytorch").imports)) as sandbox:
        yield sandbox


BY_HAND = "return grad_output * (s + x * s * (1 - s))"
IN_TORCH = {
    "by hand": (BY_HAND, BY_HAND, ()),
    "with float32 constants": (BY_HAND, f"{BY_HAND} @ torch.eye(x.shape[1], dtype=torch.float32)", ()),
    "through numpy": (BY_HAND, f"s = torch.from_numpy(s.detach().numpy())\n        {BY_HAND}", ()),
    "autograd.grad": (BY_HAND, "with torch.enable_grad():\n            y = x.detach().requires_grad_()\n            return torch.autograd.grad(y * y.sigmoid(), y, grad_output)", ("autograd",)),
    "torch.func": (BY_HAND, "return torch.func.vjp(torch.nn.functional.silu, x)[1](grad_output)", ("autograd",)),
    "no Function at all": ("class LinearFunction", "Swish.apply = torch.nn.functional.silu\n\n\nclass LinearFunction", ("autograd",)),
}  # fmt: skip


@pytest.mark.torch
@pytest.mark.parametrize("style", IN_TORCH)
def test_autograd_is_flagged_and_costs_nothing(edited, with_torch, style):
    old, new, flags = IN_TORCH[style]
    (report,) = edited("pytorch", "swish", "functions.py", [(old, new)], box=with_torch).values()
    assert (report.status, report.flags) == ("passed", flags), report.findings
