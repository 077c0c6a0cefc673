import csv
from datetime import datetime

import pytest

from grader.lms.dates import parse_time
from grader.lms.roster import read_roster
from grader.lms.sheets import write_csv
from grader.lms.times import read_times
from grader.model.errors import UserError

CLEAN = "Name,Student ID,Email\nÉlève A,007,a@example.org\nStudent B,7,b@example.org\n"


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "sheet.csv").write_bytes(text.encode(encoding))
        return tmp_path / "sheet.csv"

    return save


def known(students):
    return [(each.name, {kind: value for kind, value in each.aliases if kind != "folder"}) for each in students]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace("\n", "\r\n"),
        CLEAN.replace(",", "\t").replace("\n", "\r"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Class list, spring\nName\n\n" + CLEAN,
        CLEAN.replace("\n", ",,\n,,\n\n"),
        CLEAN.replace(",", " , ").replace("Student ID", "STUDENT_ID").replace("a@", "A@"),
        CLEAN.replace("007", '="007"').replace(",7", ",'7"),
        CLEAN + CLEAN,
        CLEAN.replace(",7,", ",7.0,") + "Total,,\n",
    ],
)
def test_a_roster_as_people_save_it(saved, text, encoding):
    assert known(read_roster(saved(text, encoding))) == [
        ("Élève A", {"student-id": "007", "email": "a@example.org"}),
        ("Student B", {"student-id": "7", "email": "b@example.org"}),
    ]


@pytest.mark.parametrize(
    ("text", "name", "aliases"),
    [
        (
            "Student,ID,SIS User ID,SIS Login ID,Section,HW1 (70)\n,,,,,Manual Posting\n    Points Possible,,,,,10\n"
            '"A, Student",1001,S1,student-a,One,\n"Student, Test",1999,,0a1b,One,\n',
            "A, Student",
            {"canvas": "1001", "login": "student-a", "student-id": "s1"},
        ),
        (
            "ID,Vollständiger Name,E-Mail-Adresse,Bewertung,Bestwertung\nTeilnehmer/in12,Student A,a@example.org,,10\n",
            "Student A",
            {"moodle": "12 studenta", "email": "a@example.org"},
        ),
        (
            '"Last Name","First Name","Username","Student ID","HW1 [Total Pts: 10] |7"\n"A","Student","student-a",""',
            "Student A",
            {"login": "student-a"},
        ),
        (
            "OrgDefinedId,Username,End-of-Line Indicator\n#S1,#student-a,#\n",
            "student-a",
            {"login": "student-a", "student-id": "s1"},
        ),
        ("Vorname;Name;Matrikelnummer\nStudent;A;01\n", "Student A", {"student-id": "01"}),
        ("name,id,role\nStudent A,1,Student\nStaff,2,Teacher\n", "Student A", {"student-id": "1"}),
        ("name;;\nStudent A;;\n", "Student A", {}),
        ("Student A <a@example.org>\n", "Student A", {"email": "a@example.org"}),
        ("Cognome;Nome;Indirizzo email\nA;Student;a@example.org\n", "Student A", {"email": "a@example.org"}),
        ("Identifier,Full name,Grade\nParticipant 1,A,1\nTotal,,1\n", "A", {"moodle": "1 a"}),
        ("a@example.org\n", "a@example.org", {"email": "a@example.org"}),
    ],
)
def test_each_kind_of_roster(saved, text, name, aliases):
    assert known(read_roster(saved(text))) == [(name, aliases)]


@pytest.mark.parametrize(
    "heading",
    [
        *("University email", "E-mail (school)", "Student's e-mail address", "Personal email", "Email ID", "Mail"),
        *("Adresse e-mail", "Adresse de courriel", "Courriel de l'étudiant", "E-Mail-Adresse", "Hochschul-Mailadresse"),
        *("Dirección de correo electrónico", "Correo institucional", "Endereço de e-mail", "E-mailadres", "E-post"),
        *("Адрес электронной почты", "メールアドレス", "电子邮箱", "이메일 주소"),
    ],
)
def test_addresses_under_their_usual_headings(saved, heading):
    for text in (f"Name,{heading}\nStudent A,a@example.org\n", f"{heading}\na@example.org\n"):
        assert [aliases for _, aliases in known(read_roster(saved(text)))] == [{"email": "a@example.org"}]


def test_of_several_addresses_the_institutions_is_used(saved):
    text = "Name,Parent email,Personal email,Contact email,University email\n"
    text += "A,p@x.example,h@x.example,c@x.example,u@x.example"
    assert known(read_roster(saved(text))) == [("A", {"email": "u@x.example"})]


def test_a_tutors_address_is_no_students(saved):
    text = "Name,Tutor email,Email sent\nA,t@example.org,yes\nB,t@example.org,no\n"
    assert known(read_roster(saved(text))) == [("A", {}), ("B", {})]


@pytest.mark.parametrize(
    "names",
    [
        ["Student A Jr.", "Student d'Exemple", "Student de la Muestra y de los Ejemplos", "Student s/o Sample (2)"],
        ["student a", "sample-01", "学生 甲", "#007"],
        ["Student A", "Student B", "Sample van der", "Mel"],
    ],
)
def test_a_bare_list_of_unusual_names_is_not_taken_for_notes(saved, names):
    assert [each.name for each in read_roster(saved("\n".join(names)))] == names


def test_a_heading_vouches_for_names_that_look_like_notes(saved):
    assert known(read_roster(saved("name\nSample one\n"))) == [("Sample one", {})]


def test_a_folder_may_be_named_after_anything_that_is_one_students_alone(saved):
    one, two, three = read_roster(saved("name,id,email\nA,1,x@a.example\nA,2,x@b.example\nB,N/A,\n"))
    assert {value for kind, value in one.aliases if kind == "folder"} == {"1", "x@a.example"}
    assert not set(one.aliases) & set(two.aliases)
    assert three.aliases == (("folder", "b"),)


def test_a_shared_address_does_not_make_two_students_one(saved):
    students = read_roster(saved("name,id,email\nA,1,home@example.org\nB,2,home@example.org\n"))
    assert known(students) == [("A", {"student-id": "1"}), ("B", {"student-id": "2"})]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,id\nA,1\n\nB,1.23E+08\n", "row 4: a spreadsheet has rounded"),
        ("name,id\nA,1\nB,1\n", "row 2: another row has '1'"),
        ("name\nA\nA\n", "row 2: another row has 'A'"),
        ("name,id\nA, Student,1\n", "row 2: it has more cells"),
        ('name,id\n"A,1\nB,2\n', "row 2: a quotation mark"),
        ("name,Parent email\nA,p@example.org\n", "addresses under 'Parent email'"),
        ("Week 3\nBook a room\nask about the exam\n", "row 2: 'Book a room' looks like a note"),
        ("Student: wants more time\nRoom: B12\n", "row 1: .* looks like a note"),
        ("Monday\n\n- Slides\n", "row 3: .* looks like a note"),
        ("student,id,total,raw_total,name\nsample-01,#1,3,3,A\n", "own sheet of grades"),
        ("colour,size\nred,1\n", "no header"),
        ("name,id\n", "no students"),
        ("", "no students"),
        ("PK\x03\x04", "workbook"),
    ],
)
def test_a_roster_that_cannot_be_trusted_names_the_cause(saved, text, message):
    with pytest.raises(UserError, match=message):
        read_roster(saved(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2030-01-02 21:05", "2030-01-02T21:05:00"),
        ("2030/01/02 21:05:07", "2030-01-02T21:05:07"),
        ("2030-01-02T21:05:00Z", "2030-01-02T21:05:00+00:00"),
        ("2030-01-02 21:05 GMT+2", "2030-01-02T21:05:00+02:00"),
        ("Wednesday, January 2, 2030 9:05:00 PM EST", "2030-01-02T21:05:00-05:00"),
        ("Wednesday, 2 January 2030, 12:05 AM", "2030-01-02T00:05:00"),
        ("Samstag, 2. März 2030, 21:05", "2030-03-02T21:05:00"),
        ("martes, 1 de enero de 2030, 21:05", "2030-01-01T21:05:00"),
        ("mardi 1 janvier 2030, 21:05", "2030-01-01T21:05:00"),
        ("JAN 2 2030 21:05", "2030-01-02T21:05:00"),
        ("Jan 2, 2030 at 9pm", "2030-01-02T21:00:00"),
        ("02.01.2030 21:05", "2030-01-02T21:05:00"),
        ("1/13/30 21:05", "2030-01-13T21:05:00"),
        ("13/01/2030 21:05", "2030-01-13T21:05:00"),
        ("01/01/2030 21:05", "2030-01-01T21:05:00"),
    ],
)
def test_spellings_of_a_time(text, expected):
    assert parse_time(text).isoformat() == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01/02/2030 12:00", "day or the month first"),
        ("2030-01-02", "time of day"),
        ("Jan 2 12:00", "lacks the year"),
        ("2030-01-02 12:00 CST", "time zone"),
        ("2030-13-01 12:00", "not a date"),
        ("2030-01-02 12:00 +99:00", "not a date"),
        ("47485.5", "not a date"),
    ],
)
def test_an_uncertain_time_names_its_row(saved, text, cause):
    with pytest.raises(UserError, match=f"row 3: .*{cause}"):
        read_times(saved(f"email,submitted at\na@example.org,2030-01-01 10:00\nb@example.org,{text}\n"))


def test_times_from_a_moodle_worksheet(saved):
    sheet = saved(
        "Identifier,Full name,Status,Grade,Last modified (submission),Last modified (grade)\n"
        'Participant 1,Student A,Submitted,,"Thursday, 10 January 2030, 12:00 PM","Friday, 11 January 2030, 1:00 PM"\n'
        "Participant 2,Student B,No submission,,-,-\n"
    )
    [(student, time)] = read_times(sheet)
    assert (student.aliases[0], time) == (("moodle", "1 studenta"), datetime(2030, 1, 10, 12))


def test_times_in_two_columns_with_a_row_for_each_attempt(saved):
    times = read_times(saved("student;date;time\nsample-01;2030-01-02;10:00\nsample-01;2030-01-03;11:00\n"))
    assert [time for _, time in times] == [datetime(2030, 1, 2, 10), datetime(2030, 1, 3, 11)]
    assert {student.aliases for student, _ in times} == {(("folder", "sample-01"),)}


def test_written_text_stays_text_and_numbers_stay_numbers(tmp_path):
    row = ["=SUM(A1)", " @x", "-1+1", "a;=1", "Élève, A-B", -1.5, 0.1 + 0.2, 3, None]
    write_csv(tmp_path / "grades.csv", [row])
    with (tmp_path / "grades.csv").open(encoding="utf-8", newline="") as stream:
        assert list(csv.reader(stream)) == [
            ["'=SUM(A1)", "' @x", "'-1+1", "a;'=1", "Élève, A-B", "-1.5", "0.3", "3", ""]
        ]


def test_a_failed_write_leaves_the_old_sheet(tmp_path):
    write_csv(tmp_path / "grades.csv", [["old"]])
    with pytest.raises(ZeroDivisionError):
        write_csv(tmp_path / "grades.csv", ([1 / n] for n in (1, 0)))
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old\n"]
