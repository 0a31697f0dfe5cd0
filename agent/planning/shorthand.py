"""Edits as a physician says them: 去黄芩，加丹参15g，柴胡改6g，合二陈汤，14剂."""

from dataclasses import dataclass, field

from agent.planning.dosing import Dosing
from agent.planning.records import Form
from knowledge.errors import InputError
from knowledge.labels import Labels
from knowledge.loader import Pack
from safety.prescription.checker import Checker
from safety.prescription.reading.directions import SCHEDULES, schedule
from safety.prescription.reading.names import Name
from safety.prescription.reading.order import Part
from safety.prescription.reading.row import BRACKETS, BREAKS, Row
from safety.prescription.reading.tokens import Token
from safety.prescription.records import Dose

_VERBS = ("add", "remove", "change", "swap")
_SILENT = ("filler", "previous", "heading", "oral", "figure", "each", *BRACKETS, *BREAKS)
_LONGEST_EDIT = 1000


@dataclass
class Draft:
    """A prescription while it is being changed."""

    herbs: list[Dose]
    form: Form
    age: float | None
    #: What the edit says of packets and their rate.
    part: Part = field(default_factory=Part)
    joined: list[str] = field(default_factory=list)


@dataclass
class _Mention:
    """One herb of an edit, with what is said of it."""

    typed: str
    name: Name
    verb: str | None
    #: The herb whose place it takes.
    replaces: "_Mention | None" = None
    amount: Token | None = None
    notes: list[str] = field(default_factory=list)


class Shorthand:
    def __init__(self, pack: Pack, checker: Checker, dosing: Dosing) -> None:
        self._pack = pack
        self._reader = checker.reader
        self._dosing = dosing
        self._label = Labels(pack)
        self._say = pack.messages("planning")

    def recognises(self, text: str) -> bool:
        """Whether it sets out to edit, even if `apply` would then refuse it."""
        if len(text) > _LONGEST_EDIT or self._reader.prose.patterns.question.search(text.lower()):
            return False
        tokens = self._scan(text)
        kinds = [token.kind for token in tokens if token.kind not in _SILENT]
        if not kinds:
            return False
        if set(kinds) <= {*SCHEDULES, "multiplier", *_VERBS}:
            return not set(kinds) <= set(_VERBS)
        if kinds[0] in _VERBS:
            return "herb" in kinds or "title" in kinds or kinds[1:3] == ["prose", "amount"]
        lead = next((kind for kind in kinds if kind != "herb"), None)
        if kinds[0] == "herb" and lead != "amount":
            return lead in (*_VERBS, "footnote", "unclear")
        # 加神仙草10g: the verb is part of a word that is not known.
        opening = next(token.text for token in tokens if token.kind not in _SILENT)
        is_unknown = kinds[:2] == ["prose", "amount"] or self._reader.prose.is_title(opening)
        return is_unknown and opening.startswith(self._reader.wording.cues["add"])

    def apply(self, draft: Draft, text: str) -> None:
        if len(text) > _LONGEST_EDIT:
            raise self._refusal("unread", text[:40])
        row = Row(self._scan(text))
        if all(token.kind in (*_SILENT, *_VERBS) for token in row.tokens):
            raise self._refusal("unread", text)
        for step in self._steps(row, text):
            if isinstance(step, _Mention):
                self._change_herb(draft, step)
            elif step.kind == "title":
                self._join(draft, step, text[step.start : step.end])
            elif step.kind == "multiplier":
                draft.part.packets = self._reader.scanner.amounts.numbers(step.text)[0]
            else:
                schedule(draft.part, step, self._reader.scanner.amounts)

    def _scan(self, text: str) -> list[Token]:
        tokens = self._reader.scanner.scan(text)
        # Between two names, a word that would start a list (改用) swaps them.
        words = [token for token in tokens if token.kind != "comma"]
        for before, token, after in zip(words, words[1:], words[2:], strict=False):
            is_heading = token.kind == "heading" and len(token.text) > 1
            if before.name and after.name and is_heading:
                token.kind = "swap"
        return tokens

    def _steps(self, row: Row, text: str) -> list[_Mention | Token]:
        steps: list[_Mention | Token] = []
        #: The herbs of this clause.
        clause: list[_Mention] = []
        verb = None
        for index, token in enumerate(row.tokens):
            if token.name:
                # 去人参，换成党参: a swap that opens a clause is for the herb just taken out.
                removed = _just_removed(steps) if verb == "swap" else []
                mentions = self._mentions(row, index, text, verb, clause or removed)
                clause += mentions
                steps += mentions
            elif token.kind in _VERBS:
                verb = self._verb(row, index, text, clause)
                clause = [] if verb in ("add", "remove") else clause
            elif token.kind in (*SCHEDULES, "multiplier") or (token.kind, verb) == ("title", "add"):
                steps.append(token)
            elif token.kind in ("comma", "stop", "line"):
                clause, verb = [], verb if verb in ("add", "remove") else None
            elif token.kind not in _SILENT:
                self._qualify(row, index, text, clause)
        return steps

    def _mentions(
        self, row: Row, index: int, text: str, verb: str | None, clause: list[_Mention]
    ) -> list[_Mention]:
        token = row.tokens[index]
        assert token.name
        link = row.kind(row.before(index, ("filler",)))
        takes_place = link in ("swap", "change") and clause and clause[-1].amount is None
        replaces = clause[-1] if takes_place else None
        if replaces:
            replaces.verb = "replaced"
        if verb == "remove" and link != "remove" and row.amount_after(index):
            verb = None
        typed = text[token.start : token.end]
        return [_Mention(typed, name, verb, replaces) for name in token.name.split()]

    def _verb(self, row: Row, index: int, text: str, clause: list[_Mention]) -> str | None:
        """The verb for the herbs that follow. One that ends a clause is for those before it."""
        token = row.tokens[index]
        follows = row.after(index, ("filler",))
        if row.kind(follows) == "amount" and token.kind != "change":
            raise self._refusal("by_or_to", text[token.start : row.tokens[follows].end])
        if row.kind(follows) in ("herb", "title", "prose", "colon"):
            return token.kind
        for mention in clause:
            if mention.amount is None and (token.kind == "change" or mention.verb is None):
                mention.verb = token.kind
        return None

    def _qualify(self, row: Row, index: int, text: str, clause: list[_Mention]) -> None:
        """Gives an amount, a footnote or a mark to the herb before it, or with 各 to all."""
        token = row.tokens[index]
        waiting = [mention for mention in clause if mention.amount is None]
        if token.amount and waiting and waiting[-1] is clause[-1]:
            is_each = any(other.kind == "each" for other in row.clause_before(index))
            if not is_each and len(waiting) > 1 and waiting[-2].typed == waiting[-1].typed:
                raise self._refusal("needs_grams", waiting[-1].typed)
            for mention in waiting if is_each else waiting[-1:]:
                mention.amount = token
        elif clause and token.kind == "footnote":
            clause[-1].notes.append(token.meaning)
        elif clause and token.word and token.kind == "mark":
            clause[-1].name = clause[-1].name.marked(token.word)
        elif clause and token.kind in ("wash", "external"):
            clause[-1].notes.append(self._reader.wording.external_note)
        else:
            raise self._refusal("unread", text[token.start : token.end])

    def _change_herb(self, draft: Draft, mention: _Mention) -> None:
        if mention.verb == "replaced":
            return
        if mention.verb == "remove":
            del draft.herbs[self._place(draft, mention)]
            return
        if mention.replaces:
            old, new = mention.replaces, mention
            # 以党参易人参 names the newcomer first.
            if not self._places(draft, old) and self._places(draft, new) and not new.amount:
                old, new = new, old
            place = self._place(draft, old)
            dose = self._new_dose(draft, new, draft.herbs[place].grams)
            draft.herbs[place] = dose
            return
        places = self._places(draft, mention, exactly=mention.verb == "add")
        if not places and (mention.verb == "add" or (mention.amount and not mention.verb)):
            draft.herbs.append(self._new_dose(draft, mention))
            return
        place = self._place(draft, mention)
        old_dose = draft.herbs[place]
        if not mention.amount and not mention.notes:
            raise self._refusal("needs_grams", mention.typed)
        draft.herbs[place] = Dose(
            name=old_dose.name,
            grams=self._grams(mention) or old_dose.grams,
            note=" ".join(mention.notes) or old_dose.note,
        )

    def _new_dose(self, draft: Draft, mention: _Mention, former: float | None = None) -> Dose:
        options = self._reader.forms.herbs(mention.name)
        if len(options) > 1:
            raise self._refusal(
                "ambiguous", mention.typed, options=self._label.either("herbs", options)
            )
        herb = self._pack.herbs[options[0]]
        grams = self._grams(mention) or self._dosing.usual(herb, draft.form, draft.age, former)
        if not grams:
            raise self._refusal("needs_grams", mention.typed)
        return Dose(
            name=self._reader.forms.label(mention.name),
            grams=grams,
            note=" ".join(mention.notes) or self._dosing.footnote(herb, draft.form),
        )

    def _grams(self, mention: _Mention) -> float | None:
        amount = mention.amount.amount if mention.amount else None
        if amount is None:
            return None
        each: float | None = 1
        if amount.unit == "count":
            herb = self._pack.herbs[self._reader.forms.herbs(mention.name)[0]]
            each = None if herb.toxicity else herb.piece_grams
        if not amount.value or not each or amount.is_range:
            raise self._refusal("needs_grams", mention.typed)
        return amount.value * each

    def _places(self, draft: Draft, mention: _Mention, *, exactly: bool = False) -> list[int]:
        """The rows that a name fits: the very herb, or failing that another form of it."""
        options = self._reader.forms.herbs(mention.name)
        herbs = [self._dosing.herb(dose.name) for dose in draft.herbs]
        same = [place for place, herb in enumerate(herbs) if herb and herb.name in options]
        if same or exactly or mention.name.has("raw"):
            return same
        return [place for place, herb in enumerate(herbs) if herb and herb.form_of in options]

    def _place(self, draft: Draft, mention: _Mention) -> int:
        places = self._places(draft, mention)
        label = self._reader.forms.label(mention.name)
        places = [place for place in places if draft.herbs[place].name == label][:1] or places
        if len(places) > 1:
            options = self._label.either("herbs", (draft.herbs[place].name for place in places))
            raise self._refusal("ambiguous", mention.typed, options=options)
        if not places:
            raise self._refusal("absent", mention.typed)
        return places[0]

    def _join(self, draft: Draft, token: Token, typed: str) -> None:
        formula = self._pack.formulas.find(token.word.text) if token.word else None
        if not formula:
            raise self._refusal("unread", typed)
        # The clinician's own doses stand.
        families = {self._dosing.family(dose.name) for dose in draft.herbs}
        doses = self._dosing.of_formula(formula, draft.age)
        draft.herbs += [dose for dose in doses if self._dosing.family(dose.name) not in families]
        draft.joined.append(formula.name)

    def _refusal(self, cause: str, words: str, **values: object) -> InputError:
        return InputError("unreadable_edit", self._say(f"edit.{cause}", words=words, **values))


def _just_removed(steps: list[_Mention | Token]) -> list[_Mention]:
    return [step for step in steps[-1:] if isinstance(step, _Mention) and step.verb == "remove"]
