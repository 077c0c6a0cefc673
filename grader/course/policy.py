"""The fields of course.yaml that turn scores into marks. docs/instructors.md explains each."""

import contextlib
from datetime import UTC, date, datetime, time, tzinfo
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from msgspec import Meta, Struct

# YAML hands over a date, a time or text, depending on whether the seconds are written.
When = Annotated[Any, Meta(extra_json_schema={"type": ["string", "null"]})]

END_OF_DAY = time(23, 59)


class Policy(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    timezone: str | None = None
    grace_minutes: Annotated[int, Meta(ge=0, le=100_000)] = 0
    percent_per_day: Annotated[float, Meta(ge=0, le=100)] = 0.0
    slip_days: Annotated[int, Meta(ge=0, le=365)] = 0
    counts: Literal["last", "best"] = "last"

    def __post_init__(self) -> None:
        try:
            _ = self.zone
        except (ZoneInfoNotFoundError, ValueError, OSError) as error:
            raise ValueError(f"there is no timezone `{self.timezone}`; write one such as Europe/Berlin") from error

    @property
    def zone(self) -> tzinfo:
        return ZoneInfo(self.timezone) if self.timezone else UTC

    def in_utc(self, moment: datetime) -> datetime:
        """A time without a zone is in the course's."""
        return (moment if moment.tzinfo else moment.replace(tzinfo=self.zone)).astimezone(UTC)

    def deadline(self, when: When) -> datetime | None:
        """A date alone means the end of that day."""
        return None if when is None else self.in_utc(read_moment(when, END_OF_DAY))

    def opening(self, when: When) -> datetime | None:
        return None if when is None else self.in_utc(read_moment(when, time()))

    def shown(self, moment: datetime) -> str:
        return f"{moment.astimezone(self.zone):%Y-%m-%d %H:%M %Z}"


def read_moment(when: When, default: time = END_OF_DAY) -> datetime:
    text = str(when).strip()
    if "-" in text[:5]:  # a bare number is no date
        with contextlib.suppress(ValueError):
            return datetime.combine(date.fromisoformat(text), default)
        with contextlib.suppress(ValueError):
            return datetime.fromisoformat(text)
    raise ValueError(f"`{text}` is not a time such as 2030-01-15 23:59")
