"""Hashes passwords with scrypt."""

import hashlib
import hmac
import secrets
import threading
import unicodedata

from agent.messages import say
from knowledge.errors import InputError

SHORTEST, LONGEST = 8, 200
#: scrypt's N, r and p: 32 MiB a hash. Each stored hash names its own, so these can be raised.
COST = (2**15, 8, 3)

# A rush of sign-ins must not take all the memory and cores.
_HASHING = threading.Semaphore(2)


def hashed(password: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST or len(set(password)) < 4:
        raise InputError("weak_password", say("weak_password", least=SHORTEST, most=LONGEST))
    salt = secrets.token_hex(16)
    return "$".join(("scrypt", *map(str, COST), salt, _derived(password, salt, *COST)))


def matches(password: str, stored: str | None) -> bool:
    """With nothing stored it takes as long, so that a reply's speed gives away no name."""
    if stored is None:
        _derived(password, "", *COST)
        return False
    _, n, r, p, salt, expected = stored.split("$")
    return hmac.compare_digest(_derived(password, salt, int(n), int(r), int(p)), expected)


def _derived(password: str, salt: str, n: int, r: int, p: int) -> str:
    # An input method in full-width mode types the same password in other characters.
    typed = unicodedata.normalize("NFKC", password).encode(errors="replace")
    with _HASHING:
        key = hashlib.scrypt(typed, salt=salt.encode(), n=n, r=r, p=p, maxmem=256 * n * r, dklen=32)
    return key.hex()
