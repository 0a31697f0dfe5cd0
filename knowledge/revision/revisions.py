"""The history of a clinic's edits, and the pack that they make."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from knowledge.cache import cached, code_version, write_atomically
from knowledge.errors import BianzhengError, InputError, NotFoundError
from knowledge.loader import Pack
from knowledge.messages import Text, join
from knowledge.revision.overlay import RevisedPack, fingerprint
from knowledge.revision.records import Content, Edit, Fault, Key
from knowledge.revision.validation import Probe, faults

_HISTORY = TypeAdapter(list[Edit])


@dataclass(frozen=True)
class Revised:
    pack: Pack
    #: Edits that no longer fit the shipped pack. They are kept, and have no effect.
    set_aside: dict[Key, Fault]


class Revisions:
    """The file only grows: an undo is one more edit."""

    def __init__(self, shipped: Pack, path: Path, probe: Probe) -> None:
        self.shipped = shipped
        self._path = path
        self._probe = probe

    def history(self) -> list[Edit]:
        try:
            return _HISTORY.validate_json(self._path.read_bytes())
        except FileNotFoundError:
            return []
        except ValidationError:
            # Going on without them would quietly lift the clinic's stricter limits.
            cause = self.shipped.messages("revision")("damaged", path=self._path)
            raise BianzhengError("damaged_edits", cause) from None

    def standing(self) -> dict[Key, Content]:
        return _standing(self.history())

    def revised(self) -> Revised:
        edits = self.standing()
        set_aside = self._faults(edits)
        sound = {key: content for key, content in edits.items() if key not in set_aside}
        return Revised(RevisedPack(self.shipped, sound) if sound else self.shipped, set_aside)

    def save(self, key: Key, content: Content | None, author: str, seen: int | None = None) -> Edit:
        """`seen` is the number of the entry's latest edit when the author opened it, or 0."""
        with self._lock():
            history = self.history()
            if seen is not None and seen != latest(history, key):
                raise InputError("edited_meanwhile", self._say("edited_meanwhile"))
            return self._append(history, key, content, author)

    def undo(self, number: int, author: str) -> Edit:
        with self._lock():
            history = self.history()
            if not 0 < number <= len(history):
                raise NotFoundError("no_edit", self._say("no_edit"))
            key = history[number - 1].key
            if latest(history, key) != number:
                raise InputError("edited_since", self._say("edited_since"))
            before = _standing(history[: number - 1]).get(key)
            return self._append(history, key, before, author, undoes=number)

    def describe(self, key: Key, fault: Fault) -> Text:
        """The place and the cause, in the words of the form."""
        say = self.shipped.messages("revision")
        steps = (say.templates.get(f"field.{step}", Text(step, step)) for step in fault.place)
        return say("fault", place=join((key[1], *steps), " › ", " › "), cause=fault.cause)

    def _append(
        self,
        history: list[Edit],
        key: Key,
        content: Content | None,
        author: str,
        undoes: int | None = None,
    ) -> Edit:
        before = _standing(history)
        if before.get(key) == content:
            raise InputError("unchanged", self._say("unchanged"))
        edit = Edit(
            number=len(history) + 1,
            subject=key[0],
            name=key[1],
            content=content,
            author=author,
            time=datetime.now(UTC),
            undoes=undoes,
        )
        excused = self._faults(before).keys() - {key}
        found = self._faults(_standing([*history, edit]))
        if new := sorted(found.keys() - excused, key=lambda other: other != key):
            cause = self.describe(new[0], found[new[0]])
            raise InputError(
                "invalid_edit", cause if new[0] == key else self._say("breaks", cause=cause)
            )
        write_atomically(self._path, _HISTORY.dump_json([*history, edit], indent=1))
        return edit

    def _faults(self, edits: dict[Key, Content]) -> dict[Key, Fault]:
        if not edits:
            return {}
        packages = "-".join(map(code_version, ("agent", "safety")))
        version = f"{self.shipped.version}-{fingerprint(edits)}-{packages}"
        return cached(
            self.shipped.cache, "faults", version, lambda: faults(self.shipped, edits, self._probe)
        )

    def _say(self, key: str, **values: object) -> Text:
        return self.shipped.messages("revision")(key, **values)

    def _lock(self) -> AbstractContextManager[object]:
        from filelock import FileLock  # Reading the edits needs no lock.

        self.shipped.cache.mkdir(parents=True, exist_ok=True, mode=0o700)
        return FileLock(self.shipped.cache / "edits.lock")


def latest(history: Iterable[Edit], key: Key) -> int:
    return max((edit.number for edit in history if edit.key == key), default=0)


def _standing(history: Iterable[Edit]) -> dict[Key, Content]:
    last = {edit.key: edit.content for edit in history}
    return {key: content for key, content in last.items() if content is not None}
