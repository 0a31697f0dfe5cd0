"""Fits a vector to each trait, so that a record scores its own conclusions above the others'."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.special import softmax

from agent.differentiation.casebook.traits import Traits
from agent.differentiation.casebook.vectors import Array, Fit, TraitVectors

_START = 0.03
#: Adam's usual rates for forgetting a gradient and its square.
_MOMENTUM, _MEMORY = 0.9, 0.999


class Example(NamedTuple):
    record: Traits
    conclusions: Sequence[Traits]


@dataclass(frozen=True, slots=True)
class Settings:
    dimensions: int = 64
    passes: int = 25
    batch: int = 128
    rate: float = 0.01
    #: The pull of every vector towards 0. It, and not the dimensions, limits what is learnt.
    decay: float = 1.8
    #: The share of a record's traits that is hidden at each step, so that none is relied on.
    hidden: float = 0.4
    #: A trait of fewer records, or of fewer conclusions, gets no vector.
    fewest: int = 4
    drawn: int = 1024
    seed: int = 0


class _Side:
    """The records or the conclusions: their traits, and the vectors that are being fitted."""

    def __init__(self, rows: Sequence[Traits], settings: Settings, random: np.random.Generator):
        counts = Counter(trait for row in rows for trait in row)
        traits = sorted(trait for trait, count in counts.items() if count >= settings.fewest)
        columns = {trait: column for column, trait in enumerate(traits)}
        known = [[trait for trait in row if trait in columns] for row in rows]
        weights = [row[trait] for row, its in zip(rows, known, strict=True) for trait in its]
        places = [columns[trait] for its in known for trait in its]
        ends = np.cumsum([0, *map(len, known)])
        self.weights = csr_array((weights, places, ends), (len(rows), len(traits)), np.float32)
        self.vectors = _START * random.standard_normal((len(traits), settings.dimensions), "f4")
        self.fitted = TraitVectors(traits, self.vectors)
        self._mean, self._square = np.zeros_like(self.vectors), np.zeros_like(self.vectors)
        self._decay = settings.decay

    def descend(self, gradient: Array, rate: float, step: int) -> None:
        """One step of AdamW, in place."""
        self._mean += (1 - _MOMENTUM) * (gradient - self._mean)
        self._square += (1 - _MEMORY) * (gradient**2 - self._square)
        unbiased = math.sqrt(1 - _MEMORY**step) / (1 - _MOMENTUM**step)
        self.vectors *= 1 - rate * self._decay
        self.vectors -= rate * unbiased * self._mean / (np.sqrt(self._square) + 1e-9)


def fit(examples: Sequence[Example], digest: str, settings: Settings) -> Fit:
    """Each record must pick its own conclusions from those of all the records in its batch.

    A conclusion is a rival as often as it is right, so its commonness earns it nothing.
    """
    random = np.random.default_rng(settings.seed)
    records = _Side([example.record for example in examples], settings, random)
    conclusions = _Side([c for example in examples for c in example.conclusions], settings, random)
    owners = np.repeat(np.arange(len(examples)), [len(each.conclusions) for each in examples])
    batches = [
        np.sort(batch)
        for _ in range(settings.passes)
        for batch in np.array_split(
            random.permutation(len(examples)), math.ceil(len(examples) / settings.batch)
        )
    ]
    for step, batch in enumerate(batches, 1):
        theirs = np.flatnonzero(np.isin(owners, batch))
        left, right = records.weights[batch], conclusions.weights[theirs]
        left.data *= (random.random(left.nnz) >= settings.hidden) / (1 - settings.hidden)
        near, far = left @ records.vectors, right @ conclusions.vectors
        errors = _errors(near @ far.T, batch[:, None] == owners[theirs])
        rate = settings.rate * (1 - step / len(batches))
        records.descend(left.T @ (errors @ far), rate, step)
        conclusions.descend(right.T @ (errors.T @ near), rate, step)
    drawn = conclusions.weights[random.permutation(len(owners))[: settings.drawn]]
    return Fit(
        records.fitted, conclusions.fitted, drawn @ conclusions.vectors, len(examples), digest
    )


def _errors(scores: Array, right: np.ndarray) -> Array:
    """The gradient of the cross-entropy by each score."""
    expected = softmax(scores, axis=1) * right.sum(axis=1, keepdims=True)
    return np.asarray((expected - right) / right.sum(), np.float32)
