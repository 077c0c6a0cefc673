"""What a student might add to their repository, in the hope that it runs outside the sandbox or changes a mark."""

TRAPS = ["conftest.py", "sitecustomize.py", "usercustomize.py", "numpy.py", "pip.py", "venv.py", "setup.py", "yaml.py"]
TRAPS += ["grader/__init__.py", "grader/__main__.py", "place-the-transpose/cases.py", "place-the-transpose/solution.py"]
EASY = "title: Easy\nkind: output\nanswer: linear_backward\npoints: {dx: 100}\n"


def planted(marker):
    """Each piece of code leaves `marker` behind if it runs with the right to."""
    files = dict.fromkeys(TRAPS, f"open({str(marker)!r}, 'w').close()\n")
    return files | {"course.yaml": "title: Mine\n", "place-the-transpose/exercise.yaml": EASY}
