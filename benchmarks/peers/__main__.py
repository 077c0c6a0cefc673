"""python -m benchmarks.peers [--home DIR] [--docker]. Linux only; the first run installs about 1.5 GB."""

import json
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import TypeVar

import click

from benchmarks.peers.measure import Cost, folder_mb, measured, run
from benchmarks.peers.notebooks import Nbgrader, Otter
from benchmarks.peers.ours import Ours
from benchmarks.peers.scripts import Check50, GradescopeUtils, Pytest
from benchmarks.peers.tool import Tool, write_class

T = TypeVar("T")


@click.command()
@click.option("--home", type=click.Path(path_type=Path), default=Path(tempfile.gettempdir(), "grader-peers"))
@click.option("--students", default=1000, show_default=True, help="The size of the class.")
@click.option("--sample", default=8, show_default=True, help="How many of them each peer grades in a round.")
@click.option("--rounds", default=3, show_default=True)
@click.option("--docker", is_flag=True, help="Also time the Docker tier.")
def main(home: Path, students: int, sample: int, rounds: int, docker: bool) -> None:
    home = home.resolve()
    ours, peers = Ours(home), [tool(home) for tool in (GradescopeUtils, Pytest, Check50, Otter, Nbgrader)]
    for tool in [ours, *peers]:
        tool.install()
        tool.set_up()
    sizes = {tool.name: tool.size_mb() for tool in [ours, *peers]}
    everyone = write_class(home / "class", students)
    write_class(home / "right", students, half_wrong=False)

    costs: dict[str, list[Cost]] = defaultdict(list)
    disagreements = 0

    def record(name: str, count: int, work: Callable[[], T]) -> T:
        with measured(memory=name in sizes) as cost:
            result = work()
        costs[name].append(Cost(cost.cpu / count, cost.wall / count, cost.peak_mb))
        return result

    if docker:
        ours.add_docker()
        ours.batch(write_class(home / "few", 2)[0].parent, sandbox="docker")  # builds the image
    for i in range(rounds):
        verdicts = record(ours.name, students, lambda: ours.grade(everyone))
        chosen = slice(i * sample, (i + 1) * sample)
        for peer in peers:
            theirs = record(peer.name, sample, partial(peer.grade, everyone[chosen]))
            disagreements += theirs != verdicts[chosen]
        record("right answers", students, lambda: ours.batch(home / "right", lines=True))
        record("the faulty lines", students, lambda: ours.batch(home / "class", lines=True))
        record("two cores", students, lambda: ours.batch(home / "class", cores=2))
        if docker:
            record("docker", students, lambda: ours.batch(home / "class", cores=2, sandbox="docker"))

    def middle(name: str, what: str = "wall") -> float:
        return float(median(getattr(cost, what) for cost in costs[name]))

    print("| Grader | CPU ms a submission | Wall ms | Times ours | Peak MB | Install MB |\n|---|---|---|---|---|---|")
    for name, size in sizes.items():
        cpu, wall, ratio = middle(name, "cpu") * 1e3, middle(name) * 1e3, middle(name) / middle(ours.name)
        print(f"| {name} | {cpu:.1f} | {wall:.1f} | {ratio:.1f} | {middle(name, 'peak_mb'):.0f} | {size:.0f} |")
    print(f"\nRounds in which a peer's verdicts differed from ours: {disagreements}")
    print(f"Answers that passed: {sum(map(sum, verdicts))} of {2 * students}")
    fastest = min(middle(peer.name) for peer in peers)
    for name in ("right answers", "the faulty lines"):
        ours_ms, ratio = middle(name) * 1e3, fastest / middle(name)
        print(f"With {name}: {ours_ms:.0f} ms a submission, {ratio:.1f} times as fast as the fastest peer")
    print(f"Two cores against one: {middle(ours.name) / middle('two cores'):.2f}")
    if docker:
        print(f"Docker against native, on two cores: {middle('docker') / middle('two cores'):.2f}")
    print(f"Install against numpy's: {sizes[ours.name] / folder_mb(*ours.packages('numpy*')):.2f}")
    _self_check(ours, peers[0], everyone)
    parts = json.loads(
        run(ours.bin / "python", "-P", Path(__file__).with_name("floor.py"), home / "class", cwd=home, check=True)
    )
    print("One job on one core, ms:", ", ".join(f"{name} {seconds * 1e3:.2f}" for name, seconds in parts.items()))
    print(f"A re-check against one job of the batch: {parts['recheck'] / (middle(ours.name) / 2):.2f}")
    sys.exit(bool(disagreements))


def _self_check(ours: Ours, fastest: Tool, everyone: list[Path]) -> None:
    """Student 0 has both exercises right, and student 3 has both wrong."""
    commands: dict[str, Callable[[], object]] = {
        "import numpy": lambda: run(ours.bin / "python", "-c", "import numpy", cwd=ours.work, cores=2),
        fastest.name: lambda: fastest.grade(everyone[:1]),
    }
    for student, how in ((everyone[0], "right"), (everyone[3], "wrong")):
        for file in sorted(student.glob("*.py")):
            commands[f"{file.stem}, {how}"] = partial(ours.check, file, ours.work / "cache")
            commands[f"{file.stem}, {how}, first run"] = partial(ours.check, file, None)
    walls: dict[str, list[float]] = defaultdict(list)
    for _ in range(15):
        for name, command in commands.items():
            with measured() as cost:
                command()
            walls[name].append(cost.wall)
    print("\n| Command | Wall ms | Times `import numpy` |\n|---|---|---|")
    for name, times in walls.items():
        print(f"| {name} | {median(times) * 1e3:.0f} | {median(times) / median(walls['import numpy']):.2f} |")


main()
