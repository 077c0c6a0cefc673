"""What an LMS says in a launch and in its list of members, as far as the site reads it."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

SPEC = "https://purl.imsglobal.org/spec"
SCORE_SCOPE = f"{SPEC}/lti-ags/scope/score"
MEMBERS_SCOPE = f"{SPEC}/lti-nrps/scope/contextmembership.readonly"
PICKING = "LtiDeepLinkingRequest"

Id = Annotated[str, Meta(pattern=r"\A[ -~]{1,255}\Z")]
Role = Literal["student", "assistant", "instructor"]

_MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"


def role_of(roles: list[str]) -> Role | None:
    """The site's role for these LTI roles. Only roles in the course count, not those in the institution.

    Assistant is tested first, since Canvas lists an assistant as an instructor too.
    """
    held = {each.removeprefix(f"{_MEMBERSHIP}#").removeprefix(f"{_MEMBERSHIP}/") for each in roles}
    if any(
        each.startswith(("Instructor#TeachingAssistant", "Instructor#Grader", "TeachingAssistant")) for each in held
    ):
        return "assistant"
    if "Instructor" in held:
        return "instructor"
    return "student" if held & {"Learner", "Learner#Learner"} else None


class Named(Struct, kw_only=True):
    """An LMS may withhold any of these."""

    name: str | None = None
    given_name: str | None = None
    family_name: str | None = None
    email: str | None = None

    @property
    def full_name(self) -> str:
        return self.name or " ".join(filter(None, (self.given_name, self.family_name)))


class Titled(Struct):
    id: Id
    title: str | None = None


class Grades(Struct):
    lineitem: str | None = None
    lineitems: str | None = None


class Memberships(Struct):
    context_memberships_url: str | None = None


class Records(Struct):
    person_sourcedid: str | None = None


class Product(Struct):
    product_family_code: str | None = None


class Presentation(Struct):
    return_url: str | None = None


class Picking(Struct):
    deep_link_return_url: str
    accept_types: list[str]
    data: Any = None


class Claims(Named, kw_only=True):
    sub: Id
    version: Literal["1.3.0"] = field(name=f"{SPEC}/lti/claim/version")
    kind: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = field(name=f"{SPEC}/lti/claim/message_type")
    deployment: Id = field(name=f"{SPEC}/lti/claim/deployment_id")
    target: str = field(default="", name=f"{SPEC}/lti/claim/target_link_uri")
    roles: list[str] = field(default_factory=list, name=f"{SPEC}/lti/claim/roles")
    context: Titled = field(name=f"{SPEC}/lti/claim/context")
    link: Titled | None = field(default=None, name=f"{SPEC}/lti/claim/resource_link")
    custom: dict[str, Any] = field(default_factory=dict, name=f"{SPEC}/lti/claim/custom")
    records: Records = field(default_factory=Records, name=f"{SPEC}/lti/claim/lis")
    product: Product = field(default_factory=Product, name=f"{SPEC}/lti/claim/tool_platform")
    presentation: Presentation = field(default_factory=Presentation, name=f"{SPEC}/lti/claim/launch_presentation")
    grades: Grades = field(default_factory=Grades, name=f"{SPEC}/lti-ags/claim/endpoint")
    memberships: Memberships = field(default_factory=Memberships, name=f"{SPEC}/lti-nrps/claim/namesroleservice")
    picking: Picking | None = field(default=None, name=f"{SPEC}/lti-dl/claim/deep_linking_settings")


class Listed(Named, kw_only=True):
    user_id: Id | int
    roles: list[str]
    status: str | None = None
    lis_person_sourcedid: str | None = None


class MembersPage(Struct):
    members: list[Listed]
    next: str | None = None  # some LMSs give it here, and not in the Link header
