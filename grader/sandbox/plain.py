"""The tier `none`: a plain subprocess and a timeout, on any system. For one's own code only."""

import contextlib
import subprocess
from collections.abc import Iterator

from grader.sandbox.conversation import Conversation, cause_of_death
from grader.sandbox.interpreter import launch
from grader.sandbox.job import PATIENCE, Ask, Job, Run, SandboxLost
from grader.sandbox.watch import Watch


class PlainSandbox:
    name = "none"

    def files(self) -> str:
        return "open"

    def run(self, job: Job) -> Run:
        with self._child(job) as conversation:
            conversation.finish()
        return conversation.run

    @contextlib.contextmanager
    def keep(self, job: Job) -> Iterator[Ask]:
        with self._child(job) as conversation:
            yield conversation.ask

    def close(self) -> None:
        """Does nothing, since each process ends with its job."""

    @contextlib.contextmanager
    def _child(self, job: Job) -> Iterator[Conversation]:
        settings = {"cpu_seconds": job.all_seconds, "memory_mb": job.memory_mb, "imports": job.imports}
        how = launch("unconfined", settings, job.imports)
        try:
            child = subprocess.Popen(**how, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        except OSError as error:
            raise SandboxLost(f"Python did not start: {error}") from error
        assert child.stdin and child.stdout
        conversation = Conversation(job)
        try:
            with Watch(conversation, child.kill, start_seconds=PATIENCE) as watch:  # Python and the packages load first
                conversation.begin(child.stdout, child.stdin)
                yield conversation
                if conversation.stop == "ended":
                    child.wait()
            if conversation.stop == "ended":
                conversation.stop = watch.verdict() or cause_of_death(child.returncode)
            conversation.seconds = watch.spent
        finally:
            child.kill()
            child.wait()
            child.stdout.close()
            with contextlib.suppress(OSError):
                child.stdin.close()
