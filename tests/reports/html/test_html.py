import math
import re
from html.parser import HTMLParser
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from grader.grading import report_of
from grader.model.report import CheckReport, Curve, ExerciseReport, Finding, Graph, Grid, Node, PathOutput, Row
from grader.reports import html
from grader.reports.html.curve import BOTTOM, TOP, plot
from grader.reports.html.graph import HEIGHT, draw
from grader.reports.html.heat import heat_maps

HOSTILE = "\"'><script>alert(1)</script><img src=x onerror=alert(1)>`<b style=x>`\u202e\x1b\ud800"
FALLING = tuple(2 * math.exp(-step / 80) for step in range(500))


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self.text += data


def report_with(*findings, **more):
    return report_of([ExerciseReport("an-id", "A title", "failed", 0.0, 1.0, findings=findings, **more)], "native")


def grid_of(yours, expected):
    wrong = tuple(tuple(a != b for a, b in zip(*rows, strict=True)) for rows in zip(yours, expected, strict=True))
    shape = (len(yours), len(yours[0]))
    return Grid("dW", shape, shape, yours, expected, wrong, ("I", "O"))


@pytest.fixture(scope="module")
def real(course, graded):
    """A graph, heat maps with a path, several findings, an error, a pass with a curve, and a missing file."""

    def mistaken(exercise_id):
        return graded(exercise_id, course.recipe(exercise_id).mistakes()[0], None)

    def untouched(exercise_id):
        return graded(exercise_id, course.exercise(exercise_id).starter, None)

    passed = graded("batch-norm", course.recipe("batch-norm").answer, None)
    exercises = [
        *map(mistaken, ["own-engine", "two-layer-net"]),
        *map(untouched, ["place-the-transpose", "mul-backward"]),
        replace(passed, curves=(Curve("loss", (*FALLING[:99], None), FALLING),), printed="x" * 300),
        graded("gradient-checker", None, None),
    ]
    return report_of(exercises, "native", "Student A")


def test_every_part_of_every_finding_is_shown(real):
    page = Page(html.fragment(real))
    shown = " ".join(page.text.split()).lower()
    for finding in (finding for exercise in real.exercises for finding in exercise.findings):
        for part in (finding.message, finding.case, finding.experiment, finding.code, finding.note, finding.advice):
            assert " ".join(part.replace("`", "").split()).lower() in shown
    assert "first wrong" in shown and "yours − expected" in shown and "the thick arrow" in shown


def test_a_typical_page_is_small_and_self_contained(real):
    markup = html.render(replace(real, exercises=real.exercises[:1]))
    assert len(markup.encode()) < 20_000
    assert not Page(markup).attributes & {"src", "href"} and "url(" not in markup and "@import" not in markup


def test_text_stays_text_in_every_field():
    h = HOSTILE
    graph = Graph((Node(h, "", (), h, h, h, True), Node(h, h, (0,), h, h, h, False)), (0, 1))
    grid = replace(grid_of(((1.0,),), ((2.0,),)), name=h, axes=(h, h))
    finding = Finding(h, h, h, h, 1, 1, h, (3, 9), h, h, (Row(h, h, h, True),), h, h, h, h, None, graph)
    findings = (finding, replace(finding, grid=grid, path=(PathOutput(h, 0, "wrong"),)))
    checks, curves = (CheckReport(h, "failed", 0, 1),), (Curve(h, (1.0,), (2.0,)),)
    exercise = ExerciseReport(h, h, "failed", 0, 1, h, checks, findings, (h,), h, curves)
    report = report_of([exercise, replace(exercise, findings=())], h, h)
    for markup in (html.render(report), html.fragment(report)):
        page = Page(markup)
        assert not page.tags & {"script", "img"} and not page.attributes & {"style", "onerror", "src"}
        assert "<script>alert(1)</script>" in page.text
        assert not set(markup) & set("\u202e\x1b\ud800")
    assert "style" not in Page(html.fragment(report)).tags and "id" not in Page(html.fragment(report)).attributes


def test_flags_are_for_staff():
    assert html.render(report_with(flags=("finite-differences",), behaviour="abc")) == html.render(report_with())


def test_backticks_become_code_and_the_faulty_columns_are_marked():
    markup = html.fragment(report_with(Finding("the `a < b` one", line=3, code="y = x.data + 1", columns=(4, 10))))
    assert "<h3>The <code>a &lt; b</code> one</h3>" in markup
    assert "y = <mark>x.data</mark> + 1" in markup


def test_a_headline_that_starts_with_a_name_keeps_its_case():
    assert "<h3>answer.py is empty" in html.fragment(report_with(Finding("answer.py is empty")))


def test_a_grader_fault_shows_no_mark():
    fault = ExerciseReport("an-id", "A title", "grader-fault", None, 4.0)
    text = Page(html.fragment(report_of([fault, fault], "none"))).text
    assert "No total" in text and "– / 4" in text and "0 / " not in text and "unconfined" in text


def test_heat_maps_share_a_scale_and_show_enough_digits():
    yours, expected, gap = heat_maps(grid_of(((1.0001, -4.0, None),), ((1.0002, -4.0, 0.0),)))
    assert yours.rows == [[("1.0001", "p2", True), ("-4", "n4", False), ("NaN/∞", "", True)]]
    assert expected.rows == [[("1.0002", "p2", False), ("-4", "n4", False), ("0", "", False)]]
    assert gap.rows == [[("-0.0001", "n4", True), ("0", "", False), ("NaN/∞", "", True)]]


def test_arrays_of_different_shapes_have_no_difference():
    grid = Grid("db", (), (30,), ((1.0,),), ((1.0,) * 10,), (), ("", "O"))
    assert [(each.axes, each.cropped) for each in heat_maps(grid)] == [(("", ""), False), (("", "O"), True)]
    assert "The shapes differ" in html.fragment(report_with(Finding("wrong", grid=grid)))


def test_folded_rows_are_labelled_with_their_real_indices():
    grid = replace(grid_of(((1.0,),) * 3, ((2.0,),) * 3), yours_shape=(5, 3, 1), origin=(10, 0))
    assert heat_maps(grid)[0].labels == ["3, 1", "3, 2", "4, 0"]


NUMBERS = st.none() | st.floats(allow_nan=False, allow_infinity=False)


@given(st.lists(st.tuples(NUMBERS, NUMBERS), min_size=1, max_size=8))
def test_any_numbers_can_be_drawn(pairs):
    yours, expected = zip(*pairs, strict=True)
    shades = {cell[1] for each in heat_maps(grid_of((yours,), (expected,))) for cell in each.rows[0]}
    assert all(f".gr-{shade}{{" in html.stylesheet() for shade in shades - {""})
    lines = plot(Curve("loss", yours, expected))
    assert all(TOP <= int(y) <= BOTTOM for y in re.findall(r",(-?\d+)", lines.yours + lines.expected))


def test_a_long_curve_is_thinned_but_keeps_its_spikes_and_gaps():
    values = [1.0] * 2000
    values[777], values[1501] = 9.0, None
    lines = plot(Curve("loss", tuple(values), ()))
    assert lines.yours.count(",") < 200 and f",{TOP} " in lines.yours and lines.yours.count("M") == 2
    assert "at step 1501" in lines.summary


@given(st.lists(st.lists(st.integers(0, 20), max_size=2), max_size=10))
def test_boxes_never_overlap_and_inputs_lie_above_their_users(operands):
    inputs = [(), *(tuple(j % (i + 1) for j in each) for i, each in enumerate(operands))]
    nodes = tuple(Node("n" * 5 * i, "+" * bool(each), each, "1", "2", "3", True) for i, each in enumerate(inputs))
    drawing = draw(Graph(nodes, None))
    assert len(drawing.edges) == sum(map(len, inputs))
    assert all(a.y != b.y or abs(a.x - b.x) > (a.width + b.width) / 2 for a, b in combinations(drawing.boxes, 2))
    for box in drawing.boxes:
        assert box.width / 2 <= box.x <= drawing.width - box.width / 2 and box.y + HEIGHT <= drawing.height
        assert all(drawing.boxes[i].y + HEIGHT < box.y for i in box.node.inputs)


def test_only_the_first_wrong_edge_is_marked():
    a, b, product = (
        Node(name, "*", each, "1", "1", "1", False) for name, each in [("a", ()), ("b", ()), ("L", (0, 1))]
    )
    drawing = draw(Graph((a, b, product), (1, 2)))
    assert [edge.start[0] for edge in drawing.edges if edge.first_wrong] == [drawing.boxes[1].x]
    assert drawing.boxes[0].x < drawing.boxes[1].x


@pytest.mark.browser
@pytest.mark.parametrize(("scheme", "width"), [("light", 1100), ("dark", 320)])
def test_the_page_is_accessible_and_fits(real, browser, scheme, width):
    from axe_playwright_python.sync_playwright import Axe

    wide = grid_of(*(tuple(tuple(float(i * j - k) for j in range(-5, 5)) for i in range(10)) for k in (0, 1)))
    extra = report_with(Finding("wide", grid=wide, line=1, code="x" * 200, columns=(1, 9), error="e" * 200))
    with browser.new_page(viewport={"width": width, "height": 800}, color_scheme=scheme) as page:
        page.set_content(html.render(replace(real, exercises=real.exercises + extra.exercises)))
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") == width
        paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
        assert (int(re.findall(r"\d+", paper)[0]) < 128) == (scheme == "dark")


@pytest.mark.browser
def test_every_rule_is_scoped(browser):
    with browser.new_page() as page:
        page.set_content(f"<style>{html.stylesheet()}</style>")
        selectors = page.evaluate(
            "[...document.styleSheets[0].cssRules]"
            ".flatMap(rule => rule.selectorText ?? [...rule.cssRules].map(inner => inner.selectorText))"
        )
    source = html.STYLESHEET.read_text(encoding="utf-8")
    assert len(selectors) == source.count("{") - source.count("\n@")
    alternatives = [each for selector in selectors for each in re.sub(r"\((\(.*?\)|.)*?\)", "", selector).split(",")]
    assert all(re.match(r"\s*\w*\.grader-report\b", each) for each in alternatives)


@pytest.mark.browser
@pytest.mark.parametrize("host", ["display: table-cell", "display: flex", "width: 340px"])
def test_the_fragment_fits_its_host(real, browser, host):
    with browser.new_page(viewport={"width": 1000, "height": 800}) as page:
        page.set_content(f'<!doctype html><style>{html.stylesheet()}</style><div style="{host}">{html.fragment(real)}')
        width, content = page.locator(".grader-report").evaluate("each => [each.clientWidth, each.scrollWidth]")
        assert 340 <= width == content <= 1000
