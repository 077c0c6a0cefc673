"""Each system's download through the real command, with its own export as the roster."""

import csv
import zipfile

import pytest

from grader.lms.roster import read_roster
from grader.model.errors import UserError

EXERCISE = "place-the-transpose"
FILE = "place_the_transpose.py"

# The right answer's name, a namesake's wrong one, other files, and the export.
SYSTEMS = {
    "canvas": (
        "aélève_1001_5001_place_the_transpose-1-0a1b2c3d-4e5f-4a6b-8c7d-123456789012.py",
        f"aélève_LATE_1002_5002_{FILE}",
        {},
        'Student,ID,Section,HW1 (70)\n    Points Possible,,,12\n"A, Élève",1002,One,{wrong}\n'
        '"A, Élève",1001,One,{right}\n"C, Student",1003,One,\n',
    ),
    "moodle": (
        f"Élève A_1_assignsubmission_file/{FILE}",
        f"Élève A_2_assignsubmission_file/{FILE}",
        {},
        "Identifier,Full name,Grade,Maximum grade\nParticipant 2,Élève A,{wrong},12\n"
        "Participant 1,Élève A,{right},12\nParticipant 3,Student C,,12\n",
    ),
    "blackboard": (
        f"HW1_one_attempt_2030-01-10-12-00-00_{FILE}",
        f"HW1_two_attempt_2030-01-10-12-00-00_{FILE}",
        {f"HW1_one_attempt_2030-01-09-12-00-00_{FILE}": "superseded = True"},
        "Last Name,First Name,Username,HW1 [Total Pts: 12 Score] |7\nA,Élève,two,{wrong}\nA,Élève,one,{right}\n"
        "C,Student,three,\n",
    ),
    "brightspace": (
        f"1-7 - Élève A - Jan 10, 2030 1026 PM/{FILE}",
        f"2-7 - Élève B - Jan 10, 2030 926 PM/{FILE}",
        {f"1-7 - Élève A - Jan 10, 2030 926 PM/{FILE}": "superseded = True", "index.html": ""},
        "Username,Last Name,First Name,HW1 Points Grade <Numeric MaxPoints:12>,End-of-Line Indicator\n"
        "#two,B,Élève,{wrong},#\n#one,A,Élève,{right},#\n#three,C,Student,,#\n",
    ),
    "gradescope": (
        f"export/submission_1/{FILE}",
        f"export/submission_2/{FILE}",
        {
            "export/submission_metadata.yml": "".join(
                f"submission_{n}:\n  :submitters:\n  - :name: Élève A\n    :sid: '0{n}'\n" for n in (1, 2)
            )
        },
        'Student,ID,SIS User ID,Section,HW1 (70)\n    Points Possible,,,,12\n"A, Élève",1,02,One,{wrong}\n'
        '"A, Élève",2,01,One,{right}\n"C, Student",3,03,One,\n',
    ),
    "files": (
        "one.py",
        "two.py",
        {},
        "Username,HW1 [Total Pts: 12] |7\ntwo,{wrong}\none,{right}\nthree,\n",
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("system", SYSTEMS)
def test_from_the_download_to_the_upload(cli, course, tmp_path, system):
    right, wrong, others, export = SYSTEMS[system]
    recipe = course.recipe(EXERCISE)
    with zipfile.ZipFile(tmp_path / "download.zip", "w") as archive:
        for name, text in {right: recipe.answer, wrong: "linear_backward = None", **others}.items():
            archive.writestr(name, text)
    (tmp_path / "export.csv").write_text(export.format(right="", wrong=""), encoding="utf-8")

    done = cli("batch", "download.zip", "-o", "out", "-e", EXERCISE, "--roster", "export.csv", "--jobs", 1)
    assert done.returncode == 0, done.stderr
    with (tmp_path / "out/grades.csv").open(encoding="utf-8") as stream:
        assert sorted(row["total"] for row in csv.DictReader(stream)) == ["", "0", "6"]
    for ours in ("grades", "files"):
        with pytest.raises(UserError, match=f"own sheet of {ours}"):
            read_roster(tmp_path / f"out/{ours}.csv")
    assert (tmp_path / "out/feedback.zip").exists() == (system in ("canvas", "moodle", "brightspace"))

    done = cli("gradebook", "export", "export.csv", "-o", "upload.csv", "-e", EXERCISE)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "upload.csv").read_text(encoding="utf-8") == export.format(right=12, wrong=0)
