import csv

import pytest

from grader.lms.sheets import write_csv


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("=1", "'=1"),
        (' "=1;a-b; +2', "' \"=1;a-b;' +2"),
        ("\t\t@a", "'\t'\t'@a"),
        ("a;;-1", "a;;'-1"),
        pytest.param("\t" * 100_000 + "a", "\t" * 100_000 + "a", id="many tabs"),
    ],
)
def test_no_cell_starts_a_formula_whatever_the_separator(tmp_path, text, written):
    write_csv(tmp_path / "sheet.csv", [[text]])
    with (tmp_path / "sheet.csv").open(newline="") as file:
        assert list(csv.reader(file)) == [[written]]
