import os
import stat
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from sqlite_utils import Migrations

from agent.accounts.sessions import Sessions
from agent.audit.verify import verify
from agent.store import database, inspection
from agent.store.backup import Manifest
from agent.store.migrations import FORMAT, m001_visits, migrations
from agent.store.restore import restore
from knowledge.errors import BianzhengError
from tests.browser import ROOT
from tests.records import PASSWORD, problems


def files(home):
    return {path.name: path.read_bytes() for path in home.iterdir() if path.is_file()}


def refused_untouched(reopen, home, words):
    before = files(home)
    with pytest.raises(BianzhengError, match=words):
        reopen().visits.open()
    assert files(home) == before


@pytest.mark.parametrize(
    "statement",
    [
        f"PRAGMA user_version = {FORMAT + 1}",
        "INSERT INTO _sqlite_migrations (migration_set, name) VALUES ('visits', 'm999_later')",
    ],
)
def test_a_newer_database_is_refused_untouched(clinic, home, tamper, reopen, statement):
    clinic.store.close()
    tamper(statement)
    refused_untouched(reopen, home, "newer release")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda content: b"not a database" * 99,
        lambda content: content[: len(content) // 2],
        lambda content: content[:8192] + b"\xff" * 40_000 + content[48_192:],
        lambda content: b"",
    ],
    ids=["replaced", "cut", "scribbled", "emptied"],
)
def test_a_damaged_database_is_refused_untouched(clinic, visit, home, reopen, spoil):
    clinic.store.close()
    clinic.store.path.write_bytes(spoil(clinic.store.path.read_bytes()))
    refused_untouched(reopen, home, "bianzheng restore")
    assert problems(reopen()) == {"unreadable"}


def test_nothing_is_written_once_damage_has_been_seen(clinic, visit, tamper):
    tamper("DROP TABLE snapshots")
    for write in (clinic.visits.open, lambda: clinic.store.record("note", "local")):
        with pytest.raises(BianzhengError, match="damaged"):
            write()
    assert len(clinic.visits.turns(visit)) == 3


@pytest.fixture
def next_release(monkeypatch):
    """Installs a release with one more migration."""

    def install(step):
        later = Migrations("visits")
        later()(m001_visits)
        later(name="m002_later")(step)
        monkeypatch.setattr(database, "migrations", later)
        for module in (database, inspection):
            monkeypatch.setattr(module, "FORMAT", FORMAT + 1)

    return install


def test_a_migration_backs_up_first(clinic, visit, home, reopen, next_release):
    clinic.store.close()
    next_release(lambda db: db.execute("CREATE TABLE later (a)"))
    assert verify(reopen()).ok
    (backup,) = (home / "backups").glob("before-format-2-*.zip")
    assert Manifest.model_validate_json(zipfile.ZipFile(backup).read("backup.json")).format == 1
    assert inspection.format_of(home / "visits.db") == 2


def test_a_migration_that_fails_changes_nothing(clinic, visit, home, reopen, next_release):
    clinic.store.close()
    next_release(lambda db: [db.execute("DELETE FROM events"), 1 / 0])
    before = files(home)
    with pytest.raises(ZeroDivisionError):
        reopen().visits.open()
    assert files(home) == before


def test_a_migration_waits_for_the_running_app(clinic, visit, reopen, next_release, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    next_release(lambda db: None)
    with pytest.raises(BianzhengError, match="is running"):
        reopen().visits.open()


def test_the_format_counts_the_migrations(clinic):
    with clinic.store.reading() as db:
        assert len(migrations.applied(db)) == FORMAT


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_every_released_format_still_opens(home, reopen, number):
    restore(home, Path(__file__).parent / "formats" / f"format-{number}.zip")
    clinic = reopen()
    assert Sessions(clinic.store).sign_in("lin", PASSWORD, "here")
    (listing,) = clinic.visits.search("林小禾", "lin")
    assert clinic.visits.turns(listing.id, "lin")[-1].prescription.signature
    assert "陈皮" in clinic.visits.send(listing.id, "加陈皮6g", "lin").reply
    assert (verify(clinic).ok, verify(clinic).visits) == (True, 2)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes.")
def test_an_open_folder_is_made_private(home, reopen):
    home.mkdir(mode=0o755)
    reopen()
    assert stat.S_IMODE(home.stat().st_mode) == 0o700


WRITER = """
import itertools, sys
from pathlib import Path
from agent.store.database import Store
store = Store(Path(sys.argv[1]))
for number in itertools.count():
    store.record("note", sys.argv[2], number=number)
    print(number, flush=True)
"""


def test_killed_writers_lose_nothing_acknowledged_and_raise_no_alarm(clinic, home):
    writers = {
        name: subprocess.Popen(
            [sys.executable, "-c", WRITER, home / "visits.db", name],
            stdout=subprocess.PIPE,
            cwd=ROOT,
        )
        for name in ("one", "other")
    }
    for writer in writers.values():
        assert [int(writer.stdout.readline()) for _ in range(20)] == list(range(20))
    assert verify(clinic).ok
    for name, writer in writers.items():
        writer.kill()
        acknowledged = 20 + len(writer.communicate()[0].split())
        with clinic.store.reading() as db:
            assert db["events"].count_where("author = ?", [name]) >= acknowledged
    assert verify(clinic).ok
