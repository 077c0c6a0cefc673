"""The JSON Schemas of the course files, for editors."""

import json

import msgspec

from grader.course.schema import AssignmentFile, CourseFile, ExerciseFile

SHAPES = {"exercise": ExerciseFile, "assignment": AssignmentFile, "course": CourseFile}


def schema_text(name: str) -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(SHAPES[name])}
    return json.dumps(msgspec.to_builtins(schema), indent=2) + "\n"
