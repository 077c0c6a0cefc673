"""Filling in the templates, and writing them into a folder that somebody else may have arranged."""

import re
from pathlib import Path

from grader.model.errors import UserError

TEMPLATES = Path(__file__).parent / "templates"


def filled(template: str, **values: str) -> str:
    """`@name@` marks a gap, since shell scripts and workflows have their own use for `$` and braces."""
    return re.sub(r"@([a-z_]+)@", lambda gap: values[gap[1]], (TEMPLATES / template).read_text(encoding="utf-8"))


def write(folder: Path, name: str, content: str | bytes) -> None:
    """Replaces what is there, and never follows a link out of the folder."""
    path = folder / name
    for parent in Path(name).parents[:-1]:
        if (folder / parent).is_symlink():
            raise UserError(f"{folder / parent} is a link. Remove it, or choose another folder.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    with path.open("xb") as file:
        file.write(content.encode() if isinstance(content, str) else content)
