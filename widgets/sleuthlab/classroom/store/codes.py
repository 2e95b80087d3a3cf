"""Codes that people read off a projector and type, and secrets that are stored only as hashes."""

import hashlib
import secrets
import unicodedata
from collections.abc import Container

# No vowels, so no words, and nothing that looks like something else.
_SIGNS = "CDFGHJKMNPRTWX34679"


def new_code(length: int, taken: Container[str] = ()) -> str:
    while (code := "".join(secrets.choice(_SIGNS) for _ in range(length))) in taken:
        pass
    return code


def typed_code(typed: str) -> str:
    """Whatever its case, spaces or dashes."""
    plain = unicodedata.normalize("NFKC", typed[:100]).upper()
    return "".join(sign for sign in plain if sign.isascii() and sign.isalnum())


def spaced(return_code: str) -> str:
    return f"{return_code[:4]}-{return_code[4:]}"


def hashed(secret: str) -> str:
    """The secrets are long and random, so a quick hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
