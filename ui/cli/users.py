"""Manages accounts. Whoever can run this can read the data folder, so it asks for no sign-in."""

import sys
from typing import TYPE_CHECKING

import click

from agent.accounts.records import ROLES, Account, Role
from knowledge.encoding import decode
from ui.cli.main import OpenClinic
from ui.cli.output import Result, reported

if TYPE_CHECKING:
    from agent.accounts.accounts import Accounts

name_argument = click.argument("name")
roles_option = click.option(
    "--role", "roles", multiple=True, type=click.Choice(ROLES), help="Repeat it for several roles."
)
full_name_option = click.option("--full-name", help="The name printed on prescriptions.")


@click.group(invoke_without_command=True)
@reported
@click.pass_context
def users(ctx: click.Context) -> Result | None:
    """Manage accounts and API tokens. Alone, it lists them.

    Once there is an account, everyone must sign in. A password is asked for, or read from
    standard input when that is not a terminal.
    """
    return None if ctx.invoked_subcommand else _listing(ctx.obj)


@users.command("list")
@reported
@click.pass_obj
def list_(open_clinic: OpenClinic) -> Result:
    """List the accounts and their tokens."""
    return _listing(open_clinic)


@users.command()
@name_argument
@roles_option
@full_name_option
@click.option("--no-inherit", is_flag=True, help="Leave the desktop's visits where they are.")
@reported
@click.pass_obj
def add(
    open_clinic: OpenClinic,
    name: str,
    roles: tuple[Role, ...],
    full_name: str | None,
    no_inherit: bool,
) -> Result:
    """Add an account, by default a physician's.

    The first physician takes over the visits that were made before there were accounts.
    """
    from agent.accounts.accounts import Accounts
    from agent.accounts.handover import inherit

    store = open_clinic().store
    account = Accounts(store).add(name, roles or ("physician",), _password(), full_name or "")
    inherited = 0 if no_inherit else inherit(store, account)
    text = f"Added {_line(account)}"
    if inherited:
        text += f"\nThe {inherited} visit(s) from before there were accounts are now theirs."
    return Result({**dict(account), "inherited": inherited}, text)


@users.command()
@name_argument
@roles_option
@full_name_option
@reported
@click.pass_obj
def change(
    open_clinic: OpenClinic, name: str, roles: tuple[Role, ...], full_name: str | None
) -> Result:
    """Replace an account's roles or full name."""
    return _shown(_accounts(open_clinic).change(name, roles or None, full_name))


@users.command()
@name_argument
@reported
@click.pass_obj
def password(open_clinic: OpenClinic, name: str) -> Result:
    """Set a new password, and sign the account out everywhere."""
    accounts = _accounts(open_clinic)
    account = accounts.set_password(accounts.get(name).name, _password())
    return Result(account, f"{account.name} has a new password.")


@users.command()
@name_argument
@reported
@click.pass_obj
def disable(open_clinic: OpenClinic, name: str) -> Result:
    """Shut an account out at once, and revoke its tokens. Its records stay."""
    return _shown(_accounts(open_clinic).set_disabled(name, True))


@users.command()
@name_argument
@reported
@click.pass_obj
def enable(open_clinic: OpenClinic, name: str) -> Result:
    """Let a disabled account sign in again."""
    return _shown(_accounts(open_clinic).set_disabled(name, False))


@users.command()
@name_argument
@click.option("--label", default="", help="What the token is for.")
@reported
@click.pass_obj
def token(open_clinic: OpenClinic, name: str, label: str) -> Result:
    """Print a new API token for an account. It cannot be shown again."""
    entry, secret = _accounts(open_clinic).issue_token(name, label)
    return Result({**dict(entry), "token": secret}, secret)


@users.command()
@click.argument("token_id")
@reported
@click.pass_obj
def revoke(open_clinic: OpenClinic, token_id: str) -> Result:
    """Revoke the token that `users list` shows with this id."""
    entry = _accounts(open_clinic).revoke_token(token_id)
    return Result(entry, f"Revoked token {entry.id} of {entry.account}.")


@users.command("hand-over")
@click.argument("owner")
@click.argument("heir")
@reported
@click.pass_obj
def hand_over(open_clinic: OpenClinic, owner: str, heir: str) -> Result:
    """Give OWNER's visits to the physician HEIR. `local` owns those made with no account."""
    from agent.accounts.handover import hand_over

    count = hand_over(open_clinic().store, owner, heir)
    return Result({"visits": count}, f"Handed {count} visit(s) to {heir}.")


def _accounts(open_clinic: OpenClinic) -> "Accounts":
    from agent.accounts.accounts import Accounts

    return Accounts(open_clinic().store)


def _listing(open_clinic: OpenClinic) -> Result:
    accounts = _accounts(open_clinic)
    everyone, tokens = accounts.all(), accounts.tokens()
    lines = []
    for account in everyone:
        lines.append(_line(account))
        own = (each for each in tokens if each.account == account.name)
        lines += (f"  token {each.id}  {each.created:%Y-%m-%d}  {each.label}" for each in own)
    nobody = "There are no accounts, so the app serves this machine alone, with no sign-in."
    return Result({"accounts": everyone, "tokens": tokens}, "\n".join(lines) or nobody)


def _shown(account: Account) -> Result:
    return Result(account, _line(account))


def _line(account: Account) -> str:
    notes = ", ".join((*account.roles, *(["disabled"] if account.disabled else [])))
    return f"{account.name} ({notes}) {account.full_name}".rstrip()


def _password() -> str:
    """Never a flag's value, which the shell's history and other users' `ps` would show."""
    if sys.stdin.isatty():
        return str(click.prompt("Password", hide_input=True, confirmation_prompt=True, err=True))
    return decode(sys.stdin.buffer.readline(), "Standard input").rstrip("\r\n")
