"""What a word's neighbours make of it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from knowledge.library.question import Token
from knowledge.library.tables import questions
from knowledge.loader import Pack
from knowledge.prescribing import naming

_NOTHING = Token("")
_STICKY = {"sticks", "noun"}
_TREATS = {"indications", "treatment"}


class Joiner:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._wording = questions(pack)

    def joined(self, tokens: Iterable[Token]) -> Iterator[Token]:
        """Read 炒白术 as one herb, and 黄芪桂枝汤 or 加味四物汤 as a name that is not known."""
        held = None
        for token in tokens:
            if held and held["prepared"] and token["herb"]:
                token = self._prepared(held, token)
            elif held and self._make_another_name(held, token):
                token = Token(held.text + token.text)
            elif held and held["number"] and token.text in self._wording.counters:
                token = replace(token, text=held.text + token.text)
            elif held and "sticks" in held["everyday"] and self._is_link(token):
                token = replace(held, text=held.text + token.text)
            elif held:
                yield held
            held = token
        if held:
            yield held

    def guarded(self, tokens: Sequence[Token]) -> Iterator[Token]:
        """An everyday word is not passed over where it is part of what is asked."""
        spoken = [token for token in tokens if token.text not in self._wording.articles]
        padded = [_NOTHING, _NOTHING, *spoken, _NOTHING, _NOTHING]
        for at, token in enumerate(spoken):
            before, after = padded[at : at + 2], padded[at + 3 : at + 5]
            yield Token(token.text) if self._matters(before, token, after) else token

    def _matters(self, before: Sequence[Token], token: Token, after: Sequence[Token]) -> bool:
        """As in 对心肌, 黄芪的销路, 抗炎作用, 乌头碱的用量, 用量依据 and 云南的三七."""
        if token["everyday"] not in (("noun",), ("verb",)):
            return False
        of, previous = self._wording.possessives, before[1]
        is_governed = previous.text in self._wording.governing or _TREATS & {*previous["aspect"]}
        is_owned = previous.text in of and before[0].subjects
        described = after[1] if after[0].text in of else after[0]
        if is_governed or is_owned or "actions" in described["aspect"]:
            return True
        if "verb" in token["everyday"]:
            # 导致便秘的药 are not those for it.
            has_object = after[0]["term"] or after[0]["channel"]
            return bool(has_object or (previous.subjects and after[0].text in of))
        return bool(described["aspect"] or described.subjects or previous["aspect"])

    def _prepared(self, mark: Token, herb: Token) -> Token:
        rules = naming(self._pack)
        forms = rules.raw_forms if mark["prepared"] == ("raw",) else rules.processed_forms
        herbs = tuple(forms.get(name, name) for name in herb["herb"])
        return replace(herb, text=mark.text + herb.text, meanings={"herb": herbs})

    def _make_another_name(self, one: Token, other: Token) -> bool:
        if other["formula"] and (one["herb"] or one.text in self._wording.variants):
            return True
        # 太阳病 is no point.
        if one["point"] and len(other.text) == 1 and {*other["kind"]} & {"disease", "syndrome"}:
            return not one["disease"] and not one["syndrome"]
        # 出口量 is no dose.
        if one["everyday"] and len(other.text) == 1 and "dose" in other["aspect"]:
            return True
        if one["nature"] and len(one.text) == 1 and other.subjects:
            return True
        # 安神三号 is no action.
        if one["term"] and other["everyday"] in (("sticks",), ("apart",)):
            return True
        pairs = ((one, other), (other, one))
        return any(name.subjects and _STICKY & {*word["everyday"]} for name, word in pairs)

    def _is_link(self, token: Token) -> bool:
        """Whether it may join an everyday word to a name, as 味 does in 九味地黄丸."""
        is_short = len(token.text) == 1 and token.text not in self._wording.particles
        return is_short and bool(token["filler"])
