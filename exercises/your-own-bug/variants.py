from typing import Any

from generated_layer import Layer, cases

PROMPT = """# Your own bug, variant {number}

A wrong gradient seldom raises an error. The backward pass of this block runs, and every result has the right shape.
But {wrong}.

## The block

{layer}

## Your task

`block_backward(dout, {inputs})` in your file should return `({gradients})`, given the gradient
`dout` of some loss with respect to `out`. The forward pass is right. Find the {bugs} in the backward
pass, and fix {it}.

Measure before you read. For any fixed `dout`, the loss `(out * dout).sum()` has exactly these gradients, so you can
check each with a central difference. Those that are wrong tell you how far back to look.

The points need every gradient to be right.
"""
WORDS = {
    1: {"wrong": "one of its lines is wrong", "bugs": "bug", "it": "it"},
    2: {"wrong": "two of its lines are wrong", "bugs": "bugs", "it": "them"},
}
# Every block of the pool can have each of these.
KINDS = (
    "wrong-local-derivative",
    "activation-skipped",
    "overwritten-gradient",
    "missing-term",
    "misplaced-transpose",
    "swapped-operands",
    "wrong-scale",
)


def make(dice: Any) -> dict[str, Any]:
    layer, kind = Layer(dice), dice.distinct(KINDS)
    # On the way to an earlier step, and never in a result's own line, which would be quicker to find.
    possible = dice.shuffled(each for each in layer.mistakes() if each.name not in layer.inputs)
    planted = [next((each for each in possible if each.kind == kind), possible[0])]
    if dice.level == "hard":
        planted.append(next(each for each in possible if each.name != planted[0].name and each.kind != kind))
    to_do = f"# TODO: {WORDS[len(planted)]['wrong'].replace('its', 'these')}."
    names = {"inputs": ", ".join(layer.inputs), "gradients": ", ".join(layer.gradients)}
    return {
        "prompt.md": PROMPT.format(number=dice.number, layer=layer.description(), **names, **WORDS[len(planted)]),
        "starter.py": layer.script("block", [to_do, *layer.backward(planted)]),
        "solution.py": layer.solution("block"),
        "cases.py": cases(check="gradients"),
        "mistakes": list(map(layer.as_known, planted)),
    }
