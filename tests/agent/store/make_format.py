"""Writes the fixture of the present database format: `python -m tests.agent.store.make_format`.

Run it once for each new format. A released format's fixture is never made again.
"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from agent.accounts.accounts import Accounts
from agent.accounts.handover import inherit
from agent.clinic import Clinic
from agent.settings import load_settings
from agent.store.backup import back_up
from agent.store.migrations import FORMAT
from tests.notes import HEART_ATTACK
from tests.records import PASSWORD, hold_visit

if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["BIANZHENG_HOME"] = home
        clinic = Clinic(load_settings())
        hold_visit(clinic)
        accounts = Accounts(clinic.store)
        inherit(clinic.store, accounts.add("lin", ["physician"], PASSWORD))
        accounts.issue_token("lin")
        hold_visit(clinic, "lin", [HEART_ATTACK, "已处理：转急诊"])
        print(back_up(Path(home), Path(__file__).parent / "formats" / f"format-{FORMAT}.zip").path)
        clinic.store.close()
