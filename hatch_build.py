"""Puts the bundled course's public keys in the wheel, so that a student's first check does not wait for one."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PublicKeys(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from grader.course.course import BUNDLED, Course
        from grader.keys import bundle

        course = Course(BUNDLED)
        for exercise_id in course.ids:
            for variant in course.pool(exercise_id) or [0]:
                bundle(course.recipe(exercise_id, variant), Path(self._folder.name))
        build_data["force_include"][self._folder.name] = "grader/bundled/keys"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
