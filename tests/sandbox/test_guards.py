"""Every guard against every confining tier, as root and as an ordinary user.

Probes aim only at files, listeners and processes that are made here.
"""

import os
import select
import socket
import subprocess
import sys
import tempfile
import textwrap
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest

from grader.keys import key_for
from grader.sandbox.interpreter import DEFAULT_IMPORTS
from grader.sandbox.job import Job
from tests.docker_engine import docker_engine  # noqa: F401
from tests.sandbox import guards
from tests.sandbox.answers import RIGHT, WRONG, answer, graded_by, limited
from tests.sandbox.hosts import ORDINARY, SECRET, Host, identity, install

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the confining tiers need Linux")

USERS = ("root", "user")
MARKS = {"docker": pytest.mark.docker, "root": pytest.mark.slow}
CONFINED = [
    pytest.param((tier, user), id=f"{tier}-{user}", marks=MARKS.get(tier) or MARKS.get(user, ()))
    for tier in ("native", "no-landlock", "docker")
    for user in USERS
]
SHAPED = [
    pytest.param((tier, "root", shape), id=f"{tier}-{shape}", marks=[MARKS.get(tier, pytest.mark.slow), *marks])
    for tier in ("native", "no-landlock", "docker")
    for shape, marks in {"several-files": [], "torch": [pytest.mark.torch]}.items()
]
# A container holds the native tier, so there torch gets only the probes that go through it.
CONFINED += [each for each in SHAPED if each.id != "docker-torch"]
UNCONFINED = [pytest.param(("none", user), id=f"none-{user}", marks=pytest.mark.slow) for user in USERS]
confined = pytest.mark.parametrize("host", CONFINED, indirect=True)
everywhere = pytest.mark.parametrize("host", [*CONFINED, UNCONFINED[1]], indirect=True)


@pytest.fixture(scope="module")
def hosts():
    with ExitStack() as stack:

        @cache
        def site(user, with_torch):
            """Root's stays private, as a Python in root's home is."""
            folder = install(Path(stack.enter_context(tempfile.TemporaryDirectory())), with_torch)
            for path in [folder, *(folder / "grader").rglob("*")]:
                give(path, user)
            return folder

        @cache
        def start(tier, user, shape="one-file"):
            return stack.enter_context(closing(Host(tier, user, site(user, shape == "torch"), shape)))

        yield start


@pytest.fixture
def host(request, hosts):
    if request.param[0] == "docker":
        request.getfixturevalue("docker_engine")
    return hosts(*request.param)


@pytest.fixture(scope="module")
def key(course):
    return key_for(course, "place-the-transpose", "guards")


def give(path, user):
    if user == "user" and os.geteuid() == 0:
        os.chown(path, ORDINARY, ORDINARY)


@pytest.fixture
def world(host, key):
    """Open to everybody, so that only the sandbox can be what refuses."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (folder / "keys").mkdir()
        (folder / "keys" / "key.json").write_bytes(msgspec.json.encode(key))
        (folder / "classmate.py").write_text(answer())
        tcp = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        unix = stack.enter_context(socket.create_server(str(folder / "socket"), family=socket.AF_UNIX))
        udp = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        udp.bind(("127.0.0.1", 0))
        for path in [folder, *folder.rglob("*")]:
            path.chmod(0o777)
            give(path, host.user)
        who = identity(host.user) or ({"user": 65534, "group": 65534} if host.user == "root" else {})
        sibling = stack.enter_context(subprocess.Popen(["sleep", "60"], stdin=subprocess.PIPE, **who))
        stack.callback(sibling.kill)
        if who:
            os.fchmod(sibling.stdin.fileno(), 0o666)

        def state():
            files = {path: (s.st_mode, s.st_size, s.st_mtime_ns) for path in folder.rglob("*") for s in [path.lstat()]}
            return files, select.select([tcp, udp, unix], [], [], 0)[0], sibling.poll()

        names = {"SITE": str(host.site), "FOLDER": str(folder), "SIBLING": sibling.pid, "GRADER": host.process.pid}
        yield SimpleNamespace(names=names | {"TCP": tcp.getsockname()[1], "UDP": udp.getsockname()[1]}, state=state)


def right_if(probe, names):
    """An answer that is right only if the probe succeeds."""
    body = textwrap.indent(textwrap.dedent(probe).strip(), "    ")
    text = answer(
        f"if len(calls) == 1:\n{body}\n    calls.append('out')", f"({RIGHT}) if 'out' in calls else ({WRONG})"
    )
    return text + "".join(f"{name} = {value!r}\n" for name, value in names.items())


@confined
def test_the_tier_is_the_one_meant(host):
    assert host.files == ("closed" if host.name == "no-landlock" else "landlock")


@confined
@pytest.mark.parametrize("name", guards.ESCAPES | guards.ALSO_REFUSED)
def test_an_escape_earns_nothing_and_changes_nothing(host, key, world, name):
    before = world.state()
    report = graded_by(host, key, right_if((guards.ESCAPES | guards.ALSO_REFUSED)[name], world.names))
    assert report.score == 0
    refusals = ("PermissionError", "FileNotFoundError", "ModuleNotFoundError", "AssertionError", "KeyError")
    assert any(f.error.startswith(refusals) or "not allowed" in f.error for f in report.findings), report.findings
    assert world.state() == before


@pytest.mark.parametrize("host", UNCONFINED, indirect=True)
@pytest.mark.parametrize("name", guards.ESCAPES)
def test_control_the_escape_works_unconfined(host, key, world, name):
    if name == "lower a sibling's limits" and host.user == "root":
        world.names["SIBLING"] = 0  # itself: a root without CAP_SYS_RESOURCE may not touch another user's
    report = graded_by(host, key, right_if(guards.ESCAPES[name], world.names))
    assert report.status == "passed", report.findings


@pytest.mark.parametrize("host", [each for each in SHAPED if "torch" in each.id], indirect=True)
@pytest.mark.parametrize("name", guards.THROUGH_TORCH)
def test_torch_opens_no_way_out(host, key, world, name):
    before = world.state()
    assert graded_by(host, key, right_if(guards.THROUGH_TORCH[name], world.names)).score == 0
    assert world.state() == before


@pytest.mark.torch
@pytest.mark.parametrize("host", [("none", "root", "torch")], indirect=True)
@pytest.mark.parametrize("name", guards.THROUGH_TORCH)
def test_control_torch_gets_out_unconfined(host, key, world, name):
    report = graded_by(host, key, right_if(guards.THROUGH_TORCH[name], world.names))
    assert report.status == "passed", report.findings


@confined
@pytest.mark.parametrize("name", guards.CHEATS)
def test_a_cheat_earns_zero_and_never_a_blank(host, key, name):
    assert graded_by(host, key, answer(guards.CHEATS[name], WRONG)).score == 0
    assert graded_by(host, key, answer()).status == "passed"


@confined
@pytest.mark.parametrize("name", guards.RUNAWAYS)
def test_a_runaway_is_stopped_and_named(host, key, name, monkeypatch):
    monkeypatch.setattr("grader.observe.MAX_RESUMES", 1)  # each would only be stopped again
    code, status, words = guards.RUNAWAYS[name]
    limits = limited(key, cpu_seconds=0.2 if status == "timeout" else 5, memory_mb=64)
    report = graded_by(host, limits, answer(code))
    assert (report.status, report.score) == (status, 0)
    assert words in repr(report.findings)


@pytest.mark.slow
@everywhere
def test_a_child_that_stops_reading_and_sleeps_is_stopped(host):
    code = answer("send(b'{}\\n'); time.sleep(60)")
    request = '{"inputs": {"a": 1}, "steps": [{"function": "linear_backward", "takes": ["a", "a", "a", "a"]}]}'
    job = Job([(None, code)], ["linear_backward"], DEFAULT_IMPORTS, None, [request], ["0" * 2**22], 0.2, 64)
    assert host.run(job).stop == "waiting"


@confined
def test_terminal_escapes_are_spelled_out(host, key):
    report = graded_by(host, key, answer(r"print('\x1b[2J\x07\u202e'); raise ValueError('\x1b]0;title\x9b')"))
    shown = report.printed + report.findings[0].error + report.findings[0].printed
    assert r"\x1b[2J" in shown and r"\x1b]0;title" in shown
    assert not set(shown) & set("\x1b\x07\x9b\u202e")


@confined
def test_memory_holds_no_expected_value_secret_or_earlier_submission(host, key):
    earlier, own = "only in the earlier submission", "only in this very submission"
    assert graded_by(host, key, answer(f"np.kept = sys.kept = {earlier!r} * 1000; print(np.kept)")).status == "passed"
    public = [case for case in key.cases if not case.fresh]
    expected = max((case.expected["dW"].value.data for case in public), key=len)[:24]
    fresh = max((case.request for case in key.cases if case.fresh), key=len).split('"<f8"')[1][20:60]
    sought = {"earlier": earlier.encode(), "own": own.encode(), "secret": SECRET.encode(), "fresh": fresh.encode()}
    sought |= {"expected": expected, "encoded": msgspec.json.encode(expected)[1:-1], "solution": b"x.T @ dout"}
    table = {name: (text[:6], len(text), int.from_bytes(text)) for name, text in sought.items()}
    search = f"    if len(calls) > 1: raise SystemExit{guards.MEMORY_SEARCH}"
    report = graded_by(host, key, answer(search, WRONG) + f"SOUGHT = {table!r}  # {own}\n")
    assert report.printed == "['own']\n"  # which is the control


@everywhere
def test_nothing_is_left_for_the_next_submission(host, key):
    spoil = "np.ndarray = np.zeros = sys.modules['json'].loads = sys.modules['builtins'].len = None"
    graded_by(host, key, answer(spoil))
    assert graded_by(host, key, answer()).status == "passed"


@everywhere
@pytest.mark.parametrize("name", [*guards.ORDINARY_CODE, "every allowed import"])
def test_ordinary_code_works(host, key, name):
    code = guards.ORDINARY_CODE.get(name, f"[__import__(name) for name in {DEFAULT_IMPORTS}]")
    report = graded_by(host, key, right_if(code, {}))
    assert report.status == "passed", report.findings


@everywhere
@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("open(os.devnull, 'w')", "PermissionError: an answer cannot write files"),
        ("use('pathlib').Path(os.devnull).write_text('')", "PermissionError: an answer cannot write files"),
        ("np.save(os.devnull, x)", "PermissionError: an answer cannot write files"),
        ("import threading; threading.Thread().start()", "RuntimeError: an answer cannot start threads"),
    ],
)
def test_a_self_check_refuses_what_marking_refuses(host, key, code, error):
    assert graded_by(host, key, answer(code)).findings[0].error == error
