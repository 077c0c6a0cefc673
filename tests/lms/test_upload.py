"""In these exports, {} is the cell to be filled."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.lms import moodle
from grader.lms.upload import fill_grades
from grader.model.errors import UserError
from grader.model.people import Person

CANVAS = (
    "Student,ID,SIS Login ID,Section,HW1 (70),Homework Current Score (1)\n,,,,Manual Posting,\n"
    '    Points Possible,,,,10.00,(read only)\n"A, Élève",1001,student-a,One,{},85.00\n'
    '"A, Élève",1002,student-b,One,4.00,\n'
)
MOODLE = (
    'Identifier,"Full name","Online text",Grade,"Maximum grade","Last modified (grade)","Feedback comments"\r\n'
    '"Participant 1002","Élève A",,,10.00,-,\r\n"Participant 1001","Élève A","a ""b"",\nc",{},10.00,-,"keep"\r\n'
)
GERMAN = 'ID,"Vollständiger Name",Bewertung,Bestwertung\nTeilnehmer/in1001,"Élève A",{},"10,00"'
BLACKBOARD = (
    '"Last Name"\t"Username"\t"Total [Total Pts: up to 10 Score] |6"\t"HW1 [Total Pts: 10 Score] |7001"\r\n'
    '"É"\t"Student-A"\t""\t"{}"\r\n'
)
BRIGHTSPACE = (
    "Grades\n\nOrgDefinedId;Username;HW1 Points Grade <Numeric MaxPoints:10 Weight:5>;End-of-Line Indicator\n"
    "#007;#student-a;{};#\n;;;\n"
)
GRADEBOOK = (
    "First name,Last name,Email address,Assignment: HW1 (Real),Course total (Real)\nÉlève,A,a@example.org,{},-\n"
)
MANUAL = "Email address,Assignment: Essay (Real),Backprop (Real),Course total (Real)\na@example.org,-,{},-\n"
STUDENT = Person(
    "Élève A", (("canvas", "1001"), moodle.alias("1001", "Élève A"), ("login", "student-a"), ("email", "a@example.org"))
)


@pytest.fixture
def filled(tmp_path):
    def fill(text, marks, max_score=10, column=None, encoding="utf-8"):
        (tmp_path / "export.csv").write_bytes(text.format("").encode(encoding))
        return fill_grades(tmp_path / "export.csv", marks, max_score, column)

    return fill


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("system", "export", "cell"),
    [
        ("canvas", CANVAS, "8.5"),
        ("canvas", CANVAS.replace(",", ";").replace(".", ","), "8,5"),
        ("canvas", CANVAS.replace(",", ";"), "8.5"),
        ("moodle", MOODLE, "8.5"),
        ("moodle", GERMAN, '"8,5"'),
        ("moodle", GRADEBOOK, "8.5"),
        ("blackboard", BLACKBOARD, "8.5"),
        ("brightspace", BRIGHTSPACE, "8,5"),
    ],
)
def test_only_the_one_cell_changes(filled, system, export, cell, encoding):
    result = filled(export, [(STUDENT, 8.5)], encoding=encoding)
    assert result.data == export.format(cell).encode(encoding)
    assert (result.system, result.count, result.unmatched) == (system, 1, [])
    unscaled = "The export states no maximum for the column, so the marks are out of 10."
    assert result.warnings == ([unscaled] if export == GRADEBOOK else [])


@given(st.lists(st.text(' a,"\n\r;é'), min_size=2, max_size=2), st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]))
def test_whatever_the_neighbouring_cells_hold(tmp_path_factory, cells, quoting):
    def sheet(mark):
        stream = io.StringIO()
        rows = [["Before", "Username", "HW1 |7", "After"], [cells[0], "student-a", mark, cells[1]]]
        csv.writer(stream, quoting=quoting).writerows(rows)
        return stream.getvalue().encode()

    export = tmp_path_factory.mktemp("export") / "export.csv"
    export.write_bytes(sheet("Needs Grading"))
    assert fill_grades(export, [(STUDENT, 100)], 100).data == sheet("100")


def test_a_short_row_is_padded(filled):
    assert filled("Username,x,HW1 |7\nstudent-a", [(STUDENT, 0)]).data == b"Username,x,HW1 |7\nstudent-a,,0"


@pytest.mark.parametrize("export", [CANVAS, MOODLE, BLACKBOARD, BRIGHTSPACE])
def test_marks_are_scaled_to_the_columns_maximum(filled, export):
    result = filled(export, [(STUDENT, 3)], max_score=6)
    assert result.data.decode() == export.format("5")
    assert "scaled" in result.warnings[0]


@pytest.mark.parametrize("column", ["HW 2", "hw2", "71", "HW 2 (71)"])
def test_a_column_by_title_id_or_heading(filled, column):
    export = "Student,ID,Section,HW1 (70),HW 2 (71)\nA,1001,One,,{}\n"
    assert filled(export, [(STUDENT, 1)], column=column).data.decode() == export.format(1)


@pytest.mark.parametrize(
    ("heading", "column"),
    [
        ("Backprop (Real)", "Backprop"),
        ("Week 2: Backprop (Real)", "Week 2: Backprop"),
        ("Aufgabe:\u00a0Backprop (Punkte)", "Backprop"),
        ("Devoir\u00a0: Backprop (Brut)", "Backprop"),
        ("Tarea:Backprop (Real)", "Backprop"),
        ("Backprop\uff08Real\uff09", "backprop"),
    ],
)
def test_a_moodle_item_of_any_kind_by_its_title(filled, heading, column):
    export = MANUAL.replace("Backprop (Real)", heading)
    assert filled(export, [(STUDENT, 7)], column=column).data.decode() == export.format(7)


@pytest.mark.parametrize("most", ["1,500.00", "1.500,00", "1\u202f500,00", "1'500", "1,500E+03", "\uff11\uff1500"])
def test_a_maximum_however_it_is_spelled(filled, most):
    export = f'Student,ID,Section,HW1 (70)\nPoints Possible,,,"{most}"\nA,1001,One,{{}}\n'
    assert filled(export, [(STUDENT, 5)]).data.decode() == export.format(750)


@pytest.mark.parametrize(
    ("export", "column", "message"),
    [
        ("Student,ID,Section,HW1 (70),HW2 (71)\n", None, r"several columns.*'HW1 \(70\)' or 'HW2 \(71\)'"),
        (CANVAS, "HW9", "no column 'HW9'"),
        (MANUAL, None, r"several columns.*'Assignment: Essay \(Real\)' or 'Backprop \(Real\)'\.$"),
        (MANUAL.replace("Backprop", "Total recall"), None, "several columns"),
        (MANUAL.replace("Essay", "Backprop"), "Backprop", "several columns"),
        (MANUAL, "Course total", "no column 'Course total'"),
        ("Email address,Labs total (Real),Course total (Real)\n", None, "just like a total"),
        ("Student,ID,Section,Essay (70),Final score (71)\nPoints Possible,,,5,5\n", None, "several columns"),
        ("Student,ID,Section,HW 11 (70)\n", "HW 1.1", "no column 'HW 1.1'"),
        ("Username,Essay Points Grade,HW1 Grade Symbol,End-of-Line Indicator\n", None, "only one takes points"),
        ("name,score\nA,\n", None, "not a grade export"),
        ("Identifier,Grade,Scale\nParticipant 1,,Good\n", None, "takes no points"),
    ],
)
def test_no_column_is_guessed(filled, export, column, message):
    with pytest.raises(UserError, match=message):
        filled(export, [(STUDENT, 1)], column=column)


NAMED = "Username,Last Name,First Name,HW1 Points Grade,End-of-Line Indicator\n#a,A,Élève,{},#\n"
FIRST, SECOND = (Person("Eleve A", (("brightspace", number),)) for number in "12")


def test_a_name_serves_where_it_is_unique(filled):
    result = filled(NAMED, [(FIRST, 1)])
    assert result.data.decode() == NAMED.format(1)
    assert "by name alone" in result.warnings[0]


@pytest.mark.parametrize(
    ("export", "students"),
    [
        (NAMED, [FIRST, SECOND]),
        (NAMED + "#b,A,Élève,,#\n", [FIRST]),
        (NAMED, [Person("Élève A", (("login", "another"),))]),
        (NAMED, [Person("Élève A", (("login", "another"), ("folder", "a")))]),
        (NAMED, [Person("One", (("login", "a"),)), Person("Two", (("login", "a"),))]),
        (NAMED, [Person("Élève A", (("folder", "élève a"),)), SECOND]),
        (NAMED + "#b,B,Élève,,#\n", [Person("Both", (("login", "b"), ("folder", "b"), ("login", "a")))]),
        (GERMAN, [Person("Élève A", (moodle.alias("1002", "Élève A"),))]),
        ("Identifier,Group,Grade\nParticipant 1,T 1,\nParticipant 2,T_1,\n", [Person("T 1", ())]),
        (GERMAN, [Person("Team 1", (moodle.alias("1001", "Team 1"),))]),
    ],
)
def test_in_doubt_nobody_gets_the_mark(filled, export, students):
    result = filled(export, [(student, mark) for mark, student in enumerate(students)])
    assert result.data.decode() == export.format("")
    assert result.unmatched == students


@pytest.mark.parametrize(
    ("group", "folder"),
    [("Team 1", "Team 1"), ("Team_2_1", "Team 2 1"), ("Lab: A/B", "Lab AB"), ("Q & A", "Q amp; A"), ("R&amp;D", "RD")],
)
def test_a_moodle_teams_mark_reaches_each_member(filled, group, folder):
    export = f"Identifier,Full name,Group,Grade\nParticipant 1,A,{group},{{0}}\nParticipant 2,B,{group},{{0}}\n"
    export += "Participant 31,C,Team 2,\nParticipant 32,D,Team 21,\n"
    team = Person(folder, (moodle.alias("31", folder),))
    assert filled(export, [(team, 7)]).data.decode() == export.format(7)


def test_an_excused_student_stays_excused_and_a_replaced_grade_is_told(filled):
    result = filled(CANVAS.format("EX"), [(STUDENT, 1), (Person("B", (("canvas", "1002"),)), 11)])
    assert result.data.decode() == CANVAS.format("EX").replace("4.00", "11")
    excused, too_high, replaced = result.warnings
    assert "excused" in excused
    assert "outside 0 to 10" in too_high
    assert "1 of the grades" in replaced
