"""Checks an edit with the parts that will have to use it."""

from collections.abc import Iterator

from agent.differentiation.skills import build_skills
from knowledge.errors import PackError
from knowledge.messages import Text
from knowledge.revision.overlay import RevisedPack, skill_files
from knowledge.revision.records import Fault, Key
from safety.prescription.checker import Checker


def probe(pack: RevisedPack, key: Key) -> Iterator[Fault]:
    subject, name = key
    if subject == "skills":
        yield from _skill(pack, name)
    elif subject == "aliases":
        meant = pack.edits[key]
        yield from _name(pack, name, meant["name"] if meant["table"] == "herbs" else None)
    elif subject == "formulas":
        shipped = pack.shipped.formulas
        for word in (name, *pack.formulas[name].synonyms):
            if not shipped.find(word):
                yield from _name(pack, word, None)


def _skill(pack: RevisedPack, name: str) -> Iterator[Fault]:
    try:
        pack.compiled(build_skills)
    except PackError as error:
        place, cause = map(str, error.args)
        # Another skill's fault is found when its own turn comes.
        if place.startswith(str(skill_files(pack.root)[name])):
            yield Fault(("text",), Text(cause, cause))


def _name(pack: RevisedPack, word: str, herb: str | None) -> Iterator[Fault]:
    """A word that the shipped check already reads as a herb, such as 炒附子, stays that herb."""
    say = pack.messages("revision")
    read = Checker(pack.shipped).check(f"{word} 3g").herbs
    if others := [line.name for line in read if line.name and line.name != herb]:
        # A formula's name may well start with a herb's, so only a whole reading counts for it.
        if herb or (all(line.name for line in read) and len(read) == 1):
            yield Fault(("name",), say("shadows", word=word, owner=others[0]))
    elif herb and not read:
        yield Fault(("name",), say("reads_as_directions", word=word))
