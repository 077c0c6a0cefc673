"""python -m benchmarks.gradcheck [--seeds N] [--first SEED]"""

import secrets
import sys
from collections import Counter

import click

from benchmarks.gradcheck.run import verdicts


@click.command()
@click.option("--seeds", default=30, show_default=True)
@click.option("--first", type=int, help="The first seed. Default: a new one.")
def main(seeds: int, first: int | None) -> None:
    first = secrets.randbelow(10**9) if first is None else first
    found = verdicts(range(first, first + seeds))
    totals = {truth: sum(families.values(), Counter[str]()) for truth, families in found.items()}
    for truth, families in found.items():
        for name, counts in families.items():
            if counts[truth] < seeds:
                print(f"{truth}  {name}: {dict(counts)}")
    rates = [
        ("right called wrong", totals["right"]["wrong"], totals["right"].total(), 0.005),
        ("wrong called right", totals["wrong"]["right"], totals["wrong"].total(), 0.01),
        ("right undecided", totals["right"]["undecided"], totals["right"].total(), 0.1),
        ("wrong undecided", totals["wrong"]["undecided"], totals["wrong"].total(), 0.1),
    ]
    print(f"\nSeeds {first} to {first + seeds - 1}")
    for name, count, total, bound in rates:
        print(f"{name}: {count} of {total}, {count / total:.2%} (at most {bound:.1%})")
    sys.exit(any(count > bound * total for _, count, total, bound in rates))


main()
