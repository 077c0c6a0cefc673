"""Whether a file's name is the one that an exercise asks for, as students and their tools change it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from grader.model.exercise import Layout

# A browser puts its number before the last extension: `a.py (1).txt`.
_EXTENSION = re.compile(r"(\.(py|ipynb)){1,3}(( ?\(\d{1,4}\))?(\.txt|\.json))?$")
# What browsers, file managers, Colab and an LMS add to a name that is taken. After `-7`, Canvas adds a UUID.
_COPY_MARK = re.compile(r"^copy of |( ?\(\d+\)|[ _-]+copy|[ _-]\d+|-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})$")
# Marks of a spare copy, in the usual languages. Colab's download turns spaces and dots into underscores.
_COPY = "(?:copy|copie|c[oó]pia|kopi[aeo]?|kopya|копия|копія|másolat|副本|複製|拷贝|拷貝|コピー|사본|복사본)"
_SPARE_MARK = re.compile(
    rf"""^(?:{_COPY}[ _](?:of|de|di|von|van|av|af)|копия)[ _]|^“  # Colab: Copy_of_a, Copia de a
    | (?:[._]ipynb”?)?[ _—–-]*[の的의]?[ _]?{_COPY}\d*$            # Jupyter: a-Copy1. Windows: a - Kopie
    | [ _]?\((?:[\w ]*\ )?{_COPY}(?:\ [\d -]+)?\)$                # GNOME: a (another copy)
    | [ _]\([^()]*conflicted\ copy[^()]*\)$                       # Dropbox
    | (?:-checkpoint|\.nbconvert)$""",
    re.VERBOSE,
)
MAX_COPY_MARKS = 7


class Fit(NamedTuple):
    """How well a file fits one of the course's paths. Greater is better."""

    right_type: bool  # a script may stand in for a notebook, as its export
    folders: int  # how many of the folders above it are the course's too
    exact: bool  # no copy mark had to be taken off


def is_code(name: str) -> bool:
    return _EXTENSION.search(name.lower()) is not None


def is_notebook(name: str) -> bool:
    return (found := _EXTENSION.search(name.lower())) is not None and found[2] == "ipynb"


def is_spare(name: str, path: str) -> bool:
    """Whether the name marks a spare copy, such as `a-Copy1.ipynb`, which is ignored if the original is there.

    A second download, `a (1).ipynb`, is not spare: it is as likely as the first to be the real answer.
    """
    return _spellings(path)[0] not in _spellings(name, spares=False)


def fit(name: str, path: str) -> Fit | None:
    """`hw/nn/Layers (1).py` fits `nn/layers.py`. A notebook called `layers.ipynb` does not."""
    spellings = _spellings(name)
    if _spellings(path)[0] not in spellings or (is_notebook(name) and not is_notebook(path)):
        return None
    theirs, ours = (each.lower().split("/")[-2::-1] for each in (name, path))
    folders = next(
        (i for i, (a, b) in enumerate(zip(theirs, ours, strict=False)) if a != b), min(len(theirs), len(ours))
    )
    return Fit(is_notebook(name) == is_notebook(path), folders, spellings[0] == _spellings(path)[0])


def exercises_named_by(name: str, layouts: Mapping[str, Layout]) -> list[str]:
    """`Mul_Backward (1).py` names mul-backward. The most exact name wins, since one may end in a number."""
    for spelling in _spellings(name):
        found = [
            each
            for each, layout in layouts.items()
            if _spellings(layout.file)[0] == spelling and (not layout.named or fit(name, layout.file))
        ]
        if found:
            return found
    return []


@lru_cache(4096)
def _spellings(name: str, spares: bool = True) -> tuple[str, ...]:
    """A code file's name without separators, and again after removing each copy mark in turn. Empty for other files."""

    def stems(stem: str) -> Iterator[str]:
        for _ in range(MAX_COPY_MARKS + 1):
            yield re.sub(r"[ _-]", "", stem)
            if found := _COPY_MARK.search(stem) or (spares and _SPARE_MARK.search(stem)):
                stem = stem[: found.start()] + stem[found.end() :]

    base = unicodedata.normalize("NFC", name.rpartition("/")[2][-200:]).lower()  # macOS takes accents apart
    return tuple(dict.fromkeys(stems(_EXTENSION.sub("", base)))) if is_code(base) else ()
