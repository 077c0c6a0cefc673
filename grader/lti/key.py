"""The site's own key. It is made on first use, and kept in the gradebook."""

import hashlib
from typing import Any

import jwt
import sqlalchemy as sa
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from pylti1p3.dynamic_registration import generate_key_pair
from pylti1p3.registration import Registration

from grader.gradebook.database import Gradebook
from grader.gradebook.lti_tables import keys


class SiteKey:
    def __init__(self, book: Gradebook):
        with book.writing() as db:
            if not (pem := db.scalar(sa.select(keys.c.private_key))):
                db.execute(keys.insert().values(private_key=(pem := generate_key_pair(2048)[0])))
        private = serialization.load_pem_private_key(pem.encode(), None)
        assert isinstance(private, rsa.RSAPrivateKey)
        self._private = private
        self.pem: str = pem
        self.public = Registration.get_jwk(pem)  # as a JSON Web Key
        self.secret = hashlib.sha256(b"tickets" + pem.encode()).digest()  # signs what only the site reads

    def sign(self, claims: dict[str, Any]) -> str:
        return jwt.encode(claims, self._private, "RS256", {"kid": self.public["kid"]})
