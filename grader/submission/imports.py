"""Which of a student's other files an answer may import. Read from the text, since only the sandbox parses it."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import PurePosixPath

# Generous: a file too many costs nothing, and one too few would cost marks.
_IMPORT = re.compile(r"(?:\bfrom[ \t]+[\w. \t]{1,300}?)?(?:\b|(?<=_))import(?:[^\n(\\]|\\\n|\([^()]{0,5000}\)?){0,999}")
_RUN = re.compile(r"""(?m)(?:%|^|magic\(.)run['",]* ([^\n]{1,300})""")  # IPython's, also as nbconvert writes it
_WORD = re.compile(r"[^\W\d]\w*")


def imported_names(text: str) -> set[str]:
    """Every word of every import statement or `%run`: `from nn.layers import relu` gives nn, layers and relu."""
    statements = [*_IMPORT.findall(text), *_RUN.findall(text)]
    return {word for statement in statements for word in _WORD.findall(statement)} - {"from", "import"}


def reachable(entry: str, names: set[str], paths: Sequence[str], names_in: Callable[[str], Iterable[str]]) -> list[str]:
    """The scripts among `paths` that the entry, which imports `names`, can lead to."""
    by_name: dict[str, list[str]] = {}
    packages = {PurePosixPath(path).parent: path for path in paths if PurePosixPath(path).name == "__init__.py"}
    for path in paths:
        file = PurePosixPath(path)
        by_name.setdefault(file.parent.name if file.name == "__init__.py" else file.stem, []).append(path)

    found: set[str] = set()
    waiting = [entry]
    while waiting:
        if (path := waiting.pop()) not in found:
            found.add(path)
            waiting += (packages[folder] for folder in PurePosixPath(path).parents if folder in packages)
            waiting += (each for name in (names if path == entry else names_in(path)) for each in by_name.pop(name, ()))
    return sorted(found - {entry})
