"""An LMS on loopback. `lti1p3platform` signs its launches, gives its tokens, and checks what the site signs.

That library checks neither a score nor an assertion's audience, so this does, by Canvas's and Moodle's rules.
Import the fixtures `lms` and `linked`, and `running_lms` with either.
"""

import html
import json
import re
import threading
from datetime import datetime
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
import pytest
from flask import Flask, abort, request
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.request import Request
from pylti1p3.dynamic_registration import generate_key_pair
from waitress.server import create_server

from grader.gradebook import lti_tables
from grader.lti import courses, platforms
from grader.lti.sending import Sender

SPEC = "https://purl.imsglobal.org/spec"
ISSUER, CLIENT = "https://lms.example.org", "client-1"
LEARNER, TEACHER, ASSISTANT, OBSERVER = (
    f"http://purl.imsglobal.org/vocab/lis/v2/membership{each}"
    for each in ("#Learner", "#Instructor", "/Instructor#TeachingAssistant", "#Mentor")
)
CANVAS_SUBMISSION = "https://canvas.instructure.com/lti/submission"


def user(letter, *roles, **more):
    """As the list of members has them."""
    named = {"name": f"Student {letter.upper()}", "email": f"student-{letter}@example.org"}
    return {"user_id": f"user-{letter}", "roles": list(roles or [LEARNER])} | named | more


SAMPLE_TEACHER = user("t", TEACHER, name="Sample teacher", email="teacher@example.org")


class _Platform(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, registration):
        self._registration = registration

    def get_registration_by_params(self):
        return self._registration


class _Query(Request):
    def build_metadata(self, query):
        return {"get_data": query, "form_data": {}}


class _Launch(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, launch_data):
        return launch_data


class _Registration(Registration):
    """Reads its private key once, which is slow."""

    def __init__(self, private, public):
        self.set_platform_public_key(public).set_iss(ISSUER).set_client_id(CLIENT).set_deployment_id("deployment-1")
        self.set_platform_private_key(
            jwt.algorithms.RSAAlgorithm(jwt.algorithms.RSAAlgorithm.SHA256).prepare_key(private)
        )
        self.key_id = self.get_jwk(public)["kid"]

    def get_kid(self):
        return self.key_id


class Lms:
    def __init__(self):
        self.registration, self.site_key = _Registration(*generate_key_pair(2048)), generate_key_pair(2048)[0]
        self.app = Flask(__name__)
        for rule in ("config", "register", "keys", "auth", "token", "members", "picked", "page", "<column>/scores"):
            view = getattr(self, f"_{rule.rpartition('/')[2]}")
            self.app.add_url_rule(f"/{rule}", view_func=view, methods=["GET", "POST"])
        self.app.before_request(self._meddle)
        # Another host than the site's, so that a browser takes them for two sites.
        self.server = create_server(self.app, host="127.0.0.2", port=0, threads=8)
        self.url = f"http://127.0.0.2:{self.server.effective_port}"
        threading.Thread(target=self.server.run, daemon=True).start()

    def reset(self):
        self.calls, self.scores, self.picked, self.members, self.clicks = [], [], [], [], []
        self.faults = {}  # by the end of a path, what to do with the next requests: a reply, or a function
        self.heeds_stamps, self.registered = True, None
        self.offer = {
            "issuer": ISSUER,
            "authorization_endpoint": f"{self.url}/auth",
            "token_endpoint": f"{self.url}/token",
            "jwks_uri": f"{self.url}/keys",
            "registration_endpoint": f"{self.url}/register",
            "authorization_server": "lms.example.org",
        }
        return self

    def trust(self, site_url, keys=None):
        self.site_url = site_url
        self.registration.set_launch_url(f"{site_url}/lti/launch").set_deeplink_launch_url(f"{site_url}/lti/launch")
        self.registration.set_tool_key_set_url(f"{site_url}/lti/jwks").set_tool_key_set(keys)

    @property
    def settings(self):
        return platforms.Platform(ISSUER, CLIENT, *(f"{self.url}/{each}" for each in ("auth", "token", "keys")))

    def login(self, who, assignment="arrays", **click):
        """The query with which a click begins. No `assignment` asks the site to pick one."""
        self.clicks.append({"who": who, "assignment": assignment} | click)
        hints = {"login_hint": who["user_id"], "lti_message_hint": str(len(self.clicks) - 1)}
        return {"iss": ISSUER, "client_id": CLIENT, "target_link_uri": f"{self.site_url}/lti/launch"} | hints

    def answer(self, query):
        """The form that answers the site's request to sign someone in."""
        fixed = {"scope": "openid", "response_type": "id_token", "response_mode": "form_post", "prompt": "none"}
        click = self.clicks[int(query["lti_message_hint"])]
        who, assignment = click["who"], click["assignment"]
        assert query | fixed | {"redirect_uri": f"{self.site_url}/lti/launch", "login_hint": who["user_id"]} == query
        launch = _Launch(_Query(query), self._platform)
        launch.set_user_data(who["user_id"], who["roles"], who.get("name"), who.get("email"))
        launch.set_launch_context_claim(click.get("course", "course-1"), context_title="Sample course in the LMS")
        launch.set_nrps(f"{self.url}/members")
        if assignment:
            launch.set_resource_link_claim(f"link-{assignment}", title=assignment.title())
            launch.set_custom_parameters_claim({"assignment": assignment})
            launch.set_ags(f"{self.url}/columns", click.get("column", f"{self.url}/{assignment}?type_id=1"))
        else:
            launch.set_dl(f"{self.url}/picked", extra_data="to be echoed")
        launch.set_extra_claims({f"{SPEC}/lti/claim/tool_platform": {"product_family_code": "canvas"}})
        launch.set_extra_claims({f"{SPEC}/lti/claim/lis": {"person_sourcedid": who.get("lis_person_sourcedid")}})
        launch.set_extra_claims(click.get("claims", {}))
        form = launch.set_id_token_expiration(click.get("life", 300)).lti_launch()
        return {name: form[name] for name in ("id_token", "state")}

    def points(self, letter, column="arrays"):
        """Each score that was taken, in order."""
        theirs = (each for each in self.scores if (each["userId"], each["column"]) == (f"user-{letter}", column))
        return [each.get("scoreGiven") for each in theirs]

    @property
    def _platform(self):
        return _Platform(registration=self.registration)

    def _meddle(self):
        self.calls.append(name := request.path.rpartition("/")[2])
        if self.faults.get(name):
            fault = self.faults[name].pop(0)
            return fault() if callable(fault) else fault

    def _config(self):
        assert request.authorization.token == "registration-token"
        return self.offer

    def _register(self):
        assert request.authorization.token == "registration-token"
        self.registered = request.json
        return request.json | {"client_id": CLIENT}

    def _keys(self):
        return self._platform.get_jwks()

    def _page(self):
        """A course's page, which logs in at the site: in a frame, or in its own place."""
        form = _post(request.args["url"], request.args, request.args["target"])
        return f'<iframe name="frame" width="700" height="500"></iframe>{form}'

    def _auth(self):
        return _post(request.args["redirect_uri"], self.answer(request.args.to_dict()))

    def _picked(self):
        message = self._platform.tool_validate_and_decode(request.form["JWT"])
        assert (message["iss"], message["aud"], bool(message["nonce"])) == (CLIENT, [ISSUER], True)
        assert message[f"{SPEC}/lti-dl/claim/data"] == "to be echoed"
        assert message[f"{SPEC}/lti/claim/deployment_id"] == "deployment-1"
        self.picked += self._platform.validate_deeplinking_resp(request.form)
        return "The link is added."

    def _token(self):
        assertion = self._platform.tool_validate_and_decode(request.form["client_assertion"])
        assert [assertion[each] for each in ("iss", "sub", "aud")] == [CLIENT, CLIENT, f"{self.url}/token"]
        return self._platform.get_access_token(request.form)

    def _members(self):
        self._authorize("lti-nrps/scope/contextmembership.readonly")
        assert request.headers["Accept"] == "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
        start = int(request.args.get("from", 0))
        links = f'<{self.url}/members>; rel="first", <{self.url}/members?from={start + 2}>; rel="next"'
        return {"members": self.members[start : start + 2]}, {"Link": links} if self.members[start + 2 :] else {}

    def _scores(self, column=None):
        self._authorize("lti-ags/scope/score")
        score = json.loads(request.data) | {"column": column or request.view_args["column"]}
        assert request.content_type == "application/vnd.ims.lis.v1.score+json" and request.args["type_id"] == "1"
        assert re.fullmatch(r"[\d-]{10}T[\d:]{8}\.\d{3}\+00:00", score["timestamp"])
        if "scoreGiven" in score:
            assert score["scoreGiven"] >= 0 < score["scoreMaximum"]
            assert (score["activityProgress"], score["gradingProgress"]) == ("Completed", "FullyGraded")
        same = (each for each in self.scores if (each["userId"], each["column"]) == (score["userId"], score["column"]))
        if self.heeds_stamps and any(_second(each) >= _second(score) for each in same):
            return "Refusing a score with an earlier timestamp", 409
        self.scores.append(score)
        return "", 204

    take_score = _scores

    def _authorize(self, scope):
        if not self._platform.validate_token(request.authorization.token, [f"{SPEC}/{scope}"]):
            abort(401)


def _second(score):
    return int(datetime.fromisoformat(score["timestamp"]).timestamp())


def _post(url, fields, target="_self"):
    inputs = "".join(f'<input type="hidden" name="{k}" value="{html.escape(v)}">' for k, v in fields.items())
    form = f'<form method="post" action="{url}" target="{target}">{inputs}</form>'
    return f"{form}<script>document.forms[0].submit()</script>"


def said(reply):
    return html.unescape(reply.text)


class Linked:
    """A site in this process, and the LMS that knows it."""

    def __init__(self, stage, lms):
        self.stage, self.lms, self.term, self.tool = stage, lms, stage.rules, stage.app.extensions["lti"]
        with stage.book.writing() as db:
            db.execute(lti_tables.keys.insert().values(private_key=lms.site_key))  # making one takes long
        lms.trust("http://localhost", stage.visitor().get("/lti/jwks").json)
        self.sender = Sender(self.tool)

    def connect(self):
        self.stage.instructor.post("/staff/lti/platforms", **self.lms.settings._asdict())
        self.launch(SAMPLE_TEACHER)
        courses.connect(self.term, 1)
        return self

    def begin(self, who, *arguments, headers=None, **click):
        """A new browser, and the form that the LMS gives it to post."""
        visitor = self.stage.visitor()
        reply = visitor.client.post("/lti/login", data=self.lms.login(who, *arguments, **click), headers=headers)
        assert reply.location.startswith(f"{self.lms.url}/auth?")
        return visitor, self.lms.answer(dict(parse_qsl(urlsplit(reply.location).query)))

    def launch(self, who, *arguments, **click):
        """The browser, with the page at which it ends as `page`."""
        visitor, form = self.begin(who, *arguments, **click)
        visitor.page = visitor.client.post("/lti/launch", data=form, follow_redirects=True)
        return visitor

    def register(self, invitation, url=None):
        query = {"openid_configuration": url or f"{self.lms.url}/config", "registration_token": "registration-token"}
        return self.stage.visitor().get(f"{invitation}&{urlencode(query)}")


@pytest.fixture(scope="module")
def running_lms():
    yield (running := Lms())
    running.server.trigger.pull_trigger(lambda: running.server.asyncore.close_all(running.server._map))
    running.server.task_dispatcher.shutdown()


@pytest.fixture
def lms(running_lms):
    return running_lms.reset()


@pytest.fixture
def linked(term, lms):
    return Linked(term, lms).connect()
