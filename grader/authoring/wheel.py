"""Packs the installed grader as a wheel, so that a handout or an autograder zip can carry it.

A build backend cannot do this: an installed copy has no pyproject.toml, and a handout must leave out the solutions.
"""

import base64
import hashlib
from importlib.metadata import distribution
from pathlib import Path

from grader.course.course import BUNDLED
from grader.submission.files import zipped

_PACKAGE = Path(__file__).resolve().parent.parent
_WHEEL = "Wheel-Version: 1.0\nGenerator: backprop-grader\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
_LICENCE = "licenses/LICENSE"


def wheel_name() -> str:
    return f"backprop_grader-{distribution('backprop-grader').version}-py3-none-any.whl"


def own_wheel(with_solutions: bool) -> tuple[str, bytes]:
    """The wheel's file name and content. Without solutions it has no bundled course, and can only check handouts."""
    installed = distribution("backprop-grader")
    stem = f"backprop_grader-{installed.version}"
    files = {f"grader/{n}": data for n, data in files_in(_PACKAGE).items() if not n.startswith("bundled/")}
    for folder in ("docker", "exercises", "reference") if with_solutions else ("docker",):
        files |= {f"grader/bundled/{folder}/{n}": data for n, data in files_in(BUNDLED.parent / folder).items()}
    about = {name: installed.read_text(name) for name in ("METADATA", "entry_points.txt", _LICENCE)} | {"WHEEL": _WHEEL}
    files |= {f"{stem}.dist-info/{name}": text.encode() for name, text in about.items() if text}

    record = f"{stem}.dist-info/RECORD"
    rows = [f'"{name}",sha256={_digest(data)},{len(data)}\n' for name, data in files.items()]
    files[record] = "".join([*rows, f"{record},,\n"]).encode()
    return wheel_name(), zipped(files)


def files_in(folder: Path) -> dict[str, bytes]:
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    wanted = (path for path in paths if not any(part.startswith((".", "__pycache__")) for part in path.parts))
    return {path.as_posix(): (folder / path).read_bytes() for path in wanted}


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
