"""Turns what a panel sent into an action, and an action into words for the chat."""

from typing import Any

from pydantic import TypeAdapter, ValidationError

from agent.visit import actions
from agent.visit.actions import Action
from knowledge.errors import InputError
from ui.page.context import Page

_ACTION: TypeAdapter[Action] = TypeAdapter(Action)


def parse_click(data: dict[str, Any], page: Page) -> Action | str:
    """An action, or a message to send as if it were typed."""
    fields = data.get("fields", {})
    try:
        match data.get("do"):
            case "say":
                return str(fields["text"][0] if fields else data["text"])
            case "acknowledge":
                data |= {"note": fields["note"][0]}
            case "sign":
                data |= {
                    "reasons": fields.get("reason", []),
                    "signer": "".join(fields.get("signer", [])),
                }
            case "replace":
                rows = zip(fields["name"], fields["grams"], fields["note"], strict=True)
                data |= {"rows": list(rows), "packets": fields["packets"][0]}
            case "edit":
                data |= {"shorthand": fields["shorthand"][0]}
        return _ACTION.validate_python(data)
    except (ValidationError, ValueError, LookupError):
        raise InputError("invalid_request", page.words("page")("incomplete_form")) from None


def described(action: Action, page: Page) -> str:
    words, labels, language = page.words("page"), page.clinic.assistant.labels, page.language
    values: dict[str, object] = dict(action)
    match action:
        case actions.SetFinding(term=term, status=status):
            values = {"term": labels("findings", term), "status": words(f"status.{status}")}
        case actions.RemoveFinding(term=term):
            values = {"term": labels("findings", term)}
        case actions.Choose(syndromes=()):
            return words("did.unchoose")
        case actions.Choose(syndromes=names):
            values = {"syndromes": labels.listed("syndromes", names)[language]}
        case actions.ChooseDisease(disease=name):
            values = {"disease": labels("diseases", name)}
    return words(f"did.{action.do}", **values)
