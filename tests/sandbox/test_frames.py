"""Nothing that a child sends may hang the judge, or become a `grader-fault`, which would turn a zero into a blank."""

import base64
import io
import json
import math
import struct
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.grading import report_of
from grader.keys import key_for
from grader.observe import read_frames
from grader.reports.formats import render
from grader.sandbox.conversation import Conversation
from grader.sandbox.job import MAX_FRAME, Job, Run
from tests.sandbox.answers import graded_by

STOPS = ["time", "waiting", "memory", "output", "crash", "exit"]
JOB = Job([(None, "")], [], [], None, ["{}"] * 3, ["{}"] * 2, 1, 64)

texts = st.text(max_size=8) | st.sampled_from(
    ["", "null", "[]", "{}", "[[1], 2]", '["a", "b"]', "[NaN]", "[1e999]", "[" * 3000, "9" * 5000, f"[{10**400}]"]
)
words = texts | st.sampled_from(["NotImplementedError", "MissingName", "SyntaxError", "__mul__", "backward", "dW"])
numbers = st.floats() | st.sampled_from([0.0, 1.0, -1.0, 1e308, -1e308, 5e-324, math.nan, math.inf])
lines = st.sampled_from([0, 1, 2, 9, 10**7])
places = st.tuples(st.sampled_from([0, 0, 7]), lines)
shapes = st.lists(st.integers(0, 4), max_size=4) | st.sampled_from([[0, *[10**6] * 5], [1] * 16, [0, 10**6]])
raised = st.fixed_dictionaries(
    {"type": words, "message": words},
    optional={"place": places, "function": words, "columns": st.tuples(lines, lines), "stop": st.sampled_from(STOPS)},
)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | numbers | words | st.sampled_from([*STOPS, "float64", "plain"]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(
            st.sampled_from(["stop", "place", "raised", "outputs", "left_out", "notes"]), inner, max_size=2
        )
    ),
    max_leaves=8,
)
rubbish = st.binary(max_size=40) | anything.map(lambda value: json.dumps(value).encode()) | st.just(b'{"stop"')


def converse(job, reader, writer):
    conversation = Conversation(job)
    conversation.begin(reader, writer)
    conversation.finish()
    return conversation.run


@settings(max_examples=200)
@given(st.lists(rubbish | st.just(b"{}"), max_size=8), st.binary(max_size=4))
def test_any_bytes_give_an_observation(chunks, tail):
    run = converse(JOB, io.BytesIO(b"\n".join([b"ready 1", *chunks, tail])), io.BytesIO())
    seen = read_frames(run._replace(stop="exit" if run.stop == "ended" else run.stop), range(5))
    assert list(seen.results) == list(range(len(seen.results)))
    assert seen.stops or len(seen.results) == 5 or seen.loaded.raised


@pytest.mark.parametrize(
    "output",
    [["float64", [2], "AAAAAAAAAAA="], ["float64", [0, *[10**6] * 5], ""], ["plain", [3], "AA==", "[]"]],
    ids=["too few bytes", "a shape that numpy cannot hold", "data beside text"],
)
def test_an_impossible_output_ends_the_reading(output):
    frames = [b"{}", json.dumps({"outputs": {"dx": output}}).encode()]
    seen = read_frames(Run(frames, None), [0])
    assert (seen.results[0].raised.stop, seen.results[0].outputs) == ("garbled", {})


def test_an_endless_line_is_read_no_further_than_the_limit():
    stream = io.BytesIO(b"ready 1\n" + b"x" * 2 * MAX_FRAME)
    assert converse(JOB, stream, io.BytesIO()) == Run([], "output")
    assert stream.tell() <= MAX_FRAME + len("ready 1\n")


def test_fresh_inputs_are_not_sent_before_the_last_public_frame():
    sent = io.BytesIO()
    converse(JOB._replace(fresh=["secret"]), io.BytesIO(b"ready 1\n" + b"{}\n" * 3), sent)
    assert b"secret" not in sent.getvalue()
    converse(JOB._replace(fresh=["secret"]), io.BytesIO(b"ready 1\n" + b"{}\n" * 4), sent)
    assert b"secret" in sent.getvalue()


class FirstRun:
    """Records the student's run, or replaces it. Any later one, such as a measurement, is real."""

    def __init__(self, sandbox, forged=None):
        self.sandbox, self.forged, self.first = sandbox, forged, None

    def run(self, job):
        run = self.forged if self.forged and not self.first else self.sandbox.run(job)
        self.first = self.first or run
        return run


def packed(values):
    return base64.b64encode(struct.pack(f"<{len(values)}d", *values)).decode()


@st.composite
def spoilers(draw):
    """A function from an honest output to a well-formed and hostile one."""
    form, text = draw(st.sampled_from(["float64", "float32", "bool"])), draw(texts)
    shape, number = draw(shapes), draw(numbers)

    def values(output):
        return list(memoryview(base64.b64decode(output[2])).cast("d"))

    ways = [
        lambda o: [form, shape, packed([number] * math.prod(shape))],
        lambda o: [form, o[1], packed([number] * math.prod(o[1]))],
        lambda o: [o[0], o[1], packed([number * x for x in values(o)])],
        lambda o: [o[0], o[1], packed([number if i == 0 else x for i, x in enumerate(values(o))])],
        lambda o: [form, o[1][::-1], o[2]],
        lambda o: ["plain", [], "", text],
        lambda o: ["other", [], "", text],
        lambda o: ["plain", shape, "AA==", text],
        lambda o: None,
    ]
    return ways[draw(st.integers(0, len(ways) - 1))]


@pytest.fixture(scope="module")
def honest(course, sandbox):
    @cache
    def of(exercise):
        key, source, recorder = key_for(course, exercise, "frames"), course.recipe(exercise).answer, FirstRun(sandbox)
        assert graded_by(recorder, key, source).status == "passed"
        return key, source, recorder.first.frames

    return of


@pytest.mark.slow
@settings(max_examples=300)
@given(st.data())
def test_hostile_frames_are_judged_and_explained(course, sandbox, honest, data):
    key, source, frames = honest(data.draw(st.sampled_from(course.ids)))
    loaded, *results = map(json.loads, frames)
    loaded |= data.draw(st.fixed_dictionaries({}, optional={"left_out": words, "notes": st.lists(words)}))
    extras = {"raised": raised, "absent": st.booleans(), "called": st.lists(words, max_size=3), "printed": words}
    for _ in range(data.draw(st.integers(1, 3))):
        start, step = data.draw(st.sampled_from([0, 1, 2, len(results) // 2])), data.draw(st.integers(1, 5))
        names = sorted({name for result in results for name in result.get("outputs", ())}) or ["value"]
        spoiled, spoil = data.draw(st.sets(st.sampled_from(names), min_size=1)), data.draw(spoilers())
        extra = data.draw(st.just({}) | st.fixed_dictionaries({}, optional=extras))
        for result in results[start::step]:
            outputs = {
                n: spoil(o) if n in spoiled and o[2] != "AA==" else o for n, o in result.get("outputs", {}).items()
            }
            result |= extra | {"outputs": {name: output for name, output in outputs.items() if output}}
    forged = [json.dumps(frame).encode() + b"\n" for frame in (loaded, *results)]
    kept = data.draw(st.just(len(forged)) | st.integers(0, len(forged)))

    report = graded_by(FirstRun(sandbox, Run(forged[:kept], data.draw(st.sampled_from(STOPS)))), key, source)

    assert report.status != "grader-fault" and 0 <= report.score <= report.max_score, report.findings
    assert not [finding for finding in report.findings if "failed to say why" in finding.message]
    for form in ("text", "json", "html"):
        assert "\x1b" not in render(report_of([report], "native"), form)
