import io
import json
import stat
import tracemalloc
import zipfile

import pytest

from grader.model.exercise import Layout, file_name
from grader.model.source import Source, Unreadable
from grader.submission.answers import answers_at, answers_in
from grader.submission.files import MAX_ENTRIES, MAX_FILE, files_at, unzipped
from grader.submission.naming import exercises_named_by
from tests.answers import LINEAR, notebook

IDS = ["mul-backward", "conv2d", "part-2", "part"]
TEXT = "# dérivée, “quoted”\n" + LINEAR
COPIES = [
    *("mul_backward-Copy1.ipynb", "mul_backward-Copy1-Copy12.py", "mul_backward-checkpoint.ipynb"),  # Jupyter
    *("Copy_of_mul_backward_(1).ipynb", "Copy of Copy of mul_backward.ipynb", "Co\u0301pia_de_mul_backward.ipynb"),
    *("mul_backward_ipynb_のコピー.ipynb", "“mul_backward_ipynb”的副本.ipynb", "mul_backward_ipynb의_사본.ipynb"),
    *("mul_backward(1).py", "mul_backward.py (1).txt", "mul_backward.nbconvert.ipynb"),
    *("mul_backward - Kopie (2).py", "mul_backward — копия.py", "mul_backward copy 2.py", "mul_backward (3rd copy).py"),
    *("mul_backward (copy 1).py", "mul_backward (Ada's conflicted copy 2025-01-31).py"),
]


def layouts(*ids):
    return {each: Layout(file_name(each)) for each in ids}


def answer(path, exercise="mul-backward", **more):
    return answers_at(path, layouts(exercise), any_name=True, **more)[exercise]


def zipped(members, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_every_way_to_save_gives_the_same_text(tmp_path, encoding, newline):
    if encoding == "utf-16-le":  # with its mark, as Notepad writes it
        data = ("\ufeff" + TEXT).replace("\n", newline).encode(encoding)
    else:
        data = TEXT.replace("\n", newline).encode(encoding)
    assert answer(write(tmp_path, {"mul_backward.py": data})).parts[0].text == TEXT


@pytest.mark.parametrize("text", ["# θ\nx=1\n", "# " + "═" * 70, "# 计算梯度 ✅\n"])
def test_a_short_utf8_file_is_not_mistaken_for_another_code_page(tmp_path, text):
    assert answer(write(tmp_path, {"mul_backward.py": text})).parts[0].text == text


def test_another_code_page_can_be_named(tmp_path):
    write(tmp_path, {"mul_backward.py": "# производная\n".encode("cp1251")})
    assert answer(tmp_path, encoding="cp1251").parts[0].text == "# производная\n"


@pytest.mark.parametrize(
    ("name", "exercise"),
    [
        *[(name, "mul-backward") for name in ("Mul_Backward (1).py", "mul-backward.py", "a/MulBackward.PY")],
        *[(name, "mul-backward") for name in ("mul_backward-2.ipynb", "Copy of mul_backward.ipynb")],
        *[(name, "mul-backward") for name in ("mul_backward.py.txt", "mul_backward - Copy (2).py")],
        *[(name, "mul-backward") for name in COPIES],
        ("mul_backward_copycat.py", None),
        ("copy_mul_backward.py", None),
        ("conv2d-1.py", "conv2d"),
        ("part_2.py", "part-2"),
        ("part-3.py", "part"),
        ("test_mul_backward.py", None),
        ("mul_backward.md", None),
        ("mul_backward" + " copy 1" * 26 + "x.py", None),
        pytest.param("mul_backward" + ".py" * 100_000 + "x", None, id="endless extensions"),
    ],
)
def test_a_file_s_name_is_read_generously(name, exercise):
    assert exercises_named_by(name, layouts(*IDS)) == ([exercise] if exercise else [])


WRAPPED = {
    "hw/final/mul_backward.py": TEXT,
    "__MACOSX/hw/final/._mul_backward.py": b"\0\5\26\7",
    "hw/final/._mul_backward.py": b"\0\5\26\7",
    "hw/.ipynb_checkpoints/mul_backward.py": "stale",
    "hw/env/lib/site-packages/mul_backward.py": "other",
}


def test_wrapping_folders_and_debris_are_seen_through(tmp_path):
    nested = {"outer.zip": zipped({"inner.zip": zipped(WRAPPED)})}
    for i, files in enumerate([WRAPPED, {"work.zip": zipped(WRAPPED)}, nested]):
        assert answer(write(tmp_path / str(i), files)).parts[0].text == TEXT
    assert answer(tmp_path / "1" / "work.zip").parts[0].text == TEXT


def test_two_candidates_that_differ_are_both_named(tmp_path):
    found = answer(write(tmp_path, {"mul_backward.py": TEXT, "old/mul_backward (1).py": "pass"}))
    assert isinstance(found, Unreadable)
    assert "mul_backward.py and old/mul_backward (1).py" in found.reason


def test_two_copies_of_one_answer_are_one(tmp_path):
    write(tmp_path, {"mul_backward.py": TEXT, "mul_backward (1).py": TEXT.replace("\n", "\r\n")})
    assert answer(tmp_path).file == "mul_backward.py"


@pytest.mark.parametrize("layout", [Layout("mul_backward.py"), Layout("mul_backward.ipynb", named=True)])
def test_jupyter_s_copy_counts_only_where_its_original_is_absent(tmp_path, layout):
    for name, code in {"mul_backward-Copy1.ipynb": "a = 1", "mul_backward.ipynb": "a = 2"}.items():
        write(tmp_path, {name: notebook(code)})
        assert answers_at(tmp_path, {"mul-backward": layout}, any_name=False)["mul-backward"].file == name


def test_a_notebook_s_export_is_no_rival_until_it_is_edited(tmp_path):
    export = f"# # Title\n\n# In[1]:\n\n\nget_ipython().system('ls')\n{LINEAR}"
    write(tmp_path, {"mul_backward.ipynb": notebook("md:# Title", f"!ls\n{LINEAR}"), "mul_backward.py": export})
    assert answer(tmp_path).file == "mul_backward.ipynb"
    assert "they differ" in answer(write(tmp_path, {"mul_backward.py": export.replace("W.T", "W")})).reason


@pytest.mark.parametrize("line", ["%run helper.py", "run ./helper", "get_ipython().run_line_magic('run', 'helper.py')"])
def test_a_script_that_a_notebook_runs_goes_with_it(tmp_path, line):
    found = answer(write(tmp_path, {"mul_backward.ipynb": notebook(line), "helper.py": "", "other.py": ""}))
    assert [module.path for module in found.modules] == ["helper.py"]


def test_a_lone_file_may_have_any_name_but_a_folder_s_may_not(tmp_path):
    write(tmp_path, {"homework.py": TEXT})
    assert isinstance(answer(tmp_path / "homework.py"), Source)
    assert answer(tmp_path) is None


def test_a_notebook_s_code_cells_keep_their_positions(tmp_path):
    found = answer(write(tmp_path, {"mul_backward.ipynb": notebook("md:# Title", "a = 1\nb = 2", "", "c = 3")}))
    assert [(part.cell, part.text) for part in found.parts] == [(2, "a = 1\nb = 2"), (4, "c = 3")]


def test_a_lone_script_is_found_beside_other_files(tmp_path):
    files = files_at(write(tmp_path, {"homework.py": TEXT, "README.md": "Hello"}))
    assert answers_in(files, layouts("mul-backward"), any_name=True)["mul-backward"].file == "homework.py"


def test_odd_outputs_do_not_spoil_a_notebook(tmp_path):
    book = json.loads(notebook(LINEAR))
    book["cells"][0]["outputs"] = [{"data": {"application/json": [float("nan"), "\ud83d"]}}]
    assert answer(write(tmp_path, {"mul_backward.ipynb": json.dumps(book)})).parts[0].text == LINEAR


def test_odd_cells_do_not_spoil_a_notebook(tmp_path):
    odd = [{"cell_type": "markdown", "source": None}, {"cell_type": "raw", "source": 3}, {"cell_type": None}, None]
    empty = [{"cell_type": "code", "source": None}, {"cell_type": "code"}]
    book = {"cells": [*odd, *empty, {"cell_type": "code", "source": LINEAR, "metadata": None}]}
    found = answer(write(tmp_path, {"mul_backward.ipynb": json.dumps(book)}))
    assert [(part.cell, part.text) for part in found.parts] == [(7, LINEAR)]


def test_a_notebook_just_within_the_limit_on_brackets_is_read_in_little_memory(tmp_path):
    outputs = '"outputs": [' + "[1,2,3,4,5,6]," * 990_000 + '[]], "source"'
    write(tmp_path, {"mul_backward.ipynb": notebook(LINEAR).replace('"source"', outputs)})
    tracemalloc.start()
    found, peak = answer(tmp_path), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found.parts[0].text == LINEAR
    assert peak < 100 * 2**20


@pytest.mark.parametrize("inner", ["", "inner.zip/"])
def test_a_path_in_a_zip_is_read_up_to_its_limit_and_then_refused_with_the_reason(tmp_path, inner):
    def answer_at_a_path_of(length):
        data = zipped({"/mul_backward.py".rjust(length - len(inner), "x"): TEXT})
        return answer(write(tmp_path, {"work.zip": zipped({"inner.zip": data}) if inner else data}))

    assert answer_at_a_path_of(1000).parts[0].text == TEXT
    assert "longer than the limit of 1,000 characters" in answer_at_a_path_of(1001).reason


def test_an_absurdly_long_name_in_a_zip_is_left_out(tmp_path):
    write(tmp_path, {"work.zip": zipped({"x" * 60_000 + ".zip": zipped({"a.py": ""}), "b.py": ""})})
    assert [file.name for file in unzipped(files_at(tmp_path))[0]] == ["work.zip/b.py"]


def test_a_notebook_of_20_mb_of_plots_is_read(tmp_path):
    book = json.loads(notebook(LINEAR))
    book["cells"][0]["outputs"] = [{"data": {"image/png": "iVBORw0K" * 2**17}}] * 20
    assert answer(write(tmp_path, {"mul_backward.ipynb": json.dumps(book)})).parts[0].text == LINEAR


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("mul_backward.py", b"#" * (2**20 + 1), "larger than the limit of 1 MB"),
        ("mul_backward.py", bytes(range(256)), "not a text file"),
        ("mul_backward.ipynb", b'{"cells": [', "not a notebook"),
        ("mul_backward.ipynb", b'{"metadata":' + b"[" * 100_000, "not a notebook"),
        ("mul_backward.ipynb", b'{"cells":[' + b"{}," * 10**6 + b"{}]}", "too much data"),
        ("mul_backward.ipynb", b'{"metadata":[NaN' + b",0" * (5 * 10**6 + 1) + b"]}", "5,000,000 commas"),
        ("mul_backward.ipynb", b'{"cells":[{"cell_type":"code","source":3}]}', "not a notebook"),
        ("work.zip", b"PK not really", "not a zip"),
        ("work.zip", zipped({"mul_backward.py": TEXT}, zipfile.ZIP_BZIP2), "unusual method"),
        ("work.zip", zipped({"b.zip": zipped({"c.zip": zipped({"d.zip": zipped({})})})}), "nested more than 3"),
        ("work.zip", zipped(dict.fromkeys(map(str, range(MAX_ENTRIES + 1)), ""), zipfile.ZIP_STORED), "10,000 files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_by_name(tmp_path, name, content, reason):
    found = answer(write(tmp_path, {name: content}))
    assert isinstance(found, Unreadable)
    assert name in found.reason
    assert reason in found.reason


def test_a_huge_file_is_refused_unread(tmp_path):
    with open(tmp_path / "mul_backward.ipynb", "wb") as file:
        file.truncate(100 * MAX_FILE)
    assert "mul_backward.ipynb is larger than the limit of 50 MB" in answer(tmp_path).reason


@pytest.mark.parametrize("lies", [False, True])
def test_a_zip_bomb_is_refused_in_little_memory(tmp_path, lies):
    size = MAX_FILE + 1
    bomb = zipped({"mul_backward.py": bytes(size)})
    write(tmp_path, {"work.zip": bomb.replace(size.to_bytes(4, "little"), b"\x10\0\0\0") if lies else bomb})
    tracemalloc.start()
    found, peak = answer(tmp_path), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert isinstance(found, Unreadable)
    assert peak < 2**21


def test_links_and_climbing_paths_are_ignored(tmp_path):
    write(tmp_path, {"classmate/mul_backward.py": TEXT})
    (mine := tmp_path / "mine").mkdir()
    (mine / "mul_backward.py").symlink_to(tmp_path / "classmate" / "mul_backward.py")
    (mine / "theirs").symlink_to(tmp_path / "classmate")
    link = zipfile.ZipInfo("mul_backward.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    write(mine, {"work.zip": zipped({link: "../classmate/mul_backward.py", "../../mul_backward.py": TEXT})})
    assert answer(mine) is None
    assert sorted(path.name for path in tmp_path.iterdir()) == ["classmate", "mine"]
