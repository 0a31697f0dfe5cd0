"""Signing a prescription, and its plain text for a hospital system."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from agent.planning.records import Override, Prescription, Signature
from knowledge.errors import InputError
from knowledge.labels import Labels
from knowledge.loader import Pack
from knowledge.messages import Language, Text, join
from safety.prescription.lines import figure
from safety.prescription.records import Dose, Issue


def sign(
    pack: Pack,
    prescription: Prescription,
    author: str,
    time: datetime,
    reasons: Mapping[str, str] | None = None,
) -> Prescription:
    """A block needs a reason, given in `reasons` under the issue's id (双签字)."""
    say = pack.messages("planning")
    given = {issue: reason.strip() for issue, reason in (reasons or {}).items()}
    blocks = prescription.review.blocks
    if not author.strip():
        raise InputError("no_author", say("sign.author"))
    if forbidden := [issue for issue in blocks if not issue.overridable]:
        raise InputError("no_override", say("sign.forbidden", issues=_listed(forbidden)))
    if unweighed := [dose.name for dose in prescription.herbs if dose.grams is None]:
        raise InputError("no_dose", say("sign.unweighed", herbs=join(unweighed)))
    if unexplained := [issue for issue in blocks if not given.get(issue.id)]:
        raise InputError("reasons_needed", say("sign.reasons", issues=_listed(unexplained)))
    signature = Signature(
        author=author.strip(),
        time=time,
        version=prescription.version,
        overrides=tuple(Override(issue=issue, reason=given[issue.id]) for issue in blocks),
    )
    return prescription.model_copy(update={"signature": signature})


def herb_list(herbs: Iterable[Dose]) -> str:
    """One herb a line, as 附子 6g（先煎）."""
    return "\n".join(
        dose.name
        + (f" {figure(dose.grams)}g" if dose.grams else "")
        + (f"（{dose.note}）" if dose.note else "")
        for dose in herbs
    )


def plain_text(pack: Pack, prescription: Prescription, language: Language = "zh") -> str:
    """The herbs, packets and 煎服法, marked as a draft or with its signer and overrides."""
    say, advice, signature = pack.messages("planning"), prescription.advice, prescription.signature
    method = Text(advice.method, advice.method_en)
    lines = [say("text.packets", packets=prescription.packets, method=method)]
    for override in signature.overrides if signature else ():
        lines.append(say("text.override", issue=_listed([override.issue]), reason=override.reason))
    lines.append(say("text.signed", author=signature.author) if signature else say("text.draft"))
    herbs = Text(herb_list(prescription.herbs), _english_list(Labels(pack), prescription.herbs))
    return join([herbs, *lines], "\n", "\n")[language]


def _english_list(labels: Labels, herbs: Iterable[Dose]) -> str:
    return "\n".join(
        labels("herbs", dose.name).en
        + (f" {figure(dose.grams)}g" if dose.grams else "")
        + (f" ({labels.footnote(dose.note).en})" if dose.note else "")
        for dose in herbs
    )


def _listed(issues: Iterable[Issue]) -> Text:
    return join((Text(issue.message, issue.message_en) for issue in issues), "", " ")
