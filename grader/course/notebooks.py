"""Writing notebooks."""

import json
from collections.abc import Iterable
from typing import Any

Cell = dict[str, Any]


def cell(kind: str, source: str) -> Cell:
    unrun: Cell = {"execution_count": None, "outputs": []} if kind == "code" else {}
    return {"cell_type": kind, "metadata": {}, "source": source.strip().splitlines(keepends=True), **unrun}


def new_notebook(cells: dict[str, Cell]) -> bytes:
    """`cells` are by id."""
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    listed = [{"id": name} | each for name, each in cells.items()]
    return saved({"nbformat": 4, "nbformat_minor": 5, "metadata": metadata, "cells": listed})


def between(first: dict[str, Cell], text: str, last: dict[str, Cell]) -> bytes:
    """The notebook with further cells before and after its own."""
    notebook = json.loads(text)

    def listed(cells: dict[str, Cell]) -> Iterable[Cell]:
        has_ids = notebook.get("nbformat_minor", 0) >= 5  # older formats forbid them
        return (({"id": name} if has_ids else {}) | each for name, each in cells.items())

    return saved(notebook | {"cells": [*listed(first), *notebook["cells"], *listed(last)]})


def saved(notebook: dict[str, Any]) -> bytes:
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode(errors="replace")
