"""An exercise as students may see it. Nothing here gives the answer away."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Kind = Literal["backward", "engine", "output"]


class Limits(Struct, frozen=True, forbid_unknown_fields=True):
    """What one submission may use on one exercise."""

    cpu_seconds: Annotated[float, Meta(gt=0, le=600)] = 5.0
    memory_mb: Annotated[int, Meta(ge=16, le=2048)] = 512
    output_mb: Annotated[int, Meta(ge=1, le=1024)] = 32


class Exercise(Struct, frozen=True):
    id: str
    title: str
    file: str
    kind: Kind
    answer: tuple[str, ...]  # the names that a submission must define
    points: dict[str, float]  # for each check
    prompt: str
    starter: str
    hints: tuple[str, ...]
    imports: tuple[str, ...]
    limits: Limits
    driver: str | None = None  # the source of driver.py
    path: tuple[tuple[str, ...], ...] = ()  # a network's outputs, layer by layer, starting at the loss
    practice: bool = False  # has one fixed answer, so there can be no fresh cases
