import sys
import textwrap
from contextlib import closing
from pathlib import Path

import click

from grader.cli import options
from grader.course.handout import open_for_practice
from grader.model.text import one_line
from grader.sandbox.job import SandboxLost
from grader.sandbox.tiers import CONFINING, candidates, proven

_FILES = {
    "landlock": "seccomp limits system calls, and Landlock limits files",
    "closed": "seccomp limits system calls; there is no Landlock, so code can open no file at all",
}


@click.command("doctor")
@options.course
def command(course_folder: Path | None) -> None:
    """Say which sandbox works here, and why the others do not.

    The first run with a Docker engine builds the sandbox's image.
    """
    imports = open_for_practice(course_folder).imports
    working = []
    for tier in (*CONFINING, "none"):
        try:
            with closing(proven(tier, imports)) as sandbox:
                detail = _FILES.get(sandbox.files(), "unconfined: a plain subprocess, with all your rights")
        except SandboxLost as error:
            _say(f"{tier:<8}{'no':<7}", one_line(str(error), 600))
        else:
            working.append(tier)
            _say(f"{tier:<8}{'works':<7}", detail)

    own, others = (next((t for t in candidates(own_code) if t in working), None) for own_code in (True, False))
    click.echo("\n--sandbox auto picks")
    _say("  for your own code (check)   ", own or "nothing")
    _say("  for a class (batch, serve)  ", others or "nothing: it refuses, unless given --sandbox none")
    if own == "none":
        click.echo()
        _say("", _for_a_student("docker" in working))
    if "native" not in working:
        click.echo()
        _say("", _to_do_better("docker" in working))


def _for_a_student(has_docker: bool) -> str:
    text = "Checking your own code needs no sandbox, so `auto` never starts Docker for it."
    return f"{text} `--sandbox docker` does." if has_docker else text


def _to_do_better(has_docker: bool) -> str:
    native = "grade on Linux (on Windows, WSL 2 will do)"
    if sys.platform == "linux":
        native = "install libseccomp (Debian and Ubuntu: libseccomp2), on a kernel that allows seccomp filters"
    if has_docker:
        return f"The native sandbox starts faster than Docker. To get it, {native}."
    return f"To grade other people's code, {native}; or start a Docker engine and run `pip install docker`."


def _say(heading: str, text: str) -> None:
    click.echo(textwrap.fill(text, 100, initial_indent=heading, subsequent_indent=" " * len(heading)))
