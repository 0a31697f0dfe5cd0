"""An entry as the fields of a form that a physician fills in, and back."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

import yaml

from knowledge.errors import InputError
from knowledge.loader import Pack
from knowledge.messages import Text, join
from knowledge.normalise import fold
from knowledge.revision.overlay import SHAPES, skill_files
from knowledge.revision.records import Content, Key
from knowledge.revision.validation import REFERENCES

Style = Literal["line", "list", "graded", "grams", "range", "choice", "yaml", "text"]

_SIGNS: dict[str, Style] = dict.fromkeys(("chief", "accompanying", "tongue", "pulse"), "list")
#: The fields that a form shows. An entry keeps the rest as they were.
FORMS: dict[str, dict[str, Style]] = {
    "syndromes": {
        **_SIGNS,
        "principle": "line",
        "formulas": "list",
        "synonyms": "list",
        "en": "line",
        "principle_en": "line",
    },
    "formulas": {
        "herbs": "grams",
        "actions": "line",
        "treats": "list",
        "signs": "list",
        "origin": "line",
        "form": "choice",
        "synonyms": "list",
        "en": "line",
        "modifications": "yaml",
    },
    "diseases": {"synonyms": "list", "western": "list", "presentations": "yaml"},
    "elements": {"signs": "graded"},
    "herbs": {
        "dose": "range",
        "powder_dose": "range",
        "toxicity": "choice",
        "pregnancy": "choice",
        "cautions": "list",
    },
    "skills": {"text": "text"},
}
CHOICES = {
    "form": ("decoction", "pill", "external"),
    "toxicity": ("", "slight", "toxic", "severe"),
    "pregnancy": ("", "caution", "banned"),
}
MAX_FIELD_CHARACTERS = 20_000

_SEPARATOR = re.compile(r"\s*[、,，;；\n]+\s*|(?<=[^\x00-\x7f])\s+(?=[^\x00-\x7f])")
_WEIGHED = re.compile(r"([^\d\s:,;、.-]+)[\s:]*(\d+(?:\.\d+)?)\s*g?[\s,;、]*")
_GRADED = re.compile(r"([-+]?\d{1,3})\s*[:：](.*)")
_RANGE = re.compile(r"(\d+(?:\.\d+)?)\s*(?:[-~–—]\s*(\d+(?:\.\d+)?))?\s*g?")


@dataclass(frozen=True)
class Field:
    name: str
    style: Style
    text: str


def form(pack: Pack, key: Key, standing: Content | None) -> list[Field]:
    """`standing` is the clinic's edit, which may be set aside and so absent from the pack."""
    values = _values(pack, key) | (standing or {})
    return [Field(n, style, _written(values.get(n), style)) for n, style in FORMS[key[0]].items()]


def content(pack: Pack, shipped: Pack, key: Key, typed: Mapping[str, str]) -> Content:
    """What the form says, with synonyms turned into the pack's own names."""
    subject, name = key
    reader = _Reader(pack, name)
    read = {
        field: reader.value(field, style, typed[field])
        for field, style in FORMS[subject].items()
        if field in typed
    }
    before = _values(shipped, key)
    if subject == "herbs":
        return {field: value for field, value in read.items() if value != before.get(field)}
    values = before | read
    if subject in ("syndromes", "formulas"):
        values["en"] = values.get("en") or name
    if subject == "syndromes":
        changed = values.get("principle") != before.get("principle")
        if not values.get("principle_en") or (
            changed and values["principle_en"] == before.get("principle_en")
        ):
            values["principle_en"] = values.get("principle", "")
    if subject == "formulas":
        values["origin"] = values.get("origin") or reader.say("house_formula").zh
        values["notes"] = {h: n for h, n in values.get("notes", {}).items() if h in values["herbs"]}
    return values


def differences(subject: str, before: Content, after: Content) -> Iterator[tuple[str, str, str]]:
    """Each field that an edit changed, as it was and as it is."""
    for field, style in FORMS.get(subject, {}).items():
        old, new = (_written(values.get(field), style) for values in (before, after))
        if style in ("yaml", "text"):
            old, new = _only_in(old, new), _only_in(new, old)
        if old != new:
            yield field, old, new


def shipped_values(shipped: Pack, key: Key) -> Content:
    return _values(shipped, key) if key[0] in FORMS else {}


def _only_in(text: str, other: str) -> str:
    others = set(other.splitlines())
    return "\n".join(line for line in text.splitlines() if line not in others)


def _values(pack: Pack, key: Key) -> Content:
    subject, name = key
    if subject == "skills":
        path = skill_files(pack.root).get(name)
        return {"text": path.read_text(encoding="utf-8")} if path else {}
    entry = pack.entries(subject, SHAPES[subject]).get(name)
    if entry is None:
        return {}
    values = entry.model_dump(mode="json", exclude={"name", "source"}, exclude_defaults=True)
    # A herb's own cautions always stay, so its form holds only the clinic's.
    return values | ({"cautions": []} if subject == "herbs" else {})


def _written(value: Any, style: Style) -> str:
    if not value:
        return ""
    match style:
        case "list":
            return "、".join(value)
        case "graded":
            return "\n".join(f"{grade}：{'、'.join(signs)}" for grade, signs in value.items())
        case "grams":
            return "、".join(f"{name} {grams:g}g" for name, grams in value.items())
        case "range":
            return "～".join(f"{grams:g}" for grams in value)
        case "yaml":
            return yaml.safe_dump(
                value, allow_unicode=True, sort_keys=False, default_flow_style=None, width=200
            )
    return str(value)


class _Reader:
    def __init__(self, pack: Pack, name: str) -> None:
        self._pack = pack
        self._name = name
        self.say = pack.messages("revision")

    def value(self, field: str, style: Style, typed: str) -> Any:
        if len(typed) > MAX_FIELD_CHARACTERS:
            raise self._error(field, self.say("too_long", limit=MAX_FIELD_CHARACTERS))
        text = typed.replace("\r\n", "\n").strip()
        match style:
            case "list":
                words = filter(None, _SEPARATOR.split(text))
                return list(dict.fromkeys(self._standard(field, word) for word in words))
            case "graded":
                return self._graded(field, text)
            case "grams":
                return self._grams(field, fold(text))
            case "range":
                return self._range(field, fold(text))
            case "choice":
                return text or None
            case "yaml":
                return self._yaml(field, text)
        return text + "\n" if style == "text" else text

    def _standard(self, field: str, word: str) -> str:
        table = REFERENCES.get(field)
        entries = self._pack.entries(table, SHAPES[table]) if table else None
        entry = entries and (
            entries.find(word) or entries.find(word.removesuffix(self.say("syndrome_suffix").zh))
        )
        return entry.name if entry else word

    def _graded(self, field: str, text: str) -> dict[str, list[str]]:
        graded: dict[str, list[str]] = {}
        for number, line in enumerate(text.splitlines(), 1):
            if found := _GRADED.fullmatch(line.strip()):
                signs = self.value(field, "list", found[2])
                graded.setdefault(str(int(found[1])), []).extend(signs)
            elif line.strip():
                raise self._error(field, self.say("not_graded", line=number))
        return graded

    def _grams(self, field: str, text: str) -> dict[str, float]:
        text = text.replace(self.say("gram").zh, "g")
        if rest := _WEIGHED.sub("", text).strip():
            raise self._error(field, self.say("unweighed", text=rest))
        herbs: dict[str, float] = {}
        for word, grams in _WEIGHED.findall(text):
            if (name := self._standard(field, word)) in herbs:
                raise self._error(field, self.say("twice", name=name))
            herbs[name] = float(grams)
        return herbs

    def _range(self, field: str, text: str) -> list[float] | None:
        found = _RANGE.fullmatch(text)
        if text and not found:
            raise self._error(field, self.say("bad_range"))
        return [float(found[1]), float(found[2] or found[1])] if found else None

    def _yaml(self, field: str, text: str) -> Any:
        try:
            # An alias can make a few lines stand for millions.
            if any(
                isinstance(event, yaml.AliasEvent) for event in yaml.parse(text, yaml.SafeLoader)
            ):
                raise self._error(field, self.say("shape", cause="*"))
            return json.loads(json.dumps(yaml.safe_load(text) or [], default=str))
        except (yaml.YAMLError, TypeError, ValueError, RecursionError) as error:
            mark = getattr(error, "problem_mark", None)
            cause = getattr(error, "problem", None) or type(error).__name__
            line = mark.line + 1 if mark else 1
            raise self._error(field, self.say("not_yaml", line=line, cause=cause)) from None

    def _error(self, field: str, cause: Text) -> InputError:
        place = join((self._name, self.say(f"field.{field}")), " › ", " › ")
        return InputError("invalid_edit", self.say("fault", place=place, cause=cause))
