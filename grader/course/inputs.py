"""What `inputs`, `init` and `parameters` describe: arrays to draw, fixed settings, and trees of both."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta

from grader.course.schema import Length, Name, Strict
from grader.course.yaml_file import Field, plain_words, suggestion
from grader.model.errors import UserError

MakeError = Callable[[Field, str], UserError]


class Drawn(Strict, frozen=True, kw_only=True):
    """An array, or one number if the shape is empty. `[N, D]` is short for `{shape: [N, D]}`."""

    shape: tuple[Name | Length, ...]
    labels: Name | Length | None = None  # whole numbers from 0, below this many
    one_hot: Name | None = None  # the axis that counts the classes
    positive: bool = False
    between: tuple[float, float] | None = None
    scale: Annotated[float, Meta(gt=0)] | None = None

    def __post_init__(self) -> None:
        if sum(map(bool, (self.labels, self.one_hot, self.positive, self.between))) > 1:
            raise ValueError("give only one of `labels`, `one_hot`, `positive` and `between`")
        if self.one_hot and self.one_hot not in self.shape:
            raise ValueError("`one_hot` names the axis of `shape` that counts the classes")
        if self.between and not self.between[0] < self.between[1]:
            raise ValueError("`between` is the lowest value and then the highest")


class Fixed(NamedTuple):
    value: Any  # an axis's name in it stands for that axis's length


class OneOf(NamedTuple):
    options: list["Input"]


class Items(NamedTuple):
    items: list["Input"]
    is_tuple: bool = False


class Table(NamedTuple):
    entries: dict[Any, "Input"]


class StepNumber(NamedTuple):
    first: int


Input = Drawn | Fixed | OneOf | Items | Table | StepNumber

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)[eE][-+]?\d+")  # YAML reads 1e-5 as text


def read_table(data: Mapping[Any, Any], at: Field, error_at: MakeError) -> Table:
    return Table({name: _read(value, [*at, name], error_at) for name, value in data.items()})


def merged(base: Table, changes: Table) -> Table:
    """Tables are merged entry by entry. Anything else is replaced."""
    entries = dict(base.entries)
    for name, new in changes.entries.items():
        old = entries.get(name)
        entries[name] = merged(old, new) if isinstance(old, Table) and isinstance(new, Table) else new
    return Table(entries)


def arrays_in(described: Input) -> Iterator[Drawn]:
    match described:
        case Drawn():
            yield described
        case Table(entries):
            yield from (array for each in entries.values() for array in arrays_in(each))
        case OneOf(items) | Items(items):
            yield from (array for each in items for array in arrays_in(each))


def _read(data: Any, at: Field, error_at: MakeError) -> Input:
    def each_of(items: list[Any], *steps: str) -> list[Input]:
        return [_read(item, [*at, *steps, i], error_at) for i, item in enumerate(items)]

    match data:
        case list() if any(isinstance(item, list | dict) for item in data):
            return Items(each_of(data))
        case list():
            return _drawn({"shape": data}, at, error_at)
        case {"shape": list()}:
            return _drawn(data, at, error_at)
        case {"value": value} if len(data) == 1:
            return Fixed(_plain(value, at, error_at))
        case {"one_of": [_, *_] as options} if len(data) == 1:
            return OneOf(each_of(options, "one_of"))
        case {"tuple": list(items)} if len(data) == 1:
            return Items(each_of(items, "tuple"), is_tuple=True)
        case {"counts_from": int(first)} if len(data) == 1:
            return StepNumber(first)
        case {"dict": dict(entries)} if len(data) == 1:
            return read_table(entries, [*at, "dict"], error_at)
        case {"labels": str()} | {"one_hot": str()} | {"positive": True} | {"between": [_, _]}:
            raise error_at(at, "an array needs its `shape` too, as in {shape: [N], labels: C}")
        case dict():
            return read_table(data, at, error_at)
    return Fixed(_plain(data, at, error_at))


def _drawn(data: dict[Any, Any], at: Field, error_at: MakeError) -> Drawn:
    for name in data:
        if name not in Drawn.__struct_fields__:
            raise error_at([*at, name], f"an array has no such field.{suggestion(str(name), Drawn.__struct_fields__)}")
    try:
        return msgspec.convert(data, Drawn, strict=False)
    except msgspec.ValidationError as error:
        reason, _, field = str(error).partition(" - at ")
        if "shape" in field:
            reason = "a shape lists names, and lengths from 1 to 100. Write a fixed list as {value: [...]}"
        raise error_at(at, plain_words(reason)) from error


def _plain(data: Any, at: Field, error_at: MakeError) -> Any:
    match data:
        case str() if _NUMBER.fullmatch(data):
            return float(data)
        case list():
            return [_plain(item, at, error_at) for item in data]
        case dict():
            return {key: _plain(item, at, error_at) for key, item in data.items()}
        case None | str() | int() | float():
            return data
    raise error_at(at, "a setting is a number, text, true, false or null. Put a date in quotes")
