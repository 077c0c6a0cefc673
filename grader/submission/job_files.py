"""The files that go into a job: the student's, with the course's own laid over them."""

from grader.model.exercise import Exercise
from grader.model.source import Source
from grader.sandbox.job import Files


def files_of(exercise: Exercise, source: Source) -> Files | None:
    if not (source.modules or source.shared or exercise.provided):
        return None
    return Files(
        entry=source.root + exercise.file,
        root=source.root,
        shared=source.shared,
        modules=[(module.path, module.text) for module in source.modules],
        provided={source.root + path: text for path, text in exercise.provided.items()},
    )
