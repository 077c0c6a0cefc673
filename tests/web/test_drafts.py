import io
import re
import shutil
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command, config

from grader.course.course import Course
from grader.gradebook import database
from grader.gradebook.database import Gradebook
from grader.web import workspace
from grader.web.drafts import Drafts
from tests.postgres import location, postgres_url  # noqa: F401
from tests.web.stage import OPEN, RIGHT, WRONG, write_assignment

PAGE = f"/exercises/{OPEN}"
STORED = Path(__file__).parents[1] / "stored"


def draft(visitor, exercise=OPEN):
    return visitor.editor(exercise)["code"][0]


def history(term, exercise=OPEN):
    with term.book.reading() as db:
        drafts = Drafts(1, {exercise: "own"})
        return [(each.code, each.origin) for each in reversed(drafts.load(db, range(100)))]


def test_a_stale_page_cannot_overwrite_newer_work_and_both_texts_are_kept(open_term, location):  # noqa: F811
    term = open_term(location).populate()

    def save(code, base):
        return term.student.post(f"{PAGE}/versions", code=code, base=base)

    first = save("laptop", 0).json["version"]
    assert save("laptop", 0).json["version"] == first  # as after a lost reply
    phone = save("phone", first).json["version"]
    for _ in range(2):
        refused = save("laptop, later", first)
        assert refused.status_code == 409 and ">phone<" in refused.text and ">laptop, later<" in refused.text
    for button in ("draft", "hints", "check", "attempts"):
        assert term.student.post(f"{PAGE}/{button}", code="laptop", base=first).status_code == 409
    assert draft(term.student) == "phone" and not term.stored()
    assert save("laptop, later", phone).status_code == 200
    assert [code for code, _ in history(term)] == ["laptop", "phone", "laptop, later", "laptop, later"]


@pytest.mark.slow
def test_uploads_and_old_attempts_keep_the_draft_and_anything_can_be_brought_back(term):
    term.student.type("# mine")
    page = term.student.finished(term.student.submit(file=("a.py", WRONG.encode())))
    assert '<div id="differs" class="line">' in page and draft(term.student) == "# mine"
    term.student.post(f"{PAGE}/restore", attempt=1)
    assert draft(term.student) == WRONG
    term.student.api(f"exercises/{OPEN}/attempts", RIGHT)
    assert draft(term.student) == RIGHT and "handed in from a terminal" in term.student.get(PAGE).text
    *_, oldest = re.findall(r'name="version" value="(\d+)"', term.student.get(f"{PAGE}/versions").text)
    assert term.other.post(f"{PAGE}/restore", version=oldest).status_code == 422
    assert term.other.post(f"{PAGE}/restore", attempt=1).status_code == 404
    term.student.post(f"{PAGE}/restore", version=oldest)
    assert history(term) == [("# mine", "typed"), (WRONG, "restored"), (RIGHT, "terminal"), ("# mine", "restored")]


def test_a_page_that_shows_the_starter_is_stale_once_work_is_handed_in_elsewhere(term):
    opened = term.student.editor()
    term.student.api(f"exercises/{OPEN}/attempts", RIGHT)
    assert term.student.post(f"{PAGE}/check", **opened).status_code == 409 and draft(term.student) == RIGHT


def test_every_save_can_be_found_and_the_days_saves_are_limited(term, monkeypatch):
    def listed(query):
        page = term.student.get(f"{PAGE}/versions{query}").text
        older = re.search(r'href="(\?before=.*?)"', page)
        return re.findall(r">save (\d+)<", page) + (listed(older[1].replace("&amp;", "&")) if older else [])

    token, version = term.student.csrf(), 0
    for number in range(20):
        fields = {"csrf": token, "code": f"save {number}", "base": version}
        version = term.student.client.post(f"{PAGE}/versions", data=fields).json["version"]
    assert listed("?all") == [str(each) for each in reversed(range(20))]
    assert listed("")[0] == "19" and len(listed("")) <= 2  # ten minutes may end in between
    monkeypatch.setattr(workspace, "DRAFT_BYTES_A_DAY", 100)
    assert "of drafts a day" in term.student.type("more").text and term.other.type("more").status_code == 303
    assert term.student.api(f"exercises/{OPEN}/attempts", RIGHT).json["attempt"] == 1


@pytest.mark.slow
def test_exercises_share_their_files_and_an_answer_of_several_is_typed_or_uploaded(open_term, tmp_path):
    term = open_term(course=Course(write_assignment(tmp_path / "course"))).populate()
    student, solution = term.student, tmp_path / "course/nets/solution/nn"
    layers, net = (re.sub(r".*SOLUTION\n", "", (solution / name).read_text()) for name in ("layers.py", "net.py"))
    assert student.editor("both")["path"] == ["nn/net.py", "nn/layers.py"]  # not the unreleased, nor the unused
    assert "2 * d" not in student.get("/exercises/both").text and "ONE = 1" in student.get("/exercises/both").text
    student.type(layers, "double")
    assert 'also answers <a href="/exercises/triple">' in student.get("/exercises/double").text
    assert draft(student, "triple") == layers and student.editor("both")["code"][1] == layers
    assert "Check: Passed" in student.finished(student.type(net, "both", "check"))
    assert "\n6\n" in student.finished(student.type(f"{net}print('\\n%d' % both_backward(1, 0))", "both", "run"))
    assert "Attempt 1: Passed" in student.finished(student.type(net, "both", "attempts"))
    assert student.post("/exercises/both/versions", path="nn/later.py", code="x", base=0).status_code == 422

    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as archive:
        archive.writestr("work/nn/net.py", net.replace("nn.layers", "nn.mine"))
        archive.writestr("work/nn/mine.py", layers)
    term.other.submit(exercise="both", file=("work.zip", zipped.getvalue()))
    form = term.other.editor("both")
    assert form["path"] == ["nn/net.py", "nn/layers.py", "nn/mine.py"]
    assert "Check: Passed" in term.other.finished(term.other.post("/exercises/both/check", **form))


def test_released_drafts_are_migrated_whole(location):  # noqa: F811
    old = {"cube": "\n\tx = '∂' \0\r\n", "mul-backward": ""}
    engine, settings = sa.create_engine(database._url(location)), config.Config()
    settings.set_main_option("script_location", str(database._MIGRATIONS))
    with engine.begin() as db:
        settings.attributes["connection"] = db
        command.upgrade(settings, "0002")
        db.execute(sa.text("INSERT INTO accounts (id, role) VALUES (1, 'student'), (2, 'student')"))
        rows = [{"exercise": exercise, "code": code.encode()} for exercise, code in old.items()]
        db.execute(sa.text("INSERT INTO drafts VALUES (1, :exercise, :code)"), rows)
    engine.dispose()
    with closing(Gradebook(location)) as book, book.writing() as db:
        files = {each: f"{each}.py" for each in old}
        assert {path[:-3]: each.code for path, each in Drafts(1, files).newest(db).items()} == old
        assert not Drafts(2, files).newest(db) and Drafts(1, files).add(db, "cube", "cube.py", "new", "typed") == 3


def test_stored_versions_open(tmp_path):
    with closing(Gradebook(shutil.copy(STORED / "v2/gradebook.sqlite", tmp_path))) as book, book.reading() as db:
        drafts = Drafts(1, {"norm": "nn/net.py"})
        assert [each.code for each in drafts.load(db, range(9))] == ["# stale", "# layers", "# second ∂", "# first"]
        newest = {path: each.code for path, each in drafts.newest(db).items()}
        assert newest == {"nn/net.py": "# second ∂", "nn/layers.py": "# layers"}
