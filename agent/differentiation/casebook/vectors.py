"""The fitted casebook: a vector for each trait, such that a record lies near its conclusions."""

import io
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from agent.differentiation.casebook.traits import Traits
from knowledge.errors import PackError
from knowledge.loader import Pack

FILE = "judging/casebook.npz"

Array = NDArray[np.float32]


@dataclass(frozen=True)
class TraitVectors:
    traits: Sequence[str]
    #: A row for each trait.
    vectors: Array

    def sum(self, traits: Traits) -> Array:
        """A trait that the fit does not know adds nothing."""
        known = [trait for trait in traits if trait in self._rows]
        weights = np.array([traits[trait] for trait in known], np.float32)
        return weights @ self.vectors[[self._rows[trait] for trait in known]]

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {trait: row for row, trait in enumerate(self.traits)}


@dataclass(frozen=True)
class Fit:
    records: TraitVectors
    conclusions: TraitVectors
    #: The vectors of conclusions drawn at random, against which a candidate is measured.
    drawn: Array
    #: How many cases it was fitted on, and the digest of their files.
    size: int
    digest: str

    @cached_property
    def usual(self) -> Array:
        """The vector of the average conclusion."""
        return np.asarray(self.drawn.mean(axis=0))

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        np.savez_compressed(
            file,
            record_traits=self.records.traits,
            records=self.records.vectors.astype(np.float16),
            conclusion_traits=self.conclusions.traits,
            conclusions=self.conclusions.vectors.astype(np.float16),
            drawn=self.drawn.astype(np.float16),
            size=self.size,
            digest=self.digest,
        )
        return file.getvalue()


def read_fit(pack: Pack) -> Fit:
    try:
        with np.load(io.BytesIO((pack.root / FILE).read_bytes())) as file:
            records, conclusions = (
                TraitVectors(file[f"{side}_traits"].tolist(), file[f"{side}s"].astype(np.float32))
                for side in ("record", "conclusion")
            )
            drawn = file["drawn"].astype(np.float32)
            return Fit(records, conclusions, drawn, int(file["size"]), str(file["digest"]))
    except (OSError, EOFError, ValueError, KeyError, BadZipFile, zlib.error) as error:
        raise PackError(FILE, f"it is missing or damaged ({error})") from None
