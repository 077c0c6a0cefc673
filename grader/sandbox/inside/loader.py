"""Loads a submission from the job's own text: the answer's file, and the files that it imports."""

import ast
import builtins
import contextlib
import re
import sys
from collections.abc import Mapping, Sequence
from functools import partial
from types import ModuleType
from typing import Any

from .lab.code import Text
from .parsing import Parsed, filename, parse, part_of
from .prints import SHOWN, print_if_kept, shown
from .script import MAX_NOTES, Cell, Patience, Piece, Script
from .selection import DEFINITIONS, select
from .tree import Tree, ancestors, joined
from .written import holding, written_by

MODULE = "submission"
_IMPORTER = "__importer__"  # a global of each loaded file
_NAMESAKE = "<namesake>"  # the path of the a.py that a.ipynb writes, since the notebook has taken "a"


class MissingName(Exception):
    """The file does not define a name that the exercise asks for."""


class Submission:
    def __init__(
        self,
        parts: Sequence[tuple[int | None, str]],
        answer: Sequence[str],
        imports: Sequence[str],
        files: Mapping[str, Any] | None = None,
        patience: float = 1.0,
    ):
        """`files` is a sandbox.job.Files. `patience` is the seconds to spend on doubtful statements."""
        files = files or {}
        self.answer, self.imports, self.patience = answer, imports, Patience(patience)
        self.is_shared = files.get("shared", False)
        self._pieces = [Piece(filename(i), cell, text) for i, (cell, text) in enumerate(parts)]
        theirs = enumerate(files.get("modules", ()), len(parts))
        others = {path: Piece(filename(i), None, text) for i, (path, text) in theirs}
        others |= {path: Piece(f"<provided {path}>", None, text) for path, text in files.get("provided", {}).items()}
        self._entry = files.get("entry", MODULE).rpartition(".")[0] or MODULE
        self._tree = Tree(files.get("root", ""), others | {self._entry: self._pieces[0]})
        self._is_imported = any(self._entry.rpartition("/")[2] in piece.text for piece in others.values())
        self._modules: dict[str, ModuleType] = {}
        self._scripts: dict[str, Script] = {}
        self._written: dict[str, Script] = {}
        self._left_out: set[int] = set()
        self._is_main = False
        self.module = ModuleType(MODULE)

    def load(self) -> None:
        """Raises only if the whole answer is absent. One absent function fails just the cases that call it."""
        script = self._load_entry()
        if self._left_out and self._missing() and not any(map(script.why_unbound, self._missing())):
            # It may be defined in some way that cannot be seen, so try everything.
            self._left_out = set()
            script.run(vars(self.module), script.extra - self._needed(), set(), self.patience, self.cause)
        if len(self._missing()) == len(self.answer):
            self.require(self.answer)

    def run_as_main(self) -> None:
        """Runs all of the answer's file, examples included, up to its first error."""
        self._is_main = True
        self._load_entry()

    def require(self, names: Sequence[str]) -> None:
        if missing := [name for name in names if name not in vars(self.module)]:
            raise self._why_missing(missing[0])

    def imported(self, name: str) -> Any:
        return self._import(self._entry, name, ["*"], 0)

    def cause(self, error: BaseException) -> BaseException:
        """For an error about a missing name, the earlier error that left the name undefined."""
        if isinstance(error, AttributeError) and error.obj is self.module and error.name in self.answer:
            return self._why_missing(str(error.name))
        name = None
        if isinstance(error, NameError) or (isinstance(error, AttributeError) and isinstance(error.obj, ModuleType)):
            name = error.name
        elif isinstance(error, ImportError) and (found := re.match(r"cannot import name '(\w+)'", str(error))):
            name = found[1]
        if name and (earlier := self._why_unbound(name)):
            return earlier
        if isinstance(error, NameError) and len(error.args) == 1 and (star := self._why_unbound("*")):
            error.args = (f"{error.args[0]}, and an `import *` failed: {star}".partition(". ")[0],)
        return error

    def notes(self) -> list[str]:
        own = [script for path, script in self._scripts.items() if self._is_students(path)]
        unparsed = [
            f"Left out the code around {script.at(piece, error.lineno or 1)}, which does not parse: {error.msg}."
            for script in own
            for piece, error in script.unparsed
        ]
        return [*(note for script in own for note in script.notes), *[*dict.fromkeys(unparsed)][:MAX_NOTES]]

    def left_out(self) -> str:
        """The statements of the answer's file that were not run, in words."""
        return self._scripts[self._entry].spans(self._left_out) if self._left_out else ""

    def classes(self) -> list[type]:
        """Those that the loaded files define at their top level."""
        values = (value for module in self._modules.values() for value in vars(module).values())
        return [each for each in values if type(each) is type and str(each.__module__).partition(".")[0] == MODULE]

    def texts(self) -> list[Text]:
        """The student's own scripts and cells that were loaded."""
        texts: dict[int, Text] = {}
        for script in self._scripts.values():
            for piece, parsed in script.parsed.items():
                ran = [each for its, each in script.ran if its is piece]
                if ran and (part := part_of(piece.name)) is not None:
                    texts.setdefault(part, Text(part, piece.name, parsed.text, ran, script.scope))
        return list(texts.values())

    def _load_entry(self) -> Script:
        self._scripts[self._entry] = script = self._read_entry()
        within = self._entry.removeprefix(self._tree.root).removesuffix("/__init__").strip("/")
        self.module = self._descend(self._tree.root, within.split("/"))
        return script

    def _read_entry(self) -> Script:
        """Reads the answer's file, and adds the scripts that it writes to the tree. A handed-in copy of one wins."""
        parsed, cells = _read(self._pieces, self.is_shared)
        written = written_by(parsed)
        for name, theirs in written.items():
            path = joined(ancestors(self._entry)[0], name)
            if (path := _NAMESAKE if path == self._entry else path) not in self._tree.files:
                self._tree.files[path], self._written[path] = theirs[0][0], Script(parsed, theirs)
        return Script(parsed, [*holding(self.answer, cells, written), *cells])

    def _import(self, importer: str, name: str, wanted: Sequence[str] | None, level: int) -> Any:
        top = name.partition(".")[0]
        if not level and top in self.imports:
            return builtins.__import__(name, None, None, wanted or (), 0)
        if _NAMESAKE in self._written and name == self._entry.rpartition("/")[2]:
            return self._load(_NAMESAKE)
        if (base := self._tree.base_of(name, level, importer)) is None:
            if not level and top in sys.stdlib_module_names and not self._is_students(importer):
                return builtins.__import__(name, None, None, wanted or (), 0)
            raise ModuleNotFoundError(
                f"`{'.' * level}{name}` cannot be imported here. It is not among the files that were handed in, "
                "nor among the packages that the course allows."
            )
        parts = name.split(".") if name else []
        module = self._descend(base, parts) if parts else self._load(base)
        folder = "/".join(filter(None, [base, *parts]))
        for each in wanted or ():
            if not hasattr(module, each) and self._tree.holds(joined(folder, each)):
                self._descend(folder, [each])
        return module if wanted else self._modules[joined(base, top)]

    def _can_import(self, importer: str, name: str) -> bool:
        level = len(name) - len(dotted := name.lstrip("."))
        return name.partition(".")[0] in self.imports or self._tree.base_of(dotted, level, importer) is not None

    def _descend(self, folder: str, parts: Sequence[str]) -> ModuleType:
        """Loads each package on the way, as Python does, and returns the last module."""
        for part in parts:
            if not self._tree.holds(folder := joined(folder, part)):
                raise ModuleNotFoundError(f"`{folder.removeprefix(self._tree.root).strip('/')}.py` was not handed in.")
            module = self._load(folder)
        return module

    def _load(self, path: str) -> ModuleType:
        if path in self._modules:
            return self._modules[path]
        name = MODULE if path == self._entry else f"{MODULE}.{path.replace('/', '.')}"
        module = self._modules[path] = sys.modules[name] = ModuleType(name)
        file = path if path in self._tree.files else joined(path, "__init__")
        scope = vars(module)
        scope |= {"__builtins__": BUILTINS, "__file__": f"{file}.py", _IMPORTER: partial(self._import, file)}
        package = vars(self._modules.get(ancestors(path)[0], ModuleType("")))
        package.setdefault(short := path.rpartition("/")[2], module)  # for files that import one another
        try:
            if file in self._tree.files:
                self._run(file, scope)
        except BaseException:
            del self._modules[path]
            raise
        package[short] = module
        return module

    def _run(self, file: str, scope: dict[str, Any]) -> None:
        if file not in self._scripts:
            shown = file.removeprefix(self._tree.root).strip("/") + ".py"
            self._scripts[file] = self._written.get(file) or Script(*_read([self._tree.files[file]], True), shown)
        script, can_import = self._scripts[file], partial(self._can_import, file)
        if file == self._entry and self._is_main:
            return script.run_as_main(scope)
        doubtful, left_out = set[int](), set[int]()
        if file == self._entry and not self._is_imported:
            doubtful, left_out = script.choose(self.answer, can_import)
            self._left_out = left_out
        elif self._is_students(file):  # another file may ask it for any name
            doubtful = set.union(*script.choose([*self.answer, *script.defined], can_import))
        script.run(scope, doubtful, left_out, self.patience, self.cause)
        with contextlib.suppress(KeyError, TypeError):  # or one unwritten function would break `import *`
            scope["__all__"] = [name for name in scope["__all__"] if name in scope]

    def _is_students(self, file: str) -> bool:
        return part_of(self._tree.files[file].name) is not None

    def _needed(self) -> set[int]:
        return select([each for _, each in self._scripts[self._entry].statements], self.answer).needed

    def _missing(self) -> list[str]:
        return [name for name in self.answer if name not in vars(self.module)]

    def _why_unbound(self, name: str) -> BaseException | None:
        return next(filter(None, (script.why_unbound(name) for script in self._scripts.values())), None)

    def _why_missing(self, name: str) -> BaseException:
        if earlier := self._why_unbound(name):
            return earlier
        if magic := self._scripts[self._entry].hidden_by(name):
            return MissingName(f"`{name}` is not defined: {magic}")
        theirs = {s.name: s for _, s in self._scripts[self._entry].statements if isinstance(s, DEFINITIONS)}
        same_sort = [n for n, s in theirs.items() if isinstance(s, ast.ClassDef) == name[0].isupper()]
        candidates = [n for n in same_sort or theirs if n not in self.answer]
        if self.is_shared:  # most of the others are other exercises' answers
            candidates = [n for n in candidates if n.lower().replace("_", "") == name.lower().replace("_", "")]
        return MissingName(f"the file does not define `{name}`{closest(name, candidates, self.module)}")


def _read(pieces: Sequence[Piece], is_shared: bool) -> tuple[dict[Piece, Parsed], list[Cell]]:
    parsed = {piece: parse(piece.text, piece.name, piece.cell is not None, is_shared) for piece in pieces}
    return parsed, [(piece, each.body) for piece, each in parsed.items()]


def closest(name: str, candidates: Sequence[str], holder: object) -> str:
    """The end of a sentence that suggests which of the student's names was meant."""

    def likeness(candidate: str) -> tuple[bool, int]:
        pairs = {name.lower()[i : i + 2] for i in range(len(name) - 1)}
        is_engine = hasattr(getattr(holder, candidate, None), "__mul__") and name[0].isupper()
        return is_engine, sum(pair in candidate.lower() for pair in pairs)

    return f"; your closest name is `{max(candidates, key=likeness)}`" if candidates else ""


def _no_input(prompt: object = "") -> str:
    raise EOFError("nobody is there to answer input() while the grader runs")


def _import(name: str, scope: Any = None, local: Any = None, fromlist: Any = (), level: int = 0) -> Any:
    """Refuses unlisted imports, so that every machine gives the same result. It is no defence: the kernel confines."""
    if isinstance(fromlist, list) and not fromlist:  # from C, as when datetime.strptime first needs its helper
        return builtins.__import__(name, scope, local, fromlist, level)
    frame = sys._getframe(1)
    while frame.f_back and _IMPORTER not in frame.f_globals:  # exec() may have brought globals of its own
        frame = frame.f_back
    return frame.f_globals[_IMPORTER](name, fromlist, level)


BUILTINS = {**vars(builtins), "__import__": _import, "input": _no_input, "print": print_if_kept, SHOWN: shown}
