"""What `doctor` checks. It changes no record, and a failed check does not stop the others."""

import os
import platform
import re
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import datetime, timedelta
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import Literal

from agent.clinic import Clinic
from agent.differentiation.differentiator import Differentiator
from agent.differentiation.records import Case
from agent.settings import data_folder
from agent.store import events, folder
from agent.store.failures import failure
from agent.store.head import Head
from agent.store.inspection import check_pages, format_of, inspecting
from agent.store.migrations import FORMAT
from agent.store.restore import backups_in
from knowledge.errors import BianzhengError
from knowledge.record import Record
from ui.logs import shown
from ui.server.hosts import is_loopback, is_shared
from ui.server.instance import Instance
from ui.server.start import listen, require_accounts, tls_context

Status = Literal["ok", "warn", "fail"]
Outcome = tuple[Status, str]

LOW_SPACE_BYTES = 1 << 30
OLD_BACKUP = timedelta(days=7)


class Check(Record):
    name: str
    status: Status
    detail: str


def checkup(open_clinic: Callable[[], Clinic]) -> Iterator[Check]:
    home = data_folder()
    yield _run("python", _python)
    yield _run("packages", _packages)
    yield (place := _run("folder", partial(_folder, home)))
    if place.status == "fail":
        return
    for name, check in (("disk", _disk), ("databases", _databases), ("backups", _backups)):
        yield _run(name, partial(check, home))
    try:
        clinic = open_clinic()
    except BianzhengError as error:
        yield Check(name="settings", status="fail", detail=error.message)
        return
    yield Check(name="settings", status="ok", detail="They are valid.")
    for name, trial in (("knowledge", _knowledge), ("serving", _serving)):
        yield _run(name, partial(trial, clinic))


def _run(name: str, check: Callable[[], Outcome]) -> Check:
    try:
        status, detail = check()
    except OSError as error:
        status, detail = "fail", failure(error, Path(error.filename or data_folder())).message
    except Exception as error:
        status, detail = "fail", shown(error).message
    return Check(name=name, status=status, detail=detail)


def _python() -> Outcome:
    versions = f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"
    with closing(sqlite3.connect(":memory:")) as connection:
        options = {option for (option,) in connection.execute("PRAGMA compile_options")}
    if "ENABLE_FTS5" not in options:
        return "fail", f"{versions}: this SQLite has no FTS5, which the library needs."
    return "ok", f"{versions} on {platform.system()}."


def _packages() -> Outcome:
    try:
        required = [each for each in metadata.requires("bianzheng") or () if ";" not in each]
    except metadata.PackageNotFoundError:
        return "warn", "Running from the source tree, so the dependencies were not checked."
    names = [re.split(r"[^\w.-]", each)[0] for each in required]
    if missing := [name for name in names if not any(metadata.distributions(name=name))]:
        return "fail", f"Missing: {', '.join(missing)}. Install bianzheng again."
    return "ok", f"bianzheng {metadata.version('bianzheng')} and its {len(names)} dependencies."


def _folder(home: Path) -> Outcome:
    folder.make_private(home)
    with tempfile.TemporaryFile(dir=home) as probe:
        probe.write(b"\0")
        probe.flush()
        os.fsync(probe.fileno())
    if sys.platform == "win32":
        if not home.is_relative_to(Path.home()):
            return "warn", f"{home} is outside your profile: check who may read it."
    elif home.stat().st_mode & 0o077:
        return "warn", f"Other users can read {home}, and its mode could not be changed."
    return "ok", f"{home} is private and writable."


def _disk(home: Path) -> Outcome:
    free = shutil.disk_usage(home).free
    return "warn" if free < LOW_SPACE_BYTES else "ok", f"{free / (1 << 30):.1f} GiB free."


def _databases(home: Path) -> Outcome:
    visits, head = home / folder.DATABASE, Head(home).read()
    with closing(folder.use(home)):
        found = format_of(visits)
        for database in home.glob("*.db"):
            check_pages(database)
        if not found:
            lost = head is not None and head.seq > 0
            return ("fail", f"{visits} is missing or empty.") if lost else ("ok", "No visits yet.")
        with inspecting(visits) as connection:
            if head is None or not events.holds(connection, head):
                return "fail", "The audit chain does not match its head. Run `audit verify`."
    if found < FORMAT:
        return "warn", f"Format {found}: the next start backs it up, and moves it to {FORMAT}."
    return "ok", f"Format {found}, {head.seq} audit events, and no damaged page."


def _backups(home: Path) -> Outcome:
    if not (found := backups_in(home / folder.BACKUPS)):
        needed = (home / folder.DATABASE).exists()
        return "warn" if needed else "ok", "None in the data folder. `bianzheng backup` makes one."
    made = datetime.fromtimestamp(found[-1].stat().st_mtime)
    old = datetime.now() - made > OLD_BACKUP
    return "warn" if old else "ok", f"The newest in the data folder is of {made:%Y-%m-%d %H:%M}."


def _knowledge(clinic: Clinic) -> Outcome:
    # Without the clinic's model, whose server `bianzheng model` tests.
    assistant = clinic.assistant
    pack, text = assistant.pack, assistant.examples[0].text
    reading = assistant.reader.read(text)
    case = Case(findings=reading.findings, facts=reading.facts, text=text)
    if not Differentiator(pack).differentiate(case).conclusion:
        return "fail", f"Pack {pack.version} concludes nothing from its own example."
    sizes = (
        f"{len(pack.syndromes)} syndromes, {len(pack.formulas)} formulas, {len(pack.herbs)} herbs"
    )
    revisions = clinic.revisions
    if set_aside := revisions.revised().set_aside:
        causes = " ".join(revisions.describe(key, fault).en for key, fault in set_aside.items())
        return "warn", f"Edits that no longer fit the pack are set aside. {causes}"
    return "ok", f"Pack {pack.version} ({sizes}) differentiates its example."


def _serving(clinic: Clinic) -> Outcome:
    settings, instance = clinic.settings, Instance(clinic.settings.home)
    if is_shared(settings):
        require_accounts(clinic)
    encrypted = tls_context(settings) or is_loopback(settings.host)
    if instance.is_running():
        state = f"Running at {instance.address()}"
    else:
        with listen(settings.host, settings.port) as listener:
            state = f"Not running; {settings.host} port {listener.getsockname()[1]} is free"
    return ("ok", f"{state}.") if encrypted else ("warn", f"{state}. It has no TLS.")
