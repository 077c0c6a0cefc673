from typing import Any

from generated_layer import Layer, cases

PROMPT = """# Your own layer, variant {number}

No library has this layer, so there is no formula to look up. You need none: go back through it one step at a time,
and apply the chain rule at each.

## The layer

{layer}

## Your task

Write `layer_backward(dout, {inputs})` in your file. `dout` has shape $(N, H)$, and holds the gradient of
some loss $L$ with respect to `out`. Return `({gradients})`: the gradient of $L$ with respect to each input, in
that input's shape.

The starter repeats the forward pass for you, so every value above is at hand. Work the gradients out by the chain rule,
not by finite differences, and make them right for any $N$, $D$ and $H$.
"""
GAP = ["# TODO: go back through the steps, from the last to the first.", "raise NotImplementedError"]
ADVICE = {
    "missing-term": "Count the steps that use `{name}`. Each sends a term back to it.",
    "activation-skipped": "An activation is applied to `{name}`. Where is its slope in your code?",
}


def make(dice: Any) -> dict[str, Any]:
    layer = Layer(dice)
    mistakes = {each.kind: each for each in layer.mistakes() if each.kind in ADVICE}.values()
    inputs, gradients = ", ".join(layer.inputs), ", ".join(layer.gradients)
    made = {
        "prompt.md": PROMPT.format(number=dice.number, layer=layer.description(), inputs=inputs, gradients=gradients),
        "starter.py": layer.script("layer", GAP),
        "solution.py": layer.solution("layer"),
        "cases.py": cases(),
        "path": layer.path(),
        "mistakes": [layer.as_known(each) | {"try": ADVICE[each.kind].format(name=each.name)} for each in mistakes],
    }
    return made if "V" in layer.inputs else made | {"points": {"dx": 3, "dW": 3, "db": 2, "dg": 2}}
