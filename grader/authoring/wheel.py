"""This very installation, packed as a wheel again. No index holds the grader, so it travels with the course."""

import base64
import hashlib
import io
import zipfile
from collections.abc import Mapping
from importlib.metadata import distribution
from pathlib import Path

from grader.course.course import BUNDLED

_PACKAGE = Path(__file__).resolve().parent.parent
_WHEEL = "Wheel-Version: 1.0\nGenerator: backprop-grader\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
_LICENCE = "licenses/LICENSE"


def own_wheel(with_solutions: bool) -> tuple[str, bytes]:
    """Its file name and content. Without solutions it has no bundled course, and serves handouts only."""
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
    return f"{stem}-py3-none-any.whl", zipped(files)


def files_in(folder: Path) -> dict[str, bytes]:
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    wanted = (path for path in paths if not any(part.startswith((".", "__pycache__")) for part in path.parts))
    return {path.as_posix(): (folder / path).read_bytes() for path in wanted}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes. Scripts are executable."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, or the mode is ignored
            member.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
