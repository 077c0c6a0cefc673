"""A scalar program with the student's gradients beside the right ones, as a table and as a graph."""

from grader.diagnosis.evidence import describe_output, digits_to_tell, number
from grader.diagnosis.samples import Sample, inputs_of, samples
from grader.diagnosis.view import View
from grader.kinds.program import SYMBOLS, Instruction, compile_program, operation_of
from grader.model.report import Graph, Node, Row
from grader.values.arrays import Array, as_array


def table(view: View, position: int) -> tuple[Row, ...]:
    """The value if it is wrong, and otherwise the gradient of each input."""
    found = [s for name in view.key.cases[position].expected for s in samples(view, [position], name)]
    return tuple(map(_row, found[:1] if found[0].wrong else found[1:]))


def nodes_of(view: View, position: int) -> tuple[Array, Array] | None:
    """The value and gradient of every node: the student's, and the right ones."""
    right = view.key.cases[position].nodes
    theirs = view.seen.results[position].outputs.get("nodes")
    if right and theirs and theirs.form == "float64" and theirs.shape == right.shape:
        return as_array(theirs), as_array(right)
    return None


def graph(view: View, position: int, suspect: str) -> Graph | None:
    case = view.key.cases[position]
    if (found := nodes_of(view, position)) is None:
        return None
    (theirs, right), inputs = found, list(inputs_of(case))
    steps, names = compile_program(case.program, inputs)
    nodes = []
    leaves: list[Instruction] = [[""]] * len(inputs)
    for i, (method, *operands) in enumerate(leaves + steps):
        yours, expected = float(theirs[i, 1]), float(right[i, 1])
        differs = not abs(yours - expected) <= 1e-6 * (1 + abs(expected))
        digits = digits_to_tell(yours, expected) if differs else 4
        operation = SYMBOLS.get(operation_of(method), str(method))
        sources = tuple(x for x in operands if isinstance(x, int))
        value = number(float(theirs[i, 0]))
        nodes.append(
            Node(names[i], operation, sources, value, number(yours, digits), number(expected, digits), differs)
        )

    edges = [(j, i) for i, node in enumerate(nodes) for j in node.inputs if nodes[j].differs and not node.differs]
    suspected = [edge for edge in edges if nodes[edge[1]].operation == SYMBOLS.get(suspect, suspect)]
    first = max(suspected or edges, key=lambda edge: (edge[1], -edge[0]), default=None)
    return Graph(tuple(nodes), first)


def _row(sample: Sample) -> Row:
    name = "L" if sample.name == "value" else f"dL/{sample.name}"
    if sample.got is None or sample.got.shape:
        return Row(name, describe_output(sample.output), describe_output(sample.expected.value), sample.wrong)
    yours, right = float(sample.got), float(sample.right)
    digits = digits_to_tell(yours, right) if sample.wrong else 4
    return Row(name, number(yours, digits), number(right, digits), sample.wrong)
