"""An account and its roles."""

from datetime import datetime
from typing import Literal, get_args

from knowledge.record import Record

Role = Literal["physician", "pharmacist", "administrator"]
ROLES: tuple[Role, ...] = get_args(Role)

#: The author of everything on a desktop with no accounts, and of what the command line does.
LOCAL_USER = "local"


class Account(Record):
    name: str
    #: Printed under a prescription.
    full_name: str = ""
    roles: tuple[Role, ...]
    disabled: bool = False

    def has(self, *roles: Role) -> bool:
        """Whether it holds one of these roles. Naming none admits every account."""
        return not roles or any(role in self.roles for role in roles)


class Token(Record):
    """Lets a program call the API as an account."""

    id: str
    account: str
    label: str
    created: datetime


#: The one user of a desktop. There is no colleague whose prescriptions need dispensing.
DESKTOP = Account(name=LOCAL_USER, roles=("physician", "administrator"))
