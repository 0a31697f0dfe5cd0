"""Turns what a panel sent into an action, and an action into words for the chat."""

from typing import Any

from pydantic import TypeAdapter

from agent.visit import actions
from agent.visit.actions import Action
from knowledge.errors import InputError
from ui.page.context import Page

_ACTION: TypeAdapter[Action] = TypeAdapter(Action)


def parse_click(data: dict[str, Any], page: Page) -> Action | str:
    """An action, or a message to send as if it were typed."""
    try:
        fields = data.get("fields", {})
        data = data | {name: values[0] for name, values in fields.items()}
        match data["do"]:
            case "say":
                return str(data["text"])
            case "sign":
                data["reasons"] = fields.get("reason", [])
            case "replace":
                names = (_unlabelled(cell, page) for cell in fields["name"])
                data["rows"] = list(zip(names, fields["grams"], fields["note"], strict=True))
        return _ACTION.validate_python(data)
    except (ValueError, LookupError, AttributeError, TypeError):
        raise InputError("invalid_request", page.words("page")("incomplete_form")) from None


def _unlabelled(cell: str, page: Page) -> str:
    """The herb's own name, if the table's cell still holds its label."""
    name = cell.rpartition(" ")[2]
    return name if page.clinic.assistant.labels("herbs", name).en == cell else cell


def described(action: Action, page: Page) -> str:
    words, labels, language = page.words("page"), page.clinic.assistant.labels, page.language
    values: dict[str, object] = dict(action)
    match action:
        case actions.SetFinding(term=term, status=status):
            values = {"term": labels("findings", term), "status": words(f"status.{status}")}
        case actions.RemoveFinding(term=term):
            values = {"term": labels("findings", term)}
        case actions.Mark(term=term, progress=progress):
            how = page.words("patients")(f"progress.{progress}")
            values = {"term": labels("findings", term), "progress": how}
        case actions.RemoveFact(kind=kind, name=name):
            if kind in ("conditions", "drugs"):
                name = labels(kind, name)[language]
            values = {"fact": page.words("plain")(f"fact.{kind}", value=name)}
        case actions.Choose(syndromes=()):
            return words("did.unchoose")
        case actions.Choose(syndromes=names):
            values = {"syndromes": labels.listed("syndromes", names)[language]}
        case actions.ChooseDisease(disease=name):
            values = {"disease": labels("diseases", name)}
    return words(f"did.{action.do}", **values)
