"""Builds the matrix, and announces what it concludes."""

from agent.diagnosis import Diagnosis
from agent.lifecycle import Phase
from agent.visit.nodes.collecting import NAMED, put_question
from agent.visit.nodes.explaining import listed, say_choice, say_why_not
from agent.visit.work import Work
from knowledge.messages import Text, join


def hypothesise(work: Work) -> str:
    visit = work.visit
    if visit.phase not in (Phase.COLLECT, Phase.DIAGNOSE):
        # Questions are over once there was a plan: a correction must not take it away.
        work.forced = work.forced or "already_planned"
    if visit.phase is not Phase.DIAGNOSE:
        work.move("diagnose")
    work.candidates = work.assistant.differentiator.candidates(visit.case)
    return "falsify"


def falsify(work: Work) -> str:
    visit = work.visit
    before = visit.diagnosis
    case = visit.case.model_copy(update={"retrieved": work.candidates})
    diagnosis = work.assistant.differentiate(
        case, visit.reading, visit.screening, work.aide, before
    )
    visit.diagnosis = diagnosis.model_copy(update={"chosen": visit.chosen})
    visit.questioning.pending = None
    _announce(work, before, visit.diagnosis)
    if before and not work.message.actions and work.cue("why"):
        say_why_not(work, visit.diagnosis)
    if work.can("plan"):
        return "plan"
    if visit.screening.urgent:
        return "withdraw"
    work.forced = work.forced or work.patience_spent()
    if not work.forced and not put_question(work, []):
        work.forced = "nothing_to_ask"
    return "plan" if work.can("plan") else "withdraw"


def _announce(work: Work, before: Diagnosis | None, after: Diagnosis) -> None:
    syndromes = listed(work, after.conclusion)
    if after.degraded and after.model:
        work.say("degraded", cause=Text(after.degraded, after.degraded_en or after.degraded))
    if before and before.conclusion != after.conclusion:
        earlier = listed(work, before.conclusion)
        work.say("changed", before=earlier, after=syndromes, cause=_cause(work))
    if (last := work.visit.last) and before is None:
        same = last.syndromes == after.treated
        work.say("as_last_time" if same else "last_time", syndromes=listed(work, last.syndromes))
    if after.diseases:
        work.say("disease", disease=work.assistant.labels("diseases", after.diseases[0]))
    if after.chosen:
        say_choice(work, after)
    elif after.conclusion:
        settled = after.settled(work.assistant.settings.confidence)
        work.say("conclusion" if settled else "provisional", syndromes=syndromes)
    else:
        work.say("nothing_fits")


def _cause(work: Work) -> Text:
    say = work.assistant.messages
    causes = [
        *map(work.assistant.describe, work.change.added),
        *(
            say("cause.withdrawn", finding=work.assistant.describe(each))
            for each in work.change.withdrawn
        ),
    ]
    return join(causes[:NAMED]) if causes else say("cause.other")
