"""Fills in the files under templates/, and writes them safely into a user's folder."""

import re
from pathlib import Path

from grader.model.errors import UserError

TEMPLATES = Path(__file__).parent / "templates"


def filled(template: str, **values: str) -> str:
    """The template with each `@name@` replaced. Shell scripts and workflows already use `$` and braces."""
    return re.sub(r"@([a-z_]+)@", lambda gap: values[gap[1]], (TEMPLATES / template).read_text(encoding="utf-8"))


def write(folder: Path, name: str, content: str | bytes) -> None:
    """Writes a file in the folder, replacing any that is there. Never follows a link out of the folder."""
    path = folder / name
    for parent in Path(name).parents[:-1]:
        if (folder / parent).is_symlink():
            raise UserError(f"{folder / parent} is a link. Remove it, or choose another folder.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    with path.open("xb") as file:
        file.write(content.encode() if isinstance(content, str) else content)
