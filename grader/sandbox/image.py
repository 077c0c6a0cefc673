"""The Docker tier's image: this package and the allowed imports. Named by its content, and built on first use."""

import contextlib
import hashlib
import io
import logging
import os
import sys
import tarfile
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path
from typing import Any

from grader.sandbox import packages
from grader.sandbox.job import SandboxLost

_HERE = Path(__file__).parent
_BUNDLED = _HERE.parent / "bundled" / "docker" / "Dockerfile"
DOCKERFILE = _BUNDLED if _BUNDLED.exists() else _HERE.parents[1] / "docker" / "Dockerfile"


def ensure_image(api: Any, imports: Sequence[str]) -> str:
    """The image's tag. `api` is the SDK's APIClient."""
    base = os.environ.get("GRADER_DOCKER_BASE") or "python:{}.{}-slim".format(*sys.version_info)
    context = _context(imports)
    tag = "backprop-grader-sandbox:" + hashlib.sha256(base.encode() + context).hexdigest()[:16]
    with _taking_turns():
        if not api.images(tag, quiet=True):
            logging.getLogger(__name__).warning("Building the sandbox's Docker image, which happens once.")
            _build(api, tag, base, context)
    return tag


def _context(imports: Sequence[str]) -> bytes:
    """A tar file without dates or owners, so that equal content gives equal bytes."""
    files = {
        "Dockerfile": DOCKERFILE.read_bytes(),
        "requirements.txt": "\n".join(_requirements(imports)).encode(),
        "grader/__init__.py": b"",
    }
    files |= {f"grader/sandbox/{p.relative_to(_HERE).as_posix()}": p.read_bytes() for p in _HERE.rglob("*.py")}
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        for name, content in sorted(files.items()):
            member = tarfile.TarInfo(name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def _requirements(imports: Sequence[str]) -> list[str]:
    """The versions installed here, with which the keys were built."""
    if unknown := packages.from_no_distribution(imports):
        raise SandboxLost(f"the course imports `{unknown[0]}`, which must first be installed here with pip")
    return [f"numpy=={metadata.version('numpy')}", *packages.requirements(imports)]


def _build(api: Any, tag: str, base: str, context: bytes) -> None:
    settings = {"custom_context": True, "buildargs": {"BASE": base}, "rm": True, "forcerm": True, "decode": True}
    said = ""
    for event in api.build(fileobj=io.BytesIO(context), tag=tag, **settings):
        said += event.get("stream", "")
        if "error" in event:
            causes = [line[line.index("ERROR") :] for line in said.splitlines() if "ERROR" in line]
            reason = causes[-1] if causes else event["error"]
            raise SandboxLost(f"its image did not build from {base} (GRADER_DOCKER_BASE chooses another): {reason}")


@contextlib.contextmanager
def _taking_turns() -> Iterator[None]:
    """A lock, so that workers that start together build once. Without file locks, each builds the same image."""
    with DOCKERFILE.open("rb") as lock:
        if sys.platform != "win32":
            import fcntl

            with contextlib.suppress(OSError):
                fcntl.flock(lock, fcntl.LOCK_EX)
        yield
