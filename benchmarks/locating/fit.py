"""python -m benchmarks.locating.fit: the weights of locating/ranking.py, from the tuning sets' single slips."""

from collections.abc import Iterator
from contextlib import closing

import numpy as np

from benchmarks.locating.run import TUNING, with_keys
from grader.diagnosis.findings import diagnose
from grader.diagnosis.view import view_of
from grader.inherited_bugs import others_answers
from grader.locating.bench import Laboratory
from grader.locating.ranking import WEIGHTS, facts_of_spots
from grader.locating.target import Target, failure_of
from grader.values.arrays import Array

SHRINKAGE = 0.5


def traces() -> Iterator[tuple[Array, Array]]:
    """For each answer: a row of facts for each spot, and which spots are faulty."""
    for sample, key, sandbox in (each for which in TUNING for each in with_keys(which) if len(each[0].slips) == 1):
        view, faulty = view_of(key, sample.source, sandbox), {line.strip() for line in sample.slips[0].at}
        if view.seen.stops or not (lead := diagnose(view)[0]).can_be_located:
            continue
        with closing(Laboratory(view, sandbox, others_answers(view))) as laboratory:
            target = Target(laboratory.bench(view), *failure_of(lead, view))
            facts = facts_of_spots(target)  # this runs experiments too
        texts = [part.text.split("\n") for _, part in view.source.all_parts()]
        places = [target.reading.traced.spots[spot].place for spot in facts]
        if any(is_faulty := [texts[each.part][each.line - 1].strip() in faulty for each in places]):
            yield np.array([[own[name] for name in WEIGHTS] for own in facts.values()], float), np.array(is_faulty)


def fitted(answers: list[tuple[Array, Array]]) -> Array:
    """Newton's steps on the chance that a softmax over an answer's spots gives to its faulty ones."""
    weights = np.zeros(len(WEIGHTS))
    for _ in range(40):
        slope, curvature = -SHRINKAGE * weights, SHRINKAGE * np.eye(len(weights))
        for facts, is_faulty in answers:
            chances = np.exp(facts @ weights) / np.exp(facts @ weights).sum()
            mean = chances @ facts
            slope += (chances * is_faulty) @ facts / (chances @ is_faulty) - mean
            curvature += (facts.T * chances) @ facts - np.outer(mean, mean)
        weights += np.linalg.solve(curvature, slope)
    return weights


if __name__ == "__main__":
    for name, weight in zip(WEIGHTS, fitted(list(traces())), strict=True):
        print(f'    "{name}": {weight:.1f},')
