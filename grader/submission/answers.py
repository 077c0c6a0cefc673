"""Which file answers which exercise, and which other files go with it."""

import posixpath
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path

from msgspec import structs

from grader.model.errors import UserError
from grader.model.exercise import Layout
from grader.model.source import Answer, Module, Source, Unreadable
from grader.model.text import listed, one_line
from grader.sandbox.inside.exports import is_export
from grader.sandbox.inside.prompts import LITERAL, unprompted
from grader.submission.files import MB, File, Refused, files_at, scripts_near, unzipped
from grader.submission.imports import imported_names, reachable
from grader.submission.naming import Fit, exercises_named_by, fit, is_code, is_notebook, is_spare
from grader.submission.reading import read_source

MAX_CANDIDATES = 8
MAX_MODULES = 200
MAX_MODULES_CODE = 4 * MB

Read = Callable[[File], Source]
_MAGIC = re.compile(r"get_ipython\(\)|^[%!]")


def answers_at(
    path: Path,
    layouts: Mapping[str, Layout],
    any_name: bool,
    encoding: str | None = None,
    without: Sequence[Path] = (),
    alone: bool = False,
) -> dict[str, Answer]:
    """The answers in a file, notebook, folder or zip, less the folders `without`.

    With `any_name`, a lone file may be called anything. Unless `alone`, it may import the scripts around it.
    """
    if not path.exists():
        raise UserError(f"There is no file or folder {path}.")
    try:
        files = files_at(path, without)
    except Refused as refusal:
        return dict.fromkeys(layouts, Unreadable(one_line(path.name), one_line(str(refusal))))
    is_one_script = not path.is_dir() and is_code(path.name)
    around = (lambda layout: scripts_near(path, layout.file, without)) if is_one_script and not alone else None
    return answers_in(files, layouts, any_name and not path.is_dir(), encoding, around)


def answers_in(
    files: list[File],
    layouts: Mapping[str, Layout],
    any_name: bool = False,
    encoding: str | None = None,
    around: Callable[[Layout], tuple[str, list[File]]] | None = None,
) -> dict[str, Answer]:
    """The answer to each exercise among these files.

    For a single file, `around` returns its name within its folder tree, and the scripts in that tree.
    """
    contents, refused = unzipped(files)
    candidates = candidates_in(contents, layouts, any_name)
    if any_name and contents == files and len(files) == 1 and not any(candidates.values()):
        candidates = dict.fromkeys(layouts, files)  # even without an extension
    read: Read = cache(lambda file: read_source(file, encoding))
    is_for_several = len([each for each in candidates.values() if each]) > len(
        {*map(tuple, candidates.values())} - {()}
    )

    def answer(layout: Layout, found: list[File]) -> Answer:
        if not found:  # it may be in a zip that would not open, and then it is not simply missing
            return Unreadable(one_line(refused[0][0]), one_line(refused[0][1])) if refused else None
        try:
            entry = _the_one(found, read)
            source = structs.replace(read(entry), shared=layout.named or is_for_several)
            name, others = around(layout) if around else (entry.name, contents)
            return with_modules(source, name, others, layout, read)
        except Refused as refusal:
            return Unreadable(one_line(found[0].name), one_line(str(refusal), 600))

    return {each: answer(layouts[each], found) for each, found in candidates.items()}


def candidates_in(contents: list[File], layouts: Mapping[str, Layout], any_name: bool = False) -> dict[str, list[File]]:
    """The files that may answer each exercise. With `any_name`, a lone one answers all that have no other."""
    code = [file for file in contents if is_code(file.name)]
    found: dict[str, list[File]] = {each: [] for each in layouts}
    for file in code:
        for each in exercises_named_by(file.name, layouts):
            found[each].append(file)
    for each, layout in layouts.items():
        if layout.named:
            found[each] = _best(found[each], layout.file, layout, code)
        found[each] = [file for file in found[each] if not is_spare(file.name, layout.file)] or found[each]
    if any_name and not any(found.values()):
        for each, layout in layouts.items():
            known = (*layout.others, *layout.provided)
            unknown = [file for file in code if not any(fit(file.name, path) for path in known)]
            alike = [file for file in unknown if is_notebook(file.name) == is_notebook(layout.file)]
            lone = alike if layout.named and alike else unknown
            found[each] = lone if len(lone) == 1 else []
    return found


def with_modules(source: Source, name: str, files: list[File], layout: Layout, read: Read) -> Source:
    """The source with the scripts that it may import. `name` is its own among the `files`."""
    scripts = [file for file in files if file.name.endswith(".py") and file.name != name]
    if not scripts:
        return source
    root, tree = _arranged(name, scripts, layout)
    provided = {root + path: names for path, names in layout.provided.items()}
    texts: dict[str, str] = {}

    def names_in(path: str) -> set[str]:
        if path in provided:
            return set(provided[path])
        try:
            texts[path] = "\n".join(part.text for part in read(tree[path]).parts)
        except Refused as refusal:  # it matters only if it is really imported
            texts[path] = f"raise ImportError({one_line(str(refusal))!r})"
        if len(texts) > MAX_MODULES or sum(map(len, texts.values())) > MAX_MODULES_CODE:
            raise Refused(f"{name} imports more than {MAX_MODULES} files or {MAX_MODULES_CODE // MB} MB of code.")
        return imported_names(texts[path])

    names = imported_names("\n".join(part.text for part in source.parts))
    paths = reachable(root + layout.file, names, [*(tree.keys() | provided.keys())], names_in)
    start = name.removesuffix(source.file) if name.endswith(source.file) else ""  # where the answer's name starts
    shown = {path: one_line(posixpath.relpath(f"/{tree[path].name}", f"/{start}")) for path in paths if path in texts}
    modules = tuple(Module(path, file, texts[path]) for path, file in shown.items())
    return structs.replace(source, modules=modules, root=root) if modules else source


def own_files_imported(source: Source, layout: Layout) -> list[str]:
    """The student's other files of the assignment that this one imports, itself or through a provided file."""
    names = imported_names("\n".join(part.text for part in source.parts))
    scripts = [path for path in layout.others if path.endswith(".py")]
    paths = reachable(layout.file, names, [*scripts, *layout.provided], lambda path: layout.provided.get(path, ()))
    return [path for path in paths if path in scripts and not path.endswith("__init__.py")]


def _arranged(name: str, scripts: list[File], layout: Layout) -> tuple[str, dict[str, File]]:
    """The top of the course's tree among the student's folders, and each script by the path at which imports find it.

    Work is often handed in from part of the way down the tree, or with its folders flattened by an LMS.
    """
    folders, ours = name.split("/")[:-1], layout.file.split("/")[:-1]
    shared = found.folders if (found := fit(name, layout.file)) else 0
    root = "".join(f"{folder}/" for folder in folders[: len(folders) - shared])
    absent = "".join(f"{folder}/" for folder in ours[: len(ours) - shared])
    inside = [file for file in scripts if file.name.startswith(root)]
    tree = {file.name: file for file in scripts if not file.name.startswith(root)}
    tree |= {root + absent + file.name.removeprefix(root): file for file in inside}
    for path in (path for path in layout.others if root + path not in tree and not path.endswith("__init__.py")):
        if len(best := _best([file for file in inside if fit(file.name, path)], path, layout, [])) == 1:
            tree = {other: file for other, file in tree.items() if file is not best[0]} | {root + path: best[0]}
    return root, tree


def _best(files: list[File], path: str, layout: Layout, everything: list[File]) -> list[File]:
    """The files that best match a path.

    Between copies in two folders, the folder with more of the course's files wins.
    """
    known, names = (layout.file, *layout.others, *layout.provided), {file.name for file in everything}

    def rank(file: File) -> tuple[Fit, int] | None:
        found = fit(file.name, path)
        if not found or any((other := fit(file.name, each)) and other > found for each in known):
            return None  # it is another of the course's files
        root = file.name.removesuffix(path)
        return found, sum(root + each in names for each in known)

    ranks = {file: ranked for file in files if (ranked := rank(file))}
    best = max(ranks.values(), default=None)
    return [file for file, ranked in ranks.items() if ranked == best]


def _the_one(candidates: list[File], read: Read) -> File:
    """Picks the answer among several candidates. Raises Refused if they hold different code."""
    names = [one_line(file.name) for file in candidates[:MAX_CANDIDATES]]
    if len(candidates) > MAX_CANDIDATES:
        raise Refused(f"{len(candidates)} files could be the answer, such as {listed(names)}.")
    candidates = [file for file in candidates if not any(is_export_of(read(file), read(each)) for each in candidates)]
    if len({"\n".join(part.text.strip() for part in read(file).parts) for file in candidates}) > 1:
        raise Refused(f"{listed(names)} could each be the answer, and they differ. Keep one.")
    return min(candidates, key=lambda file: len(file.name))


def is_export_of(script: Source, notebook: Source) -> bool:
    """Whether a script is just an export of the notebook: all of its code is in the notebook too."""
    if script.parts[0].cell is not None or notebook.parts[0].cell is None or not is_export(script.parts[0].text):
        return False
    return _code_lines(script) <= _code_lines(notebook)


def _code_lines(source: Source) -> set[str]:
    """The lines of code, without what an export rewrites: magics, comments and strings that hold Markdown."""
    texts = (LITERAL.sub(lambda found: found[0] if found[2] else "", unprompted(part.text)) for part in source.parts)
    lines = {line.strip() for text in texts for line in text.split("\n")}
    return {line for line in lines if line and not _MAGIC.search(line)}
