"""What is particular to the Docker tier. test_guards.py has what it shares with the others."""

import io
import subprocess
import sys
import tarfile
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from msgspec import structs

from grader.keys import key_for
from grader.model.errors import UserError
from grader.sandbox import image
from grader.sandbox.container import DockerSandbox
from grader.sandbox.interpreter import DEFAULT_IMPORTS
from grader.sandbox.tiers import open_sandbox
from tests.docker_engine import docker_engine  # noqa: F401
from tests.sandbox.answers import answer, graded_by

pytestmark = [pytest.mark.docker, pytest.mark.usefixtures("docker_engine")]

BUSY_GRADER = """
import threading
from grader.sandbox.container import DockerSandbox
from grader.sandbox.job import Job
sandbox = DockerSandbox()
threading.Timer(0.3, print, [sandbox.container], {"flush": True}).start()
sandbox.run(Job([(None, "import time\\nf = time.sleep(600)")], ["f"], ["time"], None, [], [], 600, 64))
"""


@pytest.fixture
def api(request):
    return request.getfixturevalue("docker_engine").api


@pytest.fixture(scope="module")
def key(course):
    return key_for(course, "place-the-transpose", "guards")


@pytest.fixture
def box():
    with closing(open_sandbox("docker")) as sandbox:
        yield sandbox


def exists(api, container):
    return bool(api.containers(all=True, filters={"id": container}))


def test_the_container_is_confined_holds_no_solution_and_goes_when_closed(api, box):
    def inside(script):
        return api.exec_start(api.exec_create(box.container, ["sh", "-c", script])).decode()

    status = " ".join(inside("cat /proc/1/status").split())
    assert "Uid: 65534 65534" in status and "CapBnd: 0000000000000000" in status and "NoNewPrivs: 1" in status
    assert inside("ls /sys/class/net").split() == ["lo"]
    assert "Read-only" in inside("touch /tmp/left-behind")
    host = api.inspect_container(container := box.container)["HostConfig"]
    assert (host["Memory"], host["PidsLimit"], host["Binds"], host["LogConfig"]["Type"]) == (
        3 * 2**30,
        16,
        None,
        "none",
    )
    with tarfile.open(fileobj=io.BytesIO(b"".join(api.get_archive(container, "/opt/sandbox/grader")[0]))) as tar:
        assert {name.split("/")[1] for name in tar.getnames()[1:]} == {"__init__.py", "__pycache__", "sandbox"}
    box.close()
    assert not exists(api, container)


def test_a_killed_container_is_replaced_and_the_job_retried(api, box, key):
    first = box.container
    killer = threading.Timer(0.2, api.kill, [first])
    killer.start()
    report = graded_by(box, key, answer("time.sleep(2 * (len(calls) == 1))"))
    killer.join()
    assert report.status == "passed" and box.container != first


def test_no_container_outlives_a_grader_killed_in_mid_job(api):
    with subprocess.Popen([sys.executable, "-P", "-c", BUSY_GRADER], stdout=subprocess.PIPE, text=True) as grader:
        try:
            container = grader.stdout.readline().strip()
            assert container and exists(api, container)
        finally:
            grader.kill()
    try:
        api.wait(container, timeout=30, condition="removed")
    except OSError as error:
        assert "No such container" in str(error)
    assert not exists(api, container)


def test_the_courses_own_imports_reach_the_container(key):
    imports = (*DEFAULT_IMPORTS, "micrograd")
    key = structs.replace(key, exercise=structs.replace(key.exercise, imports=imports))
    with closing(DockerSandbox(imports)) as sandbox:
        assert graded_by(sandbox, key, answer("from micrograd.engine import Value")).status == "passed"


def test_an_import_that_is_not_installed_is_not_fetched():
    with pytest.raises(UserError, match="`not_installed`, which must first be installed"):
        open_sandbox("docker", (*DEFAULT_IMPORTS, "not_installed"))


def test_workers_that_start_together_build_once(api, monkeypatch, tmp_path, caplog):
    (tmp_path / "Dockerfile").write_text(f"ARG BASE\nFROM $BASE\nLABEL unique={uuid.uuid4()}\n")
    monkeypatch.setattr(image, "DOCKERFILE", tmp_path / "Dockerfile")
    with ThreadPoolExecutor(3) as pool:
        (tag,) = set(pool.map(lambda _: image.ensure_image(api, DEFAULT_IMPORTS), range(3)))
    api.remove_image(tag)
    assert caplog.text.count("Building") == 1


def test_a_failed_build_gives_its_reason(monkeypatch, tmp_path):
    (tmp_path / "Dockerfile").write_text("ARG BASE\nFROM $BASE\nRUN echo ERROR: no $((1 + 1)) wheels; false\n")
    monkeypatch.setattr(image, "DOCKERFILE", tmp_path / "Dockerfile")
    with pytest.raises(UserError, match=r"did not build.*GRADER_DOCKER_BASE.*no 2 wheels"):
        open_sandbox("docker")
