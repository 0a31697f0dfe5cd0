"""Signs people in, and knows them again by a session or a token."""

import secrets
import time
from collections.abc import Callable

from agent.accounts import passwords
from agent.accounts.accounts import LONGEST_NAME, folded, select
from agent.accounts.records import Account
from agent.accounts.throttle import Throttle
from agent.messages import say
from agent.store.database import Store
from agent.store.events import event, sha256
from knowledge.errors import InputError

#: A long shift.
SESSION_SECONDS = 12 * 3600


class Sessions:
    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self._store = store
        self._clock = clock
        self._throttle = Throttle()

    def sign_in(self, name: str, password: str, address: str) -> str:
        """The new session's secret."""
        name = self.prove(name, password, address)
        secret, now = secrets.token_urlsafe(32), self._clock()
        with self._store.writing() as db:
            db.execute("DELETE FROM sessions WHERE expires <= ?", (now,))
            row = (sha256(secret), name, now + SESSION_SECONDS)
            db.execute("INSERT INTO sessions VALUES (?, ?, ?)", row)
            self._store.append(event("signed_in", name, address=address))
        return secret

    def prove(self, name: str, password: str, address: str) -> str:
        """The account's name, if this is its password."""
        name = folded(name)[: LONGEST_NAME + 1]
        self._throttle.admit(name, address)
        query = "SELECT password FROM accounts WHERE name = ? AND NOT disabled"
        with self._store.reading() as db:
            (stored,) = db.execute(query, (name,)).fetchone() or (None,)
        if not passwords.matches(password, stored):
            # An unknown name is not recorded: it is often a password, typed in the wrong box.
            if stored:
                self._store.record("sign_in_failed", name, address=address)
            raise InputError("wrong_password", say("wrong_password"))
        self._throttle.forgive(name, address)
        return name

    def sign_out(self, secret: str) -> None:
        with self._store.writing() as db:
            db.execute("DELETE FROM sessions WHERE hash = ?", (sha256(secret),))

    def by_session(self, secret: str) -> Account | None:
        return self._holder("sessions WHERE hash = ? AND expires > ?", secret, self._clock())

    def by_token(self, secret: str) -> Account | None:
        return self._holder("tokens WHERE hash = ?", secret)

    def _holder(self, source: str, secret: str, *values: object) -> Account | None:
        condition = f"NOT disabled AND name = (SELECT account FROM {source})"
        with self._store.reading() as db:
            return next(iter(select(db, condition, sha256(secret), *values)), None)
