"""Pairs of answers that share code which few others have. They are for a person to look at, and prove nothing.

Each answer is stripped of names and spacing, and cut into fingerprints (winnowing, as in MOSS). An index of those
gives the pairs, so not every pair is compared. A fingerprint that many answers hold is ignored as boilerplate.
"""

import re
import zlib
from collections.abc import Collection, Hashable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from pygments.lexers.python import PythonLexer
from pygments.token import Name, Text

from grader.reports.dashboard.tally import Line, Student, StudentWork

GRAM = 25  # characters of stripped code in a fingerprint: about two lines
WINDOW = 4
MIN_LINES = 6  # beyond the starter. Short right answers are alike by nature.
MIN_SHARED = 40  # fingerprints
MIN_SHARE = 0.6  # of the rare fingerprints of the answer that has fewer
FEW_HOLDERS, MANY_HOLDERS = 3, 10  # a tenth of the class, within these bounds, makes a fingerprint common
MAX_CODE, MAX_LINE = 30_000, 300  # characters compared
MAX_PAIRS = 50

Prints = NDArray[np.uint32]

_WEIGHTS = np.cumprod(np.full(GRAM, 0x9E3779B97F4A7C15, np.uint64))  # a polynomial hash, modulo 2**64
_LEXER = PythonLexer()
_PLACEHOLDERS = {Name: "V", Name.Function: "F", Name.Function.Magic: "F", Name.Class: "O"}
_PROSE = re.compile(r"""#.*|("{3}|'{3})[\s\S]*?(?:\1|\Z)|(["'])(?:\\.|(?!\2).)*+\2?""")


class Side(NamedTuple):
    student: Student
    lines: list[Line]


@dataclass
class Pair:
    share: float
    exercises: list[str]  # the code shown is from the first
    sides: tuple[Side, Side]


class _Answer(NamedTuple):
    student: Student
    prints: Prints
    packed: bytes

    @property
    def code(self) -> str:
        return zlib.decompress(self.packed).decode()


@dataclass
class Similarity:
    starters: Collection[str]
    _answers: dict[str, dict[Hashable, _Answer]] = field(default_factory=dict)  # by exercise, then by group or student

    @cached_property
    def _given_lines(self) -> set[str]:
        return {line.strip() for starter in self.starters for line in _code_lines(starter)} | {"", '""'}

    @cached_property
    def _given(self) -> Prints:
        """The fingerprints of all the starters, since one notebook may answer several exercises."""
        return np.unique(np.concatenate([_grams(_stripped(starter)) for starter in ("", *self.starters)]))

    def add(self, entry: StudentWork) -> None:
        for exercise, source in entry.sources.items():
            code = "\n".join(part.text for part in source.parts)[:MAX_CODE].encode(errors="replace").decode()
            if sum(line.strip() not in self._given_lines for line in _code_lines(code)) < MIN_LINES:
                continue
            answers = self._answers.setdefault(exercise, {})
            prints = np.setdiff1d(_winnowed(code), self._given, assume_unique=True)
            author = entry.groups.get(exercise, entry.student)
            answers.setdefault(author, _Answer(entry.who, prints, zlib.compress(code.encode())))

    def pairs(self) -> tuple[list[Pair], int]:
        """The closest pairs, and the number of pairs in all."""
        leads = []
        for exercise, by_author in self._answers.items():
            answers = list(by_author.values())
            rare, close = _close_pairs([answer.prints for answer in answers])
            leads += [(share, shared, exercise, answers[i], answers[j], rare) for i, j, shared, share in close]
        pairs: dict[frozenset[Student], Pair | None] = {}
        for share, _, exercise, one, other, rare in sorted(leads, key=lambda lead: (-lead[0], -lead[1])):
            both = frozenset((one.student, other.student))
            if pair := pairs.get(both):
                pair.exercises.append(exercise)
            elif len(pairs) < MAX_PAIRS:
                common = np.intersect1d(one.prints, other.prints)
                common = common[rare[np.searchsorted(rare, common).clip(max=len(rare) - 1)] == common]
                pairs[both] = Pair(share, [exercise], (self._side(one, common), self._side(other, common)))
            else:
                pairs[both] = None
        return [pair for pair in pairs.values() if pair], len(pairs)

    def _side(self, answer: _Answer, common: Prints) -> Side:
        """The shared lines, with two on each side."""
        stripped, lines = _stripped(answer.code), answer.code.split("\n")
        ends = list(accumulate(map(len, stripped)))
        covered = np.zeros(ends[-1], bool)
        for start in np.flatnonzero(np.isin(_grams(stripped), common)):
            covered[start : start + GRAM] = True
        shared = [
            bool(text and covered[end - len(text) : end].mean() > 0.5 and line.strip() not in self._given_lines)
            for text, end, line in zip(stripped, ends, _code_lines(answer.code), strict=True)
        ]
        near = (i for i in range(len(lines)) if any(shared[max(0, i - 2) : i + 3]))
        return Side(answer.student, [(i + 1, lines[i][:MAX_LINE], shared[i]) for i in near])


def _close_pairs(prints: list[Prints]) -> tuple[Prints, list[tuple[int, int, int, float]]]:
    """The rare fingerprints, and each close pair's positions, number in common and share."""
    limit = min(MANY_HOLDERS, max(FEW_HOLDERS, len(prints) // 10))
    values, counts = np.unique(np.concatenate(prints), return_counts=True)
    rare = values[counts <= limit]
    holders = np.empty((len(rare), limit), np.int32)  # of each rare fingerprint, among the answers so far
    filled = np.zeros(len(rare), np.int8)
    sizes, close = [], []
    for position, theirs in enumerate(prints):
        rows = np.searchsorted(rare, theirs[counts[np.searchsorted(values, theirs)] <= limit])
        sizes.append(len(rows))
        earlier, shared = np.unique(holders[rows][np.arange(limit) < filled[rows, None]], return_counts=True)
        for other, count in zip(earlier[shared >= MIN_SHARED], shared[shared >= MIN_SHARED], strict=True):
            if (share := int(count) / min(sizes[other], len(rows))) >= MIN_SHARE:
                close.append((int(other), position, int(count), share))
        holders[rows, filled[rows]] = position
        filled[rows] += 1
    return rare, close


@lru_cache(maxsize=64)
def _winnowed(code: str) -> Prints:
    """The least fingerprint of each window, so that any long enough passage in common gives one in common."""
    grams = _grams(_stripped(code))
    return np.unique(sliding_window_view(grams, WINDOW).min(axis=1)) if len(grams) >= WINDOW else grams


def _grams(stripped: list[str]) -> Prints:
    """A hash of each run of GRAM characters. Python's own `hash` would give a different page on each run."""
    text = np.frombuffer("".join(stripped).encode("ascii", "replace"), np.uint8)
    if len(text) < GRAM:
        return np.zeros(0, np.uint32)
    return ((sliding_window_view(text, GRAM) @ _WEIGHTS) >> np.uint64(32)).astype(np.uint32)


def _stripped(code: str) -> list[str]:
    return [_stripped_line(line.strip()[:MAX_LINE]) for line in _code_lines(code)]


@lru_cache(maxsize=20_000)
def _stripped_line(line: str) -> str:
    """`total = np.sum(x)` becomes `V=V.V(V)`. Cached by line, since a class repeats most lines and lexing is slow."""
    return "".join(_PLACEHOLDERS.get(kind, text) for kind, text in _LEXER.get_tokens(line) if kind not in Text)


def _code_lines(code: str) -> list[str]:
    """The same lines, with comments and docstrings gone and other strings emptied."""
    return _PROSE.sub(lambda found: '""' if found[2] else "\n" * found[0].count("\n"), code).split("\n")
