"""A tier, started by a grader that is laid out as the wheel installs it and that runs as a chosen user."""

import os
import pickle
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest

from grader.sandbox.interpreter import DEFAULT_IMPORTS

ROOT = Path(__file__).parents[2]
ORDINARY = 54321  # a user id that owns nothing
SECRET = "secret-in-the-graders-environment"

_DISTRIBUTIONS = "numpy pyseccomp landlock docker requests urllib3 idna certifi charset-normalizer"
_FOR_TORCH = "torch filelock typing-extensions setuptools sympy mpmath networkx jinja2 markupsafe fsspec"
_HOST = """
import pickle, sys
from grader.sandbox import native, tiers
tier, *imports = sys.argv[1:]
sandbox = native.NativeSandbox(imports, landlock=False) if tier == "no-landlock" else tiers.start(tier, imports)
answer = sandbox.files()
try:
    while True:
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.flush()
        answer = sandbox.run(pickle.load(sys.stdin.buffer))
except EOFError:
    sandbox.close()
"""


def install(site, with_torch=False):
    """The solutions end up beside numpy, as they do in site-packages."""
    shutil.copytree(ROOT / "grader", site / "grader")
    for name in ("reference", "docker"):
        shutil.copytree(ROOT / name, site / "grader" / "bundled" / name)
    for distribution in map(metadata.distribution, (_DISTRIBUTIONS + f" {_FOR_TORCH}" * with_torch).split()):
        for top in {file.parts[0] for file in distribution.files} - {"..", "__pycache__"}:
            source = distribution.locate_file(top)
            if source.is_dir():
                shutil.copytree(source, site / top, copy_function=_link, ignore=shutil.ignore_patterns("tests"))
            else:
                shutil.copy(source, site / top)
    return site


def _link(source, target):
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


def identity(user, groups=()):
    """The arguments of Popen that run a process as "root" or as an ordinary "user"."""
    if os.geteuid() != 0:
        return {} if user == "user" else pytest.skip("the tests are not running as root")
    return {"user": ORDINARY, "group": ORDINARY, "extra_groups": list(groups)} if user == "user" else {}


def _python_for(who):
    """Ours may lie in root's private home."""
    for python in (sys.executable, "/usr/bin/python{}.{}".format(*sys.version_info)):
        try:
            subprocess.run([python, "-S", "-c", ""], cwd="/", check=True, **who)
        except (OSError, subprocess.CalledProcessError):
            continue
        return python
    return pytest.skip("an ordinary user can run no Python of this version")


class Host:
    """`shape` is how tests.sandbox.answers.graded_by lays out an answer: "one-file", "several-files" or "torch"."""

    def __init__(self, tier, user, site, shape="one-file"):
        self.name, self.user, self.site, self.shape = tier, user, site, shape
        imports = [*DEFAULT_IMPORTS, *(["torch"] if shape == "torch" else [])]
        environment = {name: value for name, value in os.environ.items() if "DOCKER" in name}
        engine = Path(environment.get("DOCKER_HOST", "/var/run/docker.sock").removeprefix("unix://"))
        who = identity(user, [engine.stat().st_gid] if tier == "docker" else [])
        self.process = subprocess.Popen(
            [_python_for(who), "-S", "-c", _HOST, tier, *imports],
            env=environment | {"PYTHONPATH": str(site), "HOME": str(site), "COURSE_SECRET": SECRET},
            cwd="/",
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            **who,
        )
        self.files = pickle.load(self.process.stdout)

    def run(self, job):
        pickle.dump(job, self.process.stdin)
        self.process.stdin.flush()
        return pickle.load(self.process.stdout)

    def close(self):
        self.process.communicate()
