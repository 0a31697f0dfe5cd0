"""The base of every value that is stored, shown or sent."""

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """Immutable. A sentence is a Chinese field with an `_en` twin, for the language switch."""

    model_config = ConfigDict(frozen=True, defer_build=True)
