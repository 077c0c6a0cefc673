"""Makes a set of the student's objects come out in the same order on every run.

Python hashes an object by its address. An answer that wrongly relies on a set's order would then get another
report, or another mark, each time. Here objects are numbered as they are first hashed, and the number is scrambled,
so that such an answer is still wrong.
"""

import gc
import weakref
from collections.abc import Iterable
from functools import partial
from typing import Any

_hashes: dict[int, tuple[int, weakref.ref[Any]]] = {}  # by address, for as long as the object lives
_count = 0


def steady(classes: Iterable[type]) -> None:
    """Gives the classes a repeatable hash, if they and their relatives are the student's own and hash by address."""
    own: set[Any] = set(classes)
    plain = {each for each in own if each.__hash__ is object.__hash__ and own.issuperset(each.__mro__[:-1])}
    plain -= {base for each in own - plain for base in each.__mro__}
    if not (plain := {each for each in plain if each.__weakrefoffset__}):
        return
    for each in gc.get_objects():
        if type(each) in plain:  # it may be in a set already
            _remember(each, object.__hash__(each))
    for each in plain:
        each.__hash__ = _hash


def restart() -> None:
    """Restarts the numbering before a case, so that its result does not depend on which cases ran before it."""
    global _count
    _count = 0


def _hash(value: object) -> int:
    global _count
    if (known := _hashes.get(id(value))) is not None:
        return known[0]
    _count += 1
    return _remember(value, hash((_count, 0)))


def _remember(value: object, number: int) -> int:
    _hashes[id(value)] = number, weakref.ref(value, partial(_hashes.pop, id(value)))
    return number
