"""Where a computation graph's boxes and edges go: inputs at the top, the result at the bottom."""

from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from grader.model.report import Graph, Node

LETTER = 7.3  # the width of one, in the 12px monospace font
HEIGHT = 64  # of a box
PITCH = 118  # from one row to the next
GAP = 14
PILL = 20  # how far above its box an operation's edges meet
MARGIN = 4
MAX_TITLE = 26

Point = tuple[float, float]


class Box(NamedTuple):
    node: Node
    title: str
    x: int  # of the middle
    y: int  # of the top
    width: int
    pill: int  # the width of the operation's label


class Edge(NamedTuple):
    path: str
    start: Point
    first_wrong: bool


class Drawing(NamedTuple):
    width: int
    height: int
    boxes: list[Box]
    edges: list[Edge]


def draw(graph: Graph) -> Drawing:
    nodes, row_of = graph.nodes, _rows(graph.nodes)
    titles = [_title(node) for node in nodes]
    widths = [_width(node, title) for node, title in zip(nodes, titles, strict=True)]
    routes = []
    for user, node in enumerate(nodes):
        for source in node.inputs:
            # An edge that skips a row takes a narrow place in it, and so never runs behind a box.
            skipped = range(row_of[source] + 1, row_of[user])
            routes.append([source, *range(len(widths), len(widths) + len(skipped)), user])
            row_of += skipped
            widths += [GAP] * len(skipped)

    xs = _across(row_of, widths, routes)
    ys = [MARGIN + row * PITCH for row in row_of]
    boxes = [
        Box(node, titles[i], xs[i], ys[i], widths[i], max(24, round(len(node.operation) * LETTER) + 14))
        for i, node in enumerate(nodes)
    ]
    edges = []
    for route in routes:
        source, *between, user = route
        siblings = sorted((other for other in routes if other[0] == source), key=lambda other: xs[other[1]])
        place = next(i for i, other in enumerate(siblings) if other is route)
        start = (xs[source] + round(widths[source] * ((place + 1) / (len(siblings) + 1) - 0.5)), ys[source] + HEIGHT)
        path = _path(start, [(xs[i], ys[i]) for i in between], (xs[user], ys[user] - PILL / 2))
        edges.append(Edge(path, start, (source, user) == graph.first_wrong))
    width = max((x + size // 2 for x, size in zip(xs, widths, strict=True)), default=0) + MARGIN
    return Drawing(width, max(ys, default=0) + HEIGHT + MARGIN, boxes, sorted(edges, key=lambda edge: edge.first_wrong))


def _rows(nodes: tuple[Node, ...]) -> list[int]:
    """The row of each node: as near to the result as the nodes that use it allow, which keeps edges short."""
    depths = [0] * len(nodes)
    for user in reversed(range(len(nodes))):
        for source in nodes[user].inputs:
            depths[source] = max(depths[source], depths[user] + 1)
    deepest = max(depths, default=0)
    return [deepest - depth for depth in depths]


def _across(row_of: list[int], widths: list[int], routes: list[list[int]]) -> list[int]:
    """The x position of each node. Rows are centred, and ordered by the positions of the nodes that they feed."""
    feeds: list[list[tuple[int, int]]] = [[] for _ in widths]
    for turn, route in enumerate(routes):
        for above, below in pairwise(route):
            feeds[above].append((below, turn))
    xs = [0.0] * len(widths)

    def pull(i: int) -> tuple[float, ...]:
        return tuple(map(fmean, zip(*((xs[below], turn) for below, turn in feeds[i]), strict=True)))

    for row in sorted(set(row_of), reverse=True):
        members = sorted((i for i, each in enumerate(row_of) if each == row), key=pull)
        left = -(sum(widths[i] + GAP for i in members) - GAP) / 2
        for i in members:
            xs[i] = left + widths[i] / 2
            left += widths[i] + GAP
    edge = min((x - width / 2 for x, width in zip(xs, widths, strict=True)), default=0)
    return [round(x - edge) + MARGIN for x in xs]


def _path(start: Point, between: list[Point], end: Point) -> str:
    x, y = start[0], start[1] + 10  # a straight piece, for the arrowhead
    path = f"M{x:g} {start[1]:g}V{y:g}"
    for next_x, top in between:
        path += f"C{x:g} {(y + top) / 2:g} {next_x:g} {(y + top) / 2:g} {next_x:g} {top:g}v{HEIGHT}"
        x, y = next_x, top + HEIGHT
    return f"{path}C{x:g} {y + 20:g} {(x + end[0]) / 2:g} {end[1] - 16:g} {end[0]:g} {end[1]:g}"


def _title(node: Node) -> str:
    room = max(MAX_TITLE - len(node.value) - 3, 4)
    return f"{node.name if len(node.name) <= room else node.name[: room - 1] + '…'} = {node.value}"


def _width(node: Node, title: str) -> int:
    letters = max(len(title), len("expected") + max(len(node.yours), len(node.expected), 2))
    return 2 * round(letters * LETTER / 2 + 11)
