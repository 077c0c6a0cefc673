"""The site as an LMS knows it. LTI calls that a tool."""

from functools import cached_property

from grader.lti.client import Client
from grader.lti.key import SiteKey
from grader.lti.platforms import Platform
from grader.term import Term
from grader.term.schedule import Unit


class Tool:
    def __init__(self, term: Term, url: str = ""):
        self.term, self.book, self.url = term, term.book, url
        self.login_url, self.launch_url, self.keys_url = (f"{url}/lti/{each}" for each in ("login", "launch", "jwks"))
        self._clients: dict[Platform, Client] = {}

    @cached_property
    def key(self) -> SiteKey:
        return SiteKey(self.book)

    @cached_property
    def units(self) -> dict[str, Unit]:
        """The assignments that an LMS can link to, by id."""
        return {each.assignment.id: each for each in self.term.schedule.units if each.is_offered and each.parts}

    def client(self, platform: Platform) -> Client:
        """The platform's client. It is cached by the platform's settings, so correcting those gives a new one."""
        return self._clients.get(platform) or self._clients.setdefault(platform, Client(platform, self.key))
