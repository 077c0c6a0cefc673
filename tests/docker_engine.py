"""`from tests.docker_engine import docker_engine` gives a test file the fixture. `.ci/docker` starts an engine."""

import os
from contextlib import closing

import pytest


@pytest.fixture(scope="session")
def docker_engine():
    """The SDK's client for an engine that holds the tests' base image."""
    docker = pytest.importorskip("docker")
    if not os.environ.get("GRADER_DOCKER_BASE"):
        pytest.skip("GRADER_DOCKER_BASE names no base image: run start_docker from .ci/docker")
    try:
        client = docker.from_env()
    except docker.errors.DockerException as error:
        pytest.skip(f"no Docker engine answers: {error}")
    with closing(client):
        yield client
