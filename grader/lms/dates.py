"""Parses dates and times as people and LMSs write them. An ambiguous one is refused, since a late penalty may follow.

dateparser guesses even in its strict mode: it reads 02.01.2030 as February, and 2030-13-01 as January.
"""

import re
from datetime import datetime, timedelta, timezone

from dateutil import parser

from grader.people.names import words

_MONTHS = (
    "januar janvier janv enero ene",
    "februar fevrier fevr febrero",
    "marz mrz mars marzo",
    "avril avr abril abr",
    "mai mayo",
    "juni juin junio",
    "juli juillet juil julio",
    "aout agosto ago",
    "septembre septiembre",
    "oktober okt octobre octubre",
    "novembre noviembre",
    "dezember dez decembre diciembre dic",
)
_ENGLISH = {
    name: names[0] for more, names in zip(_MONTHS, parser.parserinfo.MONTHS, strict=True) for name in more.split()
}
_ANY_MONTH = "|".join(name for names in parser.parserinfo.MONTHS for name in names)
# In any language: a first word that is no month.
_WEEKDAY = re.compile(rf"^(?!(?:{_ANY_MONTH})\b)(?=.*\d{{4}})[^\W\d_]+\.?,?\s", re.IGNORECASE)
_FILLER = {"de", "um", "uhr"}
# CST, IST, BST and others each name several zones.
_HOURS = {"CET": 1, "CEST": 2, "EST": -5, "EDT": -4, "MDT": -6, "MST": -7, "PDT": -7, "PST": -8}
_EXAMPLE = "Write it like 2030-01-31 23:59"


def parse_time(text: str) -> datetime:
    """Raises ValueError, whose message completes a sentence about the text."""
    plain = re.sub(r"[^\W\d_]{2,}", _in_english, " ".join(text[:100].split()))
    plain = _WEEKDAY.sub("", plain)
    plain = re.sub(r"(?:GMT|UTC)(?=[+-]\d)", "", plain)  # dateutil would read GMT+2 as two hours behind
    year_first = re.match(r"\d{4}", plain) is not None
    dotted = re.match(r"\d\d?\. ?\d\d?\.", plain) is not None
    try:
        orders = [False] if year_first else [True] if dotted else [False, True]
        readings = {_parse(plain, day_first, datetime(2000, 1, 1)) for day_first in orders}
        other = _parse(plain, orders[0], datetime(2004, 3, 2, 1))
    except KeyError as zone:
        raise ValueError(f"has the time zone {zone}, which is not certain. {_EXAMPLE} +01:00") from zone
    except (ValueError, OverflowError) as error:
        raise ValueError(f"is not a date and time. {_EXAMPLE}") from error
    if len(readings) > 1:
        raise ValueError(f"could have the day or the month first. {_EXAMPLE}")
    if other not in readings:  # the result changed with the defaults, so the text lacks a part
        raise ValueError(f"lacks the year, the day or the time of day. {_EXAMPLE}")
    return other


def _parse(text: str, day_first: bool, default: datetime) -> datetime:
    return parser.parse(text, default=default, dayfirst=day_first, yearfirst=False, tzinfos=_zone)


def _zone(name: str | None, offset: int | None) -> timezone | None:
    if offset is not None:
        return timezone(timedelta(seconds=offset))
    return timezone(timedelta(hours=_HOURS[name])) if name else None


def _in_english(found: re.Match[str]) -> str:
    word = "".join(words(found[0]))
    return "" if word in _FILLER else _ENGLISH.get(word, found[0])
