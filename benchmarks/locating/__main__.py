"""python -m benchmarks.locating [SET]..."""

import statistics
from collections import Counter

import click

from benchmarks.locating.run import SEALED, SETS, Outcome, outcomes


def summary(wrong: list[Outcome]) -> str:
    lines, kinds = Counter(each.line for each in wrong), Counter(each.kind for each in wrong)
    counts = {f"on {name} line": lines[key] for key, name in (("faulty", "the faulty"), ("other", "another"))}
    counts |= {"named": kinds["named"], "falsely named": kinds["false"]}
    return f"{len(wrong)} wrong: " + ", ".join(f"{n} {name} ({n / len(wrong):.0%})" for name, n in counts.items())


def show_misses(found: list[Outcome]) -> None:
    for each in found:
        if each.sample.slips and (each.line, each.kind) != ("faulty", "named"):
            first = each.report.findings[0]
            print(f"{each.sample.name}: {each.line} line, {each.kind} ({first.mistake}): {first.code}")


def show(title: str, found: list[Outcome]) -> None:
    wrong, right = ([each for each in found if bool(each.sample.slips) == side] for side in (True, False))
    print(f"{title}: {summary(wrong)}")
    print(f"  deep layers: {summary([each for each in wrong if each.is_deep])}")
    print(f"  two mistakes: {summary([each for each in wrong if len(each.sample.slips) > 1])}")
    print(f"  {len(right)} right: {sum(each.report.status != 'passed' for each in right)} lose a mark")
    extra = [1000 * each.extra_seconds for each in wrong]
    print(f"  the search takes {statistics.median(extra):.0f} ms in the median, and {max(extra):.0f} at most")


@click.command()
@click.argument("sets", nargs=-1, type=click.Choice(SETS))
@click.option("--authored/--nothing-authored", default=True, help="Whether the exercises keep their `mistakes`.")
@click.option("--misses", is_flag=True, help="List the answers that are not both located and named.")
def main(sets: tuple[str, ...], authored: bool, misses: bool) -> None:
    """With no SETS, the sealed ones."""
    together: list[Outcome] = []
    for which in sets or SEALED:
        together += (found := list(outcomes(which, authored, timed=True)))
        if misses:
            show_misses(found)
        show(which, found)
    if len(sets) != 1:
        show("together", together)


main()
