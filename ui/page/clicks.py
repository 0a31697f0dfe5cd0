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
                data["rows"] = list(
                    zip(fields["name"], fields["grams"], fields["note"], strict=True)
                )
        return _ACTION.validate_python(data)
    except (ValueError, LookupError, AttributeError, TypeError):
        raise InputError("invalid_request", page.words("page")("incomplete_form")) from None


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
            values = {"fact": page.words("plain")(f"fact.{kind}", value=name)}
        case actions.Choose(syndromes=()):
            return words("did.unchoose")
        case actions.Choose(syndromes=names):
            values = {"syndromes": labels.listed("syndromes", names)[language]}
        case actions.ChooseDisease(disease=name):
            values = {"disease": labels("diseases", name)}
    return words(f"did.{action.do}", **values)
