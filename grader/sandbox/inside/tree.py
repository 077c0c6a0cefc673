"""The files of a job, and which of them an import means. A module is known by its path, less the `.py`."""

from collections.abc import Mapping
from functools import cached_property

from .script import Piece


class Tree:
    def __init__(self, root: str, files: Mapping[str, Piece]):
        self.root = root.rstrip("/")
        self.files = {path.removesuffix(".py"): piece for path, piece in files.items()}

    @cached_property
    def folders(self) -> set[str]:
        return {folder for path in self.files for folder in ancestors(path)}

    def holds(self, module: str) -> bool:
        return module in self.files or module in self.folders

    def base_of(self, name: str, level: int, importer: str) -> str | None:
        """The folder from which a dotted name starts, if the tree has its first part."""
        above = ancestors(importer)
        if level:
            return above[level - 1] if level <= len(above) else None
        # Students reach their other folders by adding to sys.path, in many ways. So every folder is tried.
        bases = [self.root, *above, *sorted(self.folders)]
        wanted = (name.replace(".", "/"), name.partition(".")[0])
        return next((base for path in wanted for base in bases if self.holds(joined(base, path))), None)


def ancestors(path: str) -> list[str]:
    """Nearest first: "a/b", "a" and "" for "a/b/c"."""
    parts = path.split("/")
    return ["/".join(parts[:i]) for i in reversed(range(len(parts)))]


def joined(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder else name
