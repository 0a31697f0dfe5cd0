"""Differentiates with the model, and with the knowledge judge whenever the model fails."""

from agent.differentiation.differentiator import Differentiator
from agent.differentiation.records import Case, Differentiation
from agent.model.judge import Approach, ModelJudge
from agent.model.prose import named
from agent.model.records import Judged
from agent.model.session import Session
from agent.model.sheet import evidence
from agent.model.signals import ModelError
from knowledge.messages import Text

#: The share of confidence that comes from log-probabilities; the matrix gives the rest.
_TOKEN_SHARE = 0.3


def differentiate(
    differentiator: Differentiator, session: Session, case: Case, approach: Approach
) -> Judged:
    """Ends within the session's time. `judge` is `knowledge` unless the model's cells decided."""
    candidates = differentiator.candidates(case)
    if not candidates or not evidence(case.findings):
        cause = session.client.say("unused.nothing_to_judge")
        return degraded(differentiator.differentiate(case), cause)
    judge = ModelJudge(session, differentiator.knowledge, approach)
    try:
        with session.contained():
            proposed = judge.reason(case, candidates)
            wider = case.model_copy(update={"retrieved": (*candidates, *proposed)})
            result = differentiator.differentiate(wider if proposed else case, judge)
            if not result.conclusion:
                session.fail("nothing_stands")
            reasoning = session.client.vet.explained(session.vetted(judge.reasoning))
    except ModelError as error:
        fallback = degraded(differentiator.differentiate(case), error.text)
        return fallback.model_copy(update={"model": session.report(approach.mode)})
    reasoned = named(judge.concluded, (row.candidate for row in result.matrix))
    if result.judge == "model" and reasoned and not {*reasoned} & {*result.conclusion}:
        session.signal("verdict_drift")
    own = {"reasoning": reasoning, "proposed": proposed, "certainty": judge.certainty}
    fields = dict(result) | {"confidence": _fused(result.confidence, judge.certainty)}
    return Judged(**fields, model=session.report(approach.mode).model_copy(update=own))


def degraded(result: Differentiation, cause: Text) -> Judged:
    return Judged(**dict(result) | {"degraded": cause.zh, "degraded_en": cause.en})


def _fused(matrix: float, tokens: float | None) -> float:
    if tokens is None:
        return matrix
    return round(_TOKEN_SHARE * tokens + (1 - _TOKEN_SHARE) * matrix, 3)
