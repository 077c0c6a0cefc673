"""python -m benchmarks.diagnosis [SET]..."""

from collections import Counter
from contextlib import closing

import click

from benchmarks.diagnosis.run import SETS, graded, outcome
from grader.keys import new_seed
from grader.sandbox.tiers import open_sandbox


@click.command()
@click.argument("sets", nargs=-1, type=click.Choice(SETS))
def main(sets: tuple[str, ...]) -> None:
    seed = new_seed()
    with closing(open_sandbox("auto")) as sandbox:
        for which in sets or SETS:
            counts = Counter[str]()
            for submission, report in graded(which, sandbox, seed):
                counts[result := outcome(submission, report)] += 1
                if result not in ("named", "passed"):
                    labels = [(label["id"], label["where"]) for label in submission.mistakes]
                    found = [(finding.mistake, finding.where) for finding in report.findings]
                    print(f"{result}: {submission.exercise}/{submission.name}\n  labels {labels}\n  found  {found}")
            right = counts.pop("passed", 0), counts.pop("wronged", 0)
            shares = ", ".join(f"{n} {name} ({n / counts.total():.1%})" for name, n in counts.most_common())
            print(f"{which}: {counts.total()} wrong: {shares}. {sum(right)} right: {right[1]} with a finding or flag.")


main()
