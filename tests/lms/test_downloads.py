"""Each system's download, built from its documented names, both zipped and unpacked."""

import stat
import zipfile
from contextlib import ExitStack
from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.lms.download import Attempt, labelled
from grader.lms.recognise import open_download
from grader.lms.upload import feedback_zip
from grader.model.errors import UserError
from grader.model.people import Person


@pytest.fixture(params=["folder", "zip", "wrapped zip"])
def opened(request, tmp_path):
    """Takes {name: text}, in which a name that ends with / is an empty folder."""
    with ExitStack() as stack:

        def build(files, name="download"):
            path = tmp_path / name
            if request.param == "folder":
                for each, text in files.items():
                    (path / each if each.endswith("/") else (path / each).parent).mkdir(parents=True, exist_ok=True)
                    if not each.endswith("/"):
                        (path / each).write_text(text)
            else:
                path = path.with_suffix(".zip")
                with zipfile.ZipFile(path, "w") as archive:
                    for each, text in files.items():
                        archive.writestr(f"{name}/{each}" if request.param == "wrapped zip" else each, text)
            return stack.enter_context(open_download(path))

        yield build


def work(download):
    return [(each.label, {file.name: file.read().decode() for file in each.files}) for each in download.attempts]


def left_out(download):
    return sorted(name for name, _ in download.left_out)


def test_canvas(opened):
    download = opened(
        {
            "astudent_1001_5001_main.py": "a",
            "astudent_1001_5002_2_10_notes (1).py": "a2",
            "astudent_LATE_1002_5003_main-1.py": "namesake",
            "élèvec_late_1003_5004_main.py": "c",
            "team_1_1004_5005_main.py": "team",
            "12_1005_5006_main.py": "twelve",
            "dstudent_1006_text.html": "typed",
            "LATE_anon_Ab3xZ_5007_main.py": "upper",
            "anon_ab3xz_5008_main.py": "lower",
            "notes.txt": "",
        }
    )
    assert download.system == "canvas"
    assert dict(work(download)) == {
        "astudent (1001)": {"main.py": "a", "2_10_notes (1).py": "a2"},
        "astudent (1002)": {"main-1.py": "namesake"},
        "élèvec": {"main.py": "c"},
        "team_1": {"main.py": "team"},
        "12": {"main.py": "twelve"},
        "dstudent": {},
        "anon_Ab3xZ (416233785a)": {"main.py": "upper"},
        "anon_ab3xz (616233787a)": {"main.py": "lower"},
    }
    late = {each.people[0].aliases[0][1] for each in download.attempts if each.marked_late}
    assert late == {"1002", "1003", "416233785a"}
    assert left_out(download) == ["dstudent_1006_text.html", "notes.txt"]
    assert {each.submitted_at for each in download.attempts} == {None}


@pytest.mark.parametrize("joint", ["/", "_/", "_"])
def test_moodle(opened, joint):
    download = opened(
        {
            f"Student A_1001_assignsubmission_file{joint}main.py": "a",
            f"Student A_1001_assignsubmission_file{joint}_more.py": "more",
            f"Student A_1001_assignsubmission_onlinetext{joint}onlinetext.html": "",
            f"Student A_1002_assignsubmission_file{joint}main.py": "namesake",
            f"E\u0301le\u0300ve C_1003_assignsubmission_file{joint}main.py": "c",
            f"Participant_1004_assignsubmission_file{joint}main.py": "anonymous",
            f"Team 1_1001_assignsubmission_file{joint}main.py": "team",
            f"Default group_assignsubmission_file{joint}main.py": "rest",
        }
    )
    assert download.system == "moodle"
    assert dict(work(download)) == {
        "Student A (1001)": {"main.py": "a", "_more.py": "more"},
        "Student A (1002)": {"main.py": "namesake"},
        "Élève C": {"main.py": "c"},
        "Participant 1004": {"main.py": "anonymous"},
        "Team 1": {"main.py": "team"},
        "Default group": {"main.py": "rest"},
    }
    assert len(download.left_out) == 1


def test_anonymous_marking_in_any_language(opened):
    download = opened({f"Osallistuja_{number}_assignsubmission_file/main.py": "" for number in "123"})
    assert [each.people[0].aliases for each in download.attempts] == [(("moodle", number),) for number in "123"]


def test_a_moodle_number_may_be_another_students_in_the_next_assignment(opened):
    first = opened({"Student A_7_assignsubmission_file/main.py": ""}, "hw1")
    second = opened({"Student B_7_assignsubmission_file/main.py": ""}, "hw2")
    assert not set(first.attempts[0].people[0].aliases) & set(second.attempts[0].people[0].aliases)


def test_blackboard(opened):
    first, second = (f"HW_1_student_a_attempt_2030-01-{day}-12-00-00" for day in ("09", "10"))
    receipt = "Name: Student (Ä) (student_a)\nComments:\nName: Student B (student_b)\n\nFiles:\n"
    download = opened(
        {
            f"{second}.txt": f"{receipt}\tOriginal filename: my main.py\n\tFilename: {second}_my20main.py\n",
            f"{second}_my20main.py": "new",
            f"{first}.txt": receipt,
            f"{first}_notes.txt": "old",
            "HW_1_student_b_Versuch_2030-01-08-01-02-03_main.py": "no receipt",
        }
    )
    assert download.system == "blackboard"
    assert work(download) == [
        ("student_a", {"notes.txt": "old"}),
        ("student_a", {"my main.py": "new"}),
        ("student_b", {"main.py": "no receipt"}),
    ]
    assert download.attempts[1].people == (Person("Student (Ä)", (("login", "student_a"),)),)
    assert download.attempts[1].submitted_at == datetime(2030, 1, 10, 12)
    assert left_out(download) == [f"{first}.txt", f"{second}.txt"]


@pytest.mark.parametrize("joint", ["/", " - "])
def test_brightspace(opened, joint):
    download = opened(
        {
            f"1001-7001 - Student A-B - Jan 10, 2030 1026 PM{joint}main.py": "last",
            f"1001-7001 - Student A-B - Jan 10, 2030 926 PM{joint}main.py": "second",
            f"1001-7001 - Student A-B - Jan 9, 2030 1205 AM{joint}main.py": "first",
            f"1002-7001 - Student A-B - 10 January 2030 2126{joint}a - b.py": "namesake",
            "index.html": "",
        }
    )
    assert download.system == "brightspace"
    assert work(download) == [
        *(("Student A-B (1001)", {"main.py": text}) for text in ("first", "second", "last")),
        ("Student A-B (1002)", {"a - b.py": "namesake"}),
    ]
    assert [f"{each.submitted_at:%d %H:%M}" for each in download.attempts] == [
        "09 00:05",
        "10 21:26",
        "10 22:26",
        "10 21:26",
    ]
    assert left_out(download) == ["index.html"]


@pytest.mark.parametrize("who", ["N01 - A-B Student- ", "N01 - A-B Student - "])
@pytest.mark.parametrize("joint", ["/", " - "])
def test_brightspace_with_an_id_before_the_name(opened, who, joint):
    [attempt] = opened({f"1-7 - {who}10 January, 2030 926 PM{joint}a- b.py": ""}).attempts
    assert attempt.people == (Person("A-B Student", (("brightspace", "1"), ("folder", "n01"))),)
    assert (attempt.submitted_at, attempt.files[0].name) == (datetime(2030, 1, 10, 21, 26), "a- b.py")


def test_a_date_in_a_students_file_name_is_not_brightspaces(opened):
    [attempt] = opened({"1-7 - sample1 - Jan 10, 2030 926 PM - x - Jan 1, 2030 926 PM - main.py": ""}).attempts
    assert (attempt.label, attempt.submitted_at.day) == ("sample1", 10)


def test_brightspace_attempts_of_unknown_order_are_not_guessed(opened):
    download = opened({f"1-7 - Student A - {day}-2030 926 PM/main.py": "" for day in ("01-02", "02-01")})
    assert [bool(each.refused) for each in download.attempts] == [True, True]


METADATA = """---
submission_1:
  :submitters:
  - :name: Élève A
    :sid: '007'
    :email: Student-A@example.org
  - :name: Student B
    :sid:
    :email: student-b@example.org
  :created_at: 2030-01-10 12:00:00.000000000 -08:00
  :results: {output: "  :submitters: no"}
  :history:
  - :created_at: 2030-01-01 12:00:00.000000000 -08:00
...
submission_2:
  :submitters:
  :created_at: 2030-01-11 12:00:00.000000000 Z
submission_3:
  :submitters:
  - :name: Student C
    :email: student-c@example.org
"""


def test_gradescope(opened):
    files = {"submission_metadata.yml": METADATA, "submission_1/main.py": "ab", "submission_2/main.py": "staff"}
    download = opened({f"assignment_70_export/{name}": text for name, text in files.items()})
    group, absent, staff = download.attempts
    assert work(download)[::2] == [("Élève A + Student B", {"main.py": "ab"}), ("submission_2", {"main.py": "staff"})]
    assert group.people == (
        Person("Élève A", (("email", "student-a@example.org"), ("student-id", "007")), (("student-id", "007"),)),
        Person("Student B", (("email", "student-b@example.org"),)),
    )
    assert group.submitted_at == datetime(2030, 1, 10, 12, tzinfo=timezone(timedelta(hours=-8)))
    assert staff.submitted_at.utcoffset() == timedelta(0)
    assert "no such folder" in absent.refused


def test_a_gradescope_id_that_two_students_gave_is_neithers(opened):
    download = opened({"submission_metadata.yml": METADATA.replace(":sid:\n", ":sid: '007'\n"), "submission_1/a": ""})
    assert {kind for each in download.attempts[-1].people for kind, _ in each.aliases} == {"email"}


def test_damaged_gradescope_metadata_is_named(opened):
    with pytest.raises(UserError, match=r"submission_metadata\.yml is damaged"):
        opened({"submission_metadata.yml": "submission_1:\n  :submitters: [", "submission_1/main.py": ""})


def test_empty_gradescope_metadata_does_not_make_the_class_nameless(opened):
    with pytest.raises(UserError, match="lists no submissions"):
        opened({"submission_metadata.yml": "", "submission_1/main.py": ""})


def test_folders(opened):
    download = opened(
        {
            "Élève A/src/main.py": "a",
            "sample_01_02_x/main.py": "b",
            "sample_01_02_x/.git/config": "",
            "sample_01_02_x.zip": "",
            "empty/": "",
            "only-git/.git/config": "",
            "zipped.zip": "z",
            "solution.py": "",
            ".DS_Store": "",
        }
    )
    assert download.system == "folders"
    assert dict(work(download)) == {
        "Élève A": {"src/main.py": "a"},
        "sample_01_02_x": {"main.py": "b"},
        "empty": {},
        "only-git": {},
        "zipped": {"zipped.zip": "z"},
    }
    assert left_out(download) == [".DS_Store", "sample_01_02_x.zip", "solution.py"]


def test_a_class_of_one_is_not_taken_for_a_wrapper(opened):
    assert work(opened({"sample-01/main.py": "a"})) == [("sample-01", {"main.py": "a"})]


def test_one_file_each(opened):
    download = opened({"a.b.py": "1", "c.ipynb": "2", "c.py": "3", "d.zip": "4", "e.py.txt": "5", "f.rar": ""})
    assert download.system == "files"
    assert [(label, len(files)) for label, files in work(download)] == [("a.b", 1), ("c", 2), ("d", 1), ("e", 1)]
    assert left_out(download) == ["f.rar"]


def test_a_repository_keeps_its_name_and_its_owner_is_known_across_assignments(opened):
    one, two = (opened({f"{hw}-sample-a/main.py": ""}, f"{hw}-submissions").attempts[0] for hw in ("hw-1", "hw-2"))
    assert (one.label, two.label) == ("hw-1-sample-a", "hw-2-sample-a")
    assert one.people[0].aliases == two.people[0].aliases == (("folder", "sample-a"),)


def test_folders_that_differ_only_in_case_are_two_students(opened):
    one, two = opened({"Sample/main.py": "", "sample/main.py": ""}).attempts
    assert one.label != two.label
    assert not set(one.people[0].aliases) & set(two.people[0].aliases)


def test_links_are_listed_and_never_followed(tmp_path):
    (tmp_path / "class/a").mkdir(parents=True)
    (tmp_path / "solution.py").write_text("secret")
    for link, target in {"a/main.py": "solution.py", "b": ".", "c.py": "solution.py"}.items():
        (tmp_path / "class" / link).symlink_to(tmp_path / target)
    with open_download(tmp_path / "class") as download:
        assert work(download) == [("a", {})]
        assert left_out(download) == ["a/main.py", "b", "c.py"]


def test_links_and_climbing_names_in_a_zip_are_listed(tmp_path):
    link = zipfile.ZipInfo("a/main.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        for member in (link, "../b/main.py", "c\\main.py"):
            archive.writestr(member, "text")
    with open_download(tmp_path / "class.zip") as download:
        assert work(download) == [("a", {}), ("c", {"main.py": "text"})]
        assert left_out(download) == ["../b/main.py", "a/main.py"]


def test_one_oversized_folder_costs_only_its_owner(opened, monkeypatch):
    for module in ("grader.submission.files", "grader.lms.listing"):
        monkeypatch.setattr(f"{module}.MAX_ENTRIES", 2)
    big, small = opened({"a/1.py": "", "a/2.py": "", "a/3.py": "", "b/1.py": ""}).attempts
    assert "more than 2 files" in big.refused
    assert not small.refused


@pytest.mark.parametrize(
    ("name", "message"), [("absent", "no file or folder"), ("cut.zip", "whole zip"), ("empty", "no student's work")]
)
def test_what_is_no_download(tmp_path, name, message):
    (tmp_path / "cut.zip").write_bytes(b"PK\x03\x04 cut short")
    (tmp_path / "empty").mkdir()
    with pytest.raises(UserError, match=message), open_download(tmp_path / name):
        pass


@given(st.lists(st.text("aA/\\.:( )1\0é") | st.sampled_from(["CON", "é" * 300, "a (1)", "a"]), max_size=8))
def test_labels_are_distinct_and_safe_as_file_names(names):
    attempts = [Attempt(name, (Person(name, (("canvas", str(i)),)),), []) for i, name in enumerate(names)]
    labels = [each.label for each in labelled(attempts)]
    assert len({label.casefold() for label in labels}) == len(names)
    for label in labels:
        assert label.strip(". ") == label != "CON"
        assert not set(label) & set("/\\:\0")
        assert 0 < len(label.encode()) < 245


@pytest.mark.parametrize(
    ("submitted", "returned"),
    [
        ("astudent_LATE_1001_5001_linked_list.py", "astudent_LATE_1001_5001_feedback.html"),
        ("Student A_1001_assignsubmission_file_main.py", "Student A_1001_assignsubmission_file/feedback.html"),
        ("1-7 - Student A - Jan 10, 2030 926 PM/main.py", "1-7 - Student A - Jan 10, 2030 926 PM/feedback.html"),
        ("HW1_student-a_attempt_2030-01-10-12-00-00_main.py", None),
        ("sample-01/main.py", None),
    ],
)
def test_feedback_goes_back_under_the_systems_own_name(opened, tmp_path, submitted, returned):
    download, target = opened({submitted: ""}), tmp_path / "feedback.zip"
    written = feedback_zip(download.system, ((each, "<p>é") for each in download.attempts), target)
    assert written == target.exists() == bool(returned)
    if returned:
        with zipfile.ZipFile(target) as archive:
            assert {name: archive.read(name).decode() for name in archive.namelist()} == {returned: "<p>é"}
