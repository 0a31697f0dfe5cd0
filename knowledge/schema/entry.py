"""What every entry of the pack has."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from knowledge.messages import Text

Sex = Literal["female", "male"]
Specialty = Literal["internal", "gynaecology", "paediatrics", "surgery", "dermatology", "ent"]

#: Findings as a clinician writes them (舌淡胖, 脉沉细). The note reader must read each one whole.
Signs = tuple[str, ...]

#: Keys of `pack/sources/*.yaml`.
Sources = Annotated[tuple[str, ...], Field(min_length=1)]


class Table(BaseModel):
    """Any part of a pack file. An unknown key is an error, since it is usually a typing slip."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Entry(Table):
    name: str = Field(min_length=1)
    en: str = Field(min_length=1)
    synonyms: tuple[str, ...] = ()
    source: Sources

    @property
    def label(self) -> Text:
        return Text(self.name, self.en)


class Source(Table):
    """A reference that entries cite by `name`."""

    name: str
    title: str
    en: str
    #: The copy that was opened, with its stated licence; None for a fact from memory, unchecked.
    copy_used: str | None
