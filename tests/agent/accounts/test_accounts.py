import pytest

from agent.accounts import passwords
from agent.accounts.accounts import Accounts
from agent.accounts.handover import hand_over, inherit
from agent.accounts.sessions import SESSION_SECONDS, Sessions
from agent.accounts.throttle import Throttle, ThrottledError
from agent.audit.verify import verify
from knowledge.errors import InputError, NotFoundError
from tests.records import PASSWORD, hold_visit


@pytest.fixture
def accounts(clinic):
    accounts = Accounts(clinic.store)
    accounts.add("lin", ["physician"], PASSWORD, "甲医师")
    return accounts


@pytest.fixture
def sessions(clinic, accounts):
    return Sessions(clinic.store)


def test_a_password_is_salted_and_hashed_at_full_cost(cheap_hashes, monkeypatch):
    assert passwords.hashed(PASSWORD) != passwords.hashed(PASSWORD)
    monkeypatch.setattr(passwords, "COST", cheap_hashes)
    stored = passwords.hashed(PASSWORD)
    assert stored.startswith("scrypt$32768$8$3$")
    assert passwords.matches(PASSWORD, stored)


def test_no_secret_is_stored(clinic, accounts, sessions):
    secrets = (PASSWORD, sessions.sign_in("lin", PASSWORD, "a"), accounts.issue_token("lin")[1])
    with pytest.raises(InputError):
        sessions.sign_in(PASSWORD, "typed in the wrong box", "a")
    with clinic.store.reading() as db:
        dump = "".join(db.iterdump())
    assert [secret for secret in secrets if secret in dump] == []


def test_case_and_full_width_typing_do_not_matter(sessions):
    session = sessions.sign_in(" ＬＩＮ", "ｃｏｒｒｅｃｔ　ｈｏｒｓｅ", "a")
    assert sessions.by_session(session).name == "lin"


@pytest.mark.parametrize(
    ("name", "roles", "password", "code"),
    [
        ("LIN", ["physician"], PASSWORD, "account_exists"),
        ("Local", ["physician"], PASSWORD, "invalid_name"),
        ("a b", ["physician"], PASSWORD, "invalid_name"),
        ("", ["physician"], PASSWORD, "invalid_name"),
        ("药师", [], PASSWORD, "invalid_role"),
        ("药师", ["nurse"], PASSWORD, "invalid_role"),
        ("药师", ["pharmacist"], "short", "weak_password"),
        ("药师", ["pharmacist"], "11111111", "weak_password"),
    ],
)
def test_an_unusable_account_is_refused(accounts, name, roles, password, code):
    with pytest.raises(InputError) as refused:
        accounts.add(name, roles, password)
    assert (refused.value.code, len(accounts.all())) == (code, 1)


def test_a_session_ends_with_time_or_signing_out_or_a_new_password(clinic, accounts, sessions):
    first, second = (sessions.sign_in("lin", PASSWORD, "a") for _ in range(2))
    tomorrow = Sessions(clinic.store, lambda: sessions._clock() + SESSION_SECONDS)
    assert tomorrow.by_session(first) is None
    sessions.sign_out(first)
    assert (sessions.by_session(first), sessions.by_session(second).name) == (None, "lin")
    accounts.set_password("lin", "another horse")
    assert sessions.by_session(second) is None


def test_a_token_works_until_it_is_revoked_and_is_no_session(accounts, sessions):
    token, secret = accounts.issue_token("lin", "HIS")
    assert (sessions.by_token(secret).name, sessions.by_session(secret)) == ("lin", None)
    accounts.revoke_token(token.id)
    assert sessions.by_token(secret) is None


def test_disabling_shuts_every_door(accounts, sessions):
    session, token = sessions.sign_in("lin", PASSWORD, "a"), accounts.issue_token("lin")[1]
    accounts.set_disabled("lin", True)
    with pytest.raises(InputError, match="wrong"):
        sessions.sign_in("lin", PASSWORD, "a")
    accounts.set_disabled("lin", False)
    assert (sessions.by_session(session), sessions.by_token(token)) == (None, None)


def test_guessing_waits_longer_each_time_and_spares_other_machines():
    now = [0.0]
    throttle = Throttle(lambda: now[0])
    for _ in range(5):
        throttle.admit("lin", "a")
    for wait in (30, 60, 120):
        with pytest.raises(ThrottledError, match=f"{wait} seconds"):
            throttle.admit("lin", "a")
        now[0] += wait
        throttle.admit("lin", "a")
    throttle.admit("lin", "b")


@pytest.mark.parametrize(
    ("tries", "free"),
    [([("lin", f"m{n}") for n in range(21)], 20), ([(f"u{n}", "a") for n in range(51)], 50)],
)
def test_guessing_from_many_machines_or_at_many_names_is_throttled(tries, free):
    throttle = Throttle()
    for name, address in tries[:free]:
        throttle.admit(name, address)
    with pytest.raises(ThrottledError):
        throttle.admit(*tries[free])


def test_signing_in_rightly_is_never_throttled(sessions):
    assert len({sessions.sign_in("lin", PASSWORD, "proxy") for _ in range(60)}) == 60


def test_the_first_physician_keeps_the_desktops_visits(clinic, visit):
    accounts = Accounts(clinic.store)
    added = (("guan", "administrator"), ("lin", "physician"), ("qiao", "physician"))
    counts = [inherit(clinic.store, accounts.add(name, [role], PASSWORD)) for name, role in added]
    assert counts == [0, 1, 0]
    assert clinic.visits.send(visit, "谢谢", "lin").phase == "COMPLETED"
    assert verify(clinic).ok


def test_a_handover_outlasts_a_rollback(clinic, accounts, tamper):
    visit = hold_visit(clinic, "lin")
    accounts.add("qiao", ["physician"], PASSWORD)
    assert hand_over(clinic.store, "lin", "qiao") == 1
    tamper("UPDATE visits SET state = ''")
    with pytest.raises(NotFoundError):
        clinic.visits.get(visit, "lin")
    assert clinic.visits.get(visit, "qiao").prescription.signature.author == "甲医师"


def test_only_a_physician_can_be_handed_visits(clinic, accounts):
    accounts.add("yao", ["pharmacist"], PASSWORD)
    with pytest.raises(InputError, match="another physician"):
        hand_over(clinic.store, "lin", "yao")
