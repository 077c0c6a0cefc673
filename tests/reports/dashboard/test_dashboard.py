import random
import re

import pytest

from grader.grading import report_of
from grader.model.report import ExerciseReport, Finding
from grader.model.source import Part, Source
from grader.reports import dashboard
from grader.reports.dashboard import StudentWork, similarity
from grader.reports.dashboard.similarity import Similarity
from grader.reports.dashboard.tally import ClassTally


def entry(name, status="passed", score=4.0, code=None, link=None, team=None, **more):
    report = report_of([ExerciseReport("ex", "Exercise", status, score, 4.0, **more)], "native")
    return StudentWork(
        name, report, {"ex": Source("ex.py", (Part(code),))} if code else {}, link, {"ex": team} if team else {}
    )


def wrong(name, *findings, **more):
    return entry(name, "failed", 1.0, findings=findings, **more)


def tallied(entries):
    tally = ClassTally()
    for each in entries:
        tally.add(each)
    return tally


def labels(groups):
    return [[student.label for student in group.students] for group in groups]


def program(seed, lines=14):
    draw = random.Random(seed)
    terms = ["a", "b.T", "np.sum(a, axis=0)", "f(a)", "2", "a[0]", "(a - 1)", "np.exp(b)", "b[:, 1]"]
    body = (" ".join(f"{draw.choice('+-*/@')} {draw.choice(terms)}" for _ in range(3)) for _ in range(lines))
    return "def f(a, b):\n" + "".join(f"    a = b {line}\n" for line in body)


def pairs(entries, starters=()):
    index = Similarity(starters)
    for each in entries:
        index.add(each)
    return [sorted(side.student.label for side in pair.sides) for pair in index.pairs()[0]]


def test_real_reports_reach_the_page(course, graded):
    recipe = course.recipe("place-the-transpose")
    sources = [Source("answer.py", (Part(text),)) for text in (recipe.answer, recipe.mistakes()[0])]
    results = [graded(recipe.exercise.id, source) for source in sources]
    entries = (
        StudentWork(f"sample-{i}", report_of([results[i > 0]], "native"), {recipe.exercise.id: sources[i > 0]})
        for i in range(4)
    )
    reteach = re.search(r'id="reteach".*?</section>', dashboard.render("HW", entries), re.DOTALL)[0]
    assert "75%" in reteach
    assert results[1].findings[0].mistake in reteach


def test_absent_work_and_our_own_faults_are_no_zeros():
    tally = tallied([entry("a"), wrong("b"), entry("c", "missing", None), entry("d", "grader-fault", None)])
    assert tally.totals.values == tally.exercises["ex"].scores.values == [4, 1]
    assert tally.totals.bins == [0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1]
    assert [student.label for student in tally.absent] == ["c"]
    assert [concern.student.label for each in tally.concerns.values() for concern in each] == ["d"]


def test_mistakes_by_frequency_and_the_rest_by_behaviour():
    sign, scale = Finding("sign", "wrong-sign", "db"), Finding("scale", "wrong-scale", "db")
    entries = [wrong("a", sign, Finding("again", "wrong-sign", "dW")), wrong("b", scale), wrong("c", scale)]
    entries += [wrong(name, Finding("?"), behaviour=behaviour) for name, behaviour in zip("def", "122", strict=True)]
    exercise = tallied(entries).exercises["ex"]
    assert labels(exercise.mistakes) == [["b", "c"], ["a"]]
    assert labels(exercise.undiagnosed) == [["e", "f"], ["d"]]


def test_a_disguised_copy_is_a_pair_and_nothing_else_is():
    disguised = re.sub(r"\ba\b", "total", program(0)).replace("\n", "  # it's mine\n\n")
    entries = [entry(str(i), code=program(i)) for i in range(60)] + [entry("copy", code=f'"""Mine."""\n{disguised}')]
    assert pairs(entries) == [["0", "copy"]]


def test_what_is_no_evidence():
    starter, own = program("starter", 40), program("own")
    renamed = starter.replace("b", "c")
    assert pairs([entry(name, code=own) for name in "ab"]) == [["a", "b"]]
    assert not pairs([entry(name, code=own, team="one") for name in "ab"])
    assert not pairs([entry(name, code=own) for name in "abcd"])
    assert not pairs([entry(name, code=starter + program("short", 2)) for name in "ab"], [starter])
    assert pairs([entry(name, code=renamed + program(name, 6)) for name in "ab"]) == [["a", "b"]]
    assert not pairs([entry(name, code=renamed + program(name, 6)) for name in "ab"], [starter])


def test_pairs_past_the_limit_are_counted(monkeypatch):
    monkeypatch.setattr(similarity, "MAX_PAIRS", 2)
    assert "the closest 2 of 3" in dashboard.render("HW", (entry(str(i), code=program(i // 2)) for i in range(6)))


def test_names_spacing_and_comments_do_not_count_but_operators_do():
    assert similarity._stripped("def f(x):\n  total = np.sum(x) - 2  # mine") == ["defF(V):", "V=V.V(V)-2"]


def test_an_empty_class():
    assert "Nobody has a total yet" in dashboard.render("HW", [])


HOSTILE = '<img src=x onerror="alert(1)">\u202e'


def busy_page():
    finding = Finding(f"`{HOSTILE}`", "wrong-sign", HOSTILE, HOSTILE, line=1, error=HOSTILE, case=HOSTILE, note=HOSTILE)
    code = f"{HOSTILE}\n{program(0)}"
    entries = [
        wrong(HOSTILE, finding, code=code, link=" javascript:alert(1)"),
        wrong("b", Finding(HOSTILE), code=code, link="reports/b.html"),
        entry("c", "error", 0.0, findings=(Finding(HOSTILE),), flags=("unreadable",)),
        entry("d", "missing", None),
        entry("e", flags=("finite-differences",)),
    ]
    return dashboard.render(HOSTILE, entries, left_out=[(HOSTILE, HOSTILE)])


def test_students_text_stays_text():
    page = busy_page()
    assert "&lt;img" in page
    assert 'href="reports/b.html"' in page
    assert not re.search("<img|<script|javascript:|\u202e| style=", page)


@pytest.mark.browser
@pytest.mark.parametrize(("scheme", "width", "colour"), [("light", 1200, "244, 245, 247"), ("dark", 360, "16, 19, 25")])
def test_in_a_browser_under_its_own_policy(browser, tmp_path, scheme, width, colour):
    from axe_playwright_python.sync_playwright import Axe

    allowed = f"default-src 'none'; style-src {dashboard.style_hash()}"
    policy = f'<meta http-equiv="Content-Security-Policy" content="{allowed}">'
    (tmp_path / "page.html").write_text(busy_page().replace("<head>", f"<head>{policy}"), encoding="utf-8")
    with browser.new_page(color_scheme=scheme, viewport={"width": width, "height": 800}) as page:
        page.goto((tmp_path / "page.html").as_uri())
        assert page.evaluate("getComputedStyle(document.body).backgroundColor") == f"rgb({colour})"
        page.click("#reteach a")
        page.wait_for_selector("#mistake-ex-1 mark", timeout=5000)
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert [each["id"] for each in Axe().run(page).response["violations"]] == []
