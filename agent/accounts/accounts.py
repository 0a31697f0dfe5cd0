"""Keeps the accounts. Every change is an audit event, which seals the tables as it left them."""

import re
import secrets
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from sqlite_utils import Database

from agent.accounts import passwords
from agent.accounts.records import LOCAL_USER, ROLES, Account, Role, Token
from agent.messages import say
from agent.store.database import Store
from agent.store.events import event, fingerprint, sha256
from knowledge.errors import InputError, NotFoundError

LONGEST_NAME = 40
TOKEN_PREFIX = "bz_"
#: A token is known in lists by this much of its hash.
_ID_LENGTH = 8

_NAME = re.compile(r"\w[\w.@·-]*")


def folded(name: str) -> str:
    """Names that differ only in case or width are one name."""
    return unicodedata.normalize("NFKC", name).strip().casefold().encode(errors="replace").decode()


def select(db: Database, condition: str, *values: object) -> list[Account]:
    query = f"SELECT name, full_name, roles, disabled FROM accounts WHERE {condition} ORDER BY name"
    rows = db.query(query, values)
    return [Account(**row | {"roles": row["roles"].split()}) for row in rows]


def intact(db: Database) -> bool:
    """Whether the accounts and tokens are as the last event about them left them."""
    query = "SELECT seal FROM events WHERE visit IS NULL AND seal NOT NULL ORDER BY seq DESC"
    last = db.execute(query).fetchone()
    return bool((last[0] if last else fingerprint([], [], "")) == _seal(db))


class Accounts:
    def __init__(self, store: Store, author: str = LOCAL_USER) -> None:
        self._store = store
        self._author = author

    def exist(self) -> bool:
        with self._store.reading() as db:
            return db.execute("SELECT 1 FROM accounts").fetchone() is not None

    def all(self) -> list[Account]:
        with self._store.reading() as db:
            return select(db, "1")

    def find(self, name: str) -> Account | None:
        with self._store.reading() as db:
            return next(iter(select(db, "name = ?", folded(name))), None)

    def get(self, name: str) -> Account:
        if account := self.find(name):
            return account
        raise NotFoundError("no_such_account", say("no_such_account", name=folded(name)))

    def add(self, name: str, roles: Iterable[Role], password: str, full_name: str = "") -> Account:
        name = folded(name)
        if not _NAME.fullmatch(name) or len(name) > LONGEST_NAME or name == LOCAL_USER:
            raise InputError("invalid_name", say("invalid_name", most=LONGEST_NAME))
        account = Account(name=name, full_name=_line(full_name), roles=_ordered(roles))
        hashed = passwords.hashed(password)
        with self._changing("added", **dict(account)) as db:
            if select(db, "name = ?", name):
                raise InputError("account_exists", say("account_exists", name=name))
            db.execute(
                "INSERT INTO accounts VALUES (?, ?, ?, 0, ?)",
                (name, account.full_name, " ".join(account.roles), hashed),
            )
        return account

    def change(self, name: str, roles: Iterable[Role] | None, full_name: str | None) -> Account:
        """What is None stays as it is."""
        account = self.get(name)
        roles = account.roles if roles is None else _ordered(roles)
        full_name = account.full_name if full_name is None else _line(full_name)
        with self._changing("changed", name=account.name, roles=roles, full_name=full_name) as db:
            update = "UPDATE accounts SET roles = ?, full_name = ? WHERE name = ?"
            db.execute(update, (" ".join(roles), full_name, account.name))
        return self.get(name)

    def set_password(self, name: str, password: str) -> Account:
        """It signs the account out everywhere."""
        account, hashed = self.get(name), passwords.hashed(password)
        with self._changing("password", name=account.name) as db:
            db.execute("UPDATE accounts SET password = ? WHERE name = ?", (hashed, account.name))
            db.execute("DELETE FROM sessions WHERE account = ?", (account.name,))
        return account

    def set_disabled(self, name: str, disabled: bool) -> Account:
        """No account is ever deleted: its name in the audit trail must not pass to another."""
        name = self.get(name).name
        with self._changing("disabled" if disabled else "enabled", name=name) as db:
            db.execute("UPDATE accounts SET disabled = ? WHERE name = ?", (disabled, name))
            if disabled:
                db.execute("DELETE FROM sessions WHERE account = ?", (name,))
                db.execute("DELETE FROM tokens WHERE account = ?", (name,))
        return self.get(name)

    def issue_token(self, name: str, label: str = "") -> tuple[Token, str]:
        """The token's entry and its secret, of which only the hash is kept."""
        account, secret = self.get(name), TOKEN_PREFIX + secrets.token_urlsafe(32)
        if account.disabled:
            raise InputError("account_disabled", say("account_disabled", name=account.name))
        hashed, now = sha256(secret), datetime.now(UTC)
        token = Token(id=hashed[:_ID_LENGTH], account=account.name, label=_line(label), created=now)
        with self._changing("token_issued", name=account.name, token=token.id) as db:
            row = (hashed, token.account, token.label, now.isoformat())
            db.execute("INSERT INTO tokens VALUES (?, ?, ?, ?)", row)
        return token, secret

    def tokens(self) -> list[Token]:
        with self._store.reading() as db:
            rows = db.query("SELECT * FROM tokens ORDER BY created")
            return [Token(id=row["hash"][:_ID_LENGTH], **row) for row in rows]

    def revoke_token(self, token_id: str) -> Token:
        token = next((each for each in self.tokens() if each.id == token_id), None)
        if token is None:
            raise NotFoundError("no_such_token", say("no_such_token"))
        with self._changing("token_revoked", name=token.account, token=token.id) as db:
            db.execute("DELETE FROM tokens WHERE instr(hash, ?) = 1", (token.id,))
        return token

    @contextmanager
    def _changing(self, change: str, **details: object) -> Iterator[Database]:
        with self._store.writing() as db:
            if not intact(db):
                # The new seal would otherwise vouch for what was done behind the program's back.
                self._store.append(event("accounts_altered", self._author))
            yield db
            entry = event("account", self._author, change=change, **details)
            self._store.append(entry._replace(seal=_seal(db)))


def _seal(db: Database) -> str:
    accounts = "SELECT name, full_name, roles, disabled, password FROM accounts ORDER BY name"
    tokens = "SELECT hash, account, label, created FROM tokens ORDER BY hash"
    return fingerprint(db.execute(accounts).fetchall(), db.execute(tokens).fetchall(), "")


def _ordered(roles: Iterable[Role]) -> tuple[Role, ...]:
    wanted = set(roles)
    if not wanted or not wanted <= set(ROLES):
        raise InputError("invalid_role", say("invalid_role"))
    return tuple(role for role in ROLES if role in wanted)


def _line(text: str) -> str:
    line = "".join(filter(str.isprintable, " ".join(text.split())))
    if len(line) > LONGEST_NAME:
        raise InputError("too_long", say("label_too_long", most=LONGEST_NAME))
    return line
