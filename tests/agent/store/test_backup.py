import json
import sqlite3
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from agent.accounts.accounts import Accounts
from agent.accounts.sessions import Sessions
from agent.audit.verify import verify
from agent.store.backup import back_up
from agent.store.restore import restore
from knowledge.errors import BianzhengError, InputError
from tests.records import PASSWORD, hold_visit, problems


def test_everything_comes_back_in_an_empty_folder(
    clinic, visit, home, tmp_path, monkeypatch, reopen
):
    Accounts(clinic.store).add("yao", ["pharmacist"], PASSWORD)
    session = Sessions(clinic.store).sign_in("yao", PASSWORD, "here")
    (home / "settings.toml").write_text('institution = "杏林"', encoding="utf-8")
    for name in ("local/药材.yaml", "cache/made.pickle", "uploads/note.txt"):
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).write_text("a")
    with closing(sqlite3.connect(home / "books.db")) as books:
        books.executescript("PRAGMA journal_mode = WAL; CREATE TABLE a AS SELECT 7")
        backup = back_up(home)
    assert set(backup.files) == {
        *("visits.db", "audit.head", "settings.toml", "local/药材.yaml", "books.db")
    }

    other = tmp_path / "诊所 #2"
    monkeypatch.setenv("BIANZHENG_HOME", str(other))
    assert restore(other, backup.path).set_aside is None
    restored = reopen()
    assert restored.visits.turns(visit) == clinic.visits.turns(visit)
    assert restored.settings.institution == "杏林"
    assert Sessions(restored.store).by_session(session) is None
    assert Sessions(restored.store).sign_in("yao", PASSWORD, "here")
    with closing(sqlite3.connect(other / "books.db")) as books:
        assert books.execute("SELECT * FROM a").fetchall() == [(7,)]
    assert verify(restored).ok


def test_a_restore_takes_the_newest_and_keeps_what_it_replaces(clinic, home, reopen):
    back_up(home)
    kept = hold_visit(clinic)
    back_up(home)
    hold_visit(clinic)
    clinic.store.close()
    later = clinic.store.path.read_bytes()
    assert (restore(home).set_aside / "visits.db").read_bytes() == later
    assert [listing.id for listing in reopen().visits.recent()] == [kept]
    assert verify(reopen()).ok


def test_a_backup_made_during_turns_verifies(clinic, visit, home, tmp_path, monkeypatch, reopen):
    with ThreadPoolExecutor(1) as pool:
        turns = pool.map(lambda grams: clinic.visits.send(visit, f"黄芪改{grams}g"), range(10, 25))
        backups = [back_up(home) for _ in range(3)]
        assert len(list(turns)) == 15
    for backup in backups:
        monkeypatch.setenv("BIANZHENG_HOME", str(tmp_path / backup.path.stem))
        restore(tmp_path / backup.path.stem, backup.path)
        assert verify(reopen()).ok


def test_a_backup_does_not_hide_a_cut(clinic, home, tamper, reopen):
    clinic.store.record("note", "local")
    tamper("DELETE FROM events")
    back_up(home)
    clinic.store.close()
    restore(home)
    assert problems(reopen()) == {"events_removed"}


def test_a_restore_is_refused_while_the_folder_is_in_use(clinic, visit, home):
    back_up(home)
    with pytest.raises(BianzhengError, match="is running"):
        restore(home)


def test_a_damaged_database_is_not_backed_up_and_can_be_replaced(clinic, visit, home, reopen):
    good = back_up(home).path
    clinic.store.close()
    with clinic.store.path.open("r+b") as file:
        file.seek(8192)
        file.write(b"\xff" * 40_000)
    with pytest.raises(BianzhengError, match=r"visits\.db is damaged"):
        back_up(home)
    assert list(good.parent.iterdir()) == [good]
    restore(home)
    assert len(reopen().visits.turns(visit)) == 3


def with_manifest(path, **changes):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members["backup.json"] = json.dumps(json.loads(members["backup.json"]) | changes)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(path.read_bytes()[:-200]),
        lambda path: path.write_bytes(path.read_bytes()[:900] + b"!!" + path.read_bytes()[902:]),
        lambda path: zipfile.ZipFile(path, "w").close(),
        lambda path: with_manifest(path, format=99),
        lambda path: with_manifest(path, files=["absent.db"]),
        Path.unlink,
    ],
    ids=["cut", "flipped", "foreign", "newer", "incomplete", "missing"],
)
def test_a_bad_backup_changes_nothing(clinic, home, reopen, spoil):
    path = back_up(clinic.store.path.parent).path
    visit = clinic.visits.open()
    clinic.store.close()
    spoil(path)
    with pytest.raises(InputError):
        restore(home, path)
    assert reopen().visits.get(visit.id) == visit


def test_an_interrupted_restore_keeps_the_app_out_until_it_is_redone(
    clinic, visit, home, reopen, monkeypatch
):
    back_up(home)
    clinic.store.close()
    rename = Path.rename
    with monkeypatch.context() as patch:
        patch.setattr(
            Path, "rename", lambda old, new: 1 / 0 if new.parent == home else rename(old, new)
        )
        with pytest.raises(ZeroDivisionError):
            restore(home)
    with pytest.raises(BianzhengError, match="interrupted"):
        reopen().visits.open()
    restore(home)
    assert len(reopen().visits.turns(visit)) == 3


def test_a_backup_replaces_a_file_only_when_told_and_never_a_live_one(clinic, home, tmp_path):
    target = back_up(clinic.store.path.parent, tmp_path / "夜间" / "copy.zip").path
    with pytest.raises(InputError, match="--overwrite"):
        back_up(home, target)
    assert back_up(home, target, overwrite=True).path == target
    with pytest.raises(InputError, match="own files"):
        back_up(home, home / "visits.db", overwrite=True)
