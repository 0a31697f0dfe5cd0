"""The official scores of one case, and the paper's measures of a choice."""

from collections.abc import Collection

from rapidfuzz.distance import LCSseq

from evaluation.bench.sdt.cases import Answer

WEIGHTS = {"findings": 0.2, "pathogenesis": 0.3, "syndrome": 0.4, "explanation": 0.1}
MEASURES = (*WEIGHTS, "total")


def recall(listed: Collection[str], gold: Collection[str]) -> float:
    return len(set(gold).intersection(listed)) / len(set(gold))


def jaccard(chosen: Collection[str], gold: Collection[str]) -> float:
    return len(set(gold).intersection(chosen)) / len(set(gold).union(chosen))


def rouge_l(text: str, gold: str) -> float:
    """F1, by character."""
    return 2 * LCSseq.similarity(text, gold) / (len(text) + len(gold))


def score(answer: Answer, gold: Answer) -> dict[str, float]:
    """Each task that has gold, and their weighted mean as `total`."""
    scorers = {"findings": recall, "pathogenesis": jaccard, "syndrome": jaccard}
    scores = {
        task: scorer(getattr(answer, task), getattr(gold, task))
        for task, scorer in scorers.items()
        if getattr(gold, task)
    }
    if gold.explanation:
        scores["explanation"] = rouge_l(answer.explanation, gold.explanation)
    if scores:
        weighted = sum(WEIGHTS[task] * value for task, value in scores.items())
        scores["total"] = weighted / sum(WEIGHTS[task] for task in scores)
    return scores


def discipline(chosen: Collection[str], gold: Collection[str]) -> dict[str, float]:
    right = len(set(gold).intersection(chosen))
    return {
        "hit_rate": float(right > 0),
        "exact_match": float(set(chosen) == set(gold)),
        "macro_f1": 2 * right / (len(chosen) + len(gold)),
        "answer_rate": float(bool(chosen)),
        "over_prediction": len(chosen) / len(gold),
    }
