"""Which column holds the students' own addresses. Sign-in links go to them, so none is guessed."""

import re

from grader.lms.sheets import Sheet
from grader.model.errors import UserError
from grader.model.text import one_line
from grader.people.names import words

ADDRESS = re.compile(r"[^\s@]+@[^\s@]+")

# A heading is one word for mail, with a few of the other words around it.
_MAIL = """email mail courriel adresse-mél courrier-électronique correo correio correu posta-elettronica e-post e-posta
    sähköposti почта почты メール 邮箱 郵箱 邮件 郵件 이메일"""
_OFFICIAL = """university uni college school campus institution institutional official academic student students
    universität hochschul hochschule studierenden studenten université universitaire institutionnel institutionnelle
    académique étudiant étudiante universidad universitario institucional estudiante alumno aluno istituzionale"""
_FILLER = """address addresses id your primary preferred contact user required 1 of adresse adress adres ihre deine
    de du l votre dirección del electrónico electrònic eletrônico endereço do indirizzo di osoite
    адрес электронная электронной アドレス 电子 電子 地址 주소"""
_PRIVATE = "personal private home privat personnel personnelle perso pessoal personale"


def _any_of(*lists: str) -> str:
    return "|".join("".join(words(word)) for each in lists for word in each.split())


_AROUND = f"(?:{_any_of(_OFFICIAL, _FILLER, _PRIVATE)}){{0,4}}"
_HEADING = re.compile(f"{_AROUND}(?:{_any_of(_MAIL)}){_AROUND}")


def heading_rank(letters: str) -> int | None:
    """How likely a heading is to be the students' address, 0 being best. None for `parentemail` or `emailsent`."""
    if not _HEADING.fullmatch(letters):
        return None
    return 2 if re.search(_any_of(_PRIVATE), letters) else 0 if re.search(_any_of(_OFFICIAL), letters) else 1


def refuse_unexplained(sheet: Sheet, known: set[int]) -> None:
    """Refuses a sheet with addresses under an unknown heading, since they may be the students' own.

    A column of tutors' addresses passes, as those repeat.
    """
    for index, heading in enumerate(sheet.header):
        addresses = {row[index] for row in sheet.rows if index not in known and ADDRESS.fullmatch(row[index])}
        if len(addresses) > len(sheet.rows) / 2:
            raise UserError(
                f"{sheet.name} has addresses under {one_line(heading)!r}. "
                "Head that column 'email' if they are the students' own, or else delete it."
            )
