"""One YAML file into a typed value, or an error with the file, the line, the field and the reason."""

import ast
import difflib
import re
from collections.abc import Iterable, Sequence
from functools import reduce
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from grader.model.errors import UserError
from grader.model.text import listed

T = TypeVar("T")
Field = Sequence[str | int]

MAX_BYTES = 2**20
MAX_NODES = 50_000  # counted with aliases expanded
MAX_DEPTH = 20

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_yaml(path: Path, shape: type[T]) -> T:
    return converted(path, load_yaml(path), shape)


def converted(path: Path, data: Any, shape: type[T], at: Field = ()) -> T:
    """Converts the data to the type `shape`. `at` says where in the file it came from, for errors."""
    try:
        return msgspec.convert(data, shape, strict=False)
    except msgspec.ValidationError as error:
        field, reason = _explain(data, shape, str(error))
        raise field_error(path, [*at, *field], reason) from error


def load_yaml(path: Path) -> Any:
    text = read_text(path)
    try:
        _refuse_excess(path, text)
        loader = _Loader(text)
        if (root := loader.get_single_node()) is None:
            raise UserError(f"{path}: the file is empty")
        _refuse_repeats(path, root)
        return loader.construct_document(root)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UserError(f"{path}, line {line}: not valid YAML: {error.problem}") from error
    except (yaml.YAMLError, ValueError) as error:  # a control character, or a date that does not exist
        raise UserError(f"{path}: not valid YAML: {error}") from error


def read_text(path: Path) -> str:
    """Reads a course file, which must be UTF-8."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path}: a course file may hold at most 1 MB")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{path}: not UTF-8 text. Save it as UTF-8.") from error


def field_error(path: Path, field: Field, reason: str) -> UserError:
    """An error about one field, with its line."""
    node, line = yaml.compose(read_text(path), _Loader), 0
    for step in field:
        if isinstance(node, yaml.MappingNode) and (found := [p for p in node.value if p[0].value == step]):
            line, node = found[0][0].start_mark.line, found[0][1]
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line = node.start_mark.line
    name = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in field).lstrip(".")
    return UserError(f"{path}, line {line + 1}: {name}: {reason}" if name else f"{path}: {reason}")


def suggestion(name: str, valid: Iterable[str]) -> str:
    nearest = difflib.get_close_matches(name.lower(), list(valid), n=1, cutoff=0.4)
    return f" Did you mean `{nearest[0]}`?" if nearest else ""


def _refuse_excess(path: Path, text: str) -> None:
    """Refuses deep nesting before a tree is built. PyYAML 6.0.1's C parser would crash the process on it."""
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise UserError(f"{path}: nested more than {MAX_DEPTH} levels deep")


def _refuse_repeats(path: Path, root: yaml.Node) -> None:
    """Refuses a key that is given twice, where YAML would silently keep the last.

    The walk is bounded, since an alias can make a list contain itself.
    """
    waiting = [root]
    for _ in range(MAX_NODES):
        if not waiting:
            return
        node = waiting.pop()
        if isinstance(node, yaml.SequenceNode):
            waiting += node.value
        elif isinstance(node, yaml.MappingNode):
            seen = set()
            for key, value in node.value:
                if (name := str(key.value)) in seen:
                    raise UserError(f"{path}, line {key.start_mark.line + 1}: {name}: given twice")
                seen.add(name)
                waiting.append(value)
        if len(waiting) > MAX_NODES:
            break
    raise UserError(f"{path}: holds more than {MAX_NODES:,} values")


def _explain(data: Any, shape: Any, message: str) -> tuple[Field, str]:
    """The field and the reason, from msgspec's message."""
    reason, _, at = message.partition(" - at ")
    field = [int(index) if index else name for name, index in re.findall(r"\.(\w+)|\[(\d+)\]", at)]
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", reason):
        names = [each.encode_name for each in getattr(_type_at(shape, field), "fields", ())]
        return [*field, unknown[1]], f"there is no such field.{suggestion(unknown[1], names)}"
    if missing := re.fullmatch(r"Object missing required field (`.*`)", reason):
        return field, f"the field {missing[1]} is missing"
    if choices := getattr(_type_at(shape, field), "values", None):
        return field, f"must be {listed([str(each) for each in choices], 'or')}"
    if pattern := re.search(r"matching regex (.*)", reason):
        example = "lower-case words joined by hyphens" if "a-z0-9" in reason else "a Python name"
        example = (
            "a path such as nn/layers.py or hw.ipynb, with no part that starts with a dot"
            if "ipynb" in reason
            else example
        )
        if at.startswith("`key`"):
            keys = reduce(lambda held, step: held.get(step, {}), field, data)
            field += [str(key) for key in keys if not re.search(ast.literal_eval(pattern[1]), str(key))][:1]
        return field, f"must be {example}"
    return field, plain_words(reason)


def plain_words(reason: str) -> str:
    for theirs, ours in {"`object`": "a mapping", "`array`": "a list", "`str`": "text"}.items():
        reason = reason.replace(theirs, ours)
    hint = " (text with a colon in it needs quotes)" if reason == "Expected text, got a mapping" else ""
    return reason[0].lower() + reason[1:] + hint


def _type_at(shape: Any, field: Field) -> Any:
    from msgspec import inspect

    def bare(found: Any) -> Any:
        if isinstance(found, inspect.UnionType):
            return bare(next((t for t in found.types if isinstance(t, inspect.StructType)), None))
        if isinstance(found, inspect.DictType):
            return bare(found.value_type)
        return bare(found.type) if isinstance(found, inspect.Metadata) else found

    found = bare(inspect.type_info(shape))
    for step in field:
        fields = {each.encode_name: each.type for each in getattr(found, "fields", ())}
        found = bare(getattr(found, "item_type", None) if isinstance(step, int) else fields.get(step))
    return found
