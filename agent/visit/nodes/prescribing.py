"""Plans, the visit's one prescription, and the check that follows every change to it."""

from agent.accounts.records import LOCAL_USER
from agent.diagnosis import Diagnosis
from agent.planning.records import Plan, Prescription
from agent.planning.signing import sign
from agent.visit import actions
from agent.visit.nodes import DONE
from agent.visit.wording import herb_line, issue_lines, point_lines, stock_lines
from agent.visit.work import Work
from knowledge.errors import InputError
from knowledge.messages import Text, join
from safety.prescription.records import Context


def plan(work: Work) -> str:
    visit = work.visit
    assert visit.diagnosis is not None
    work.move("plan")
    if (reason := work.last_force) and reason != "already_planned" and not visit.chosen:
        work.say(f"forced.{reason}")
    if visit.screening.urgent:
        return "withdraw"
    visit.diagnosis = work.assistant.plan(visit.case, visit.diagnosis, work.aide)
    for rejection in visit.diagnosis.rejected:
        causes = join((Text(each.message, each.message_en) for each in rejection.issues), "", " ")
        work.say("replaced", formula=Text(rejection.formula, rejection.formula_en), issues=causes)
    if visit.points or work.requested("points"):
        _choose_points(work, visit.diagnosis)
    if any(action.do in ("choose", "choose_disease") for action in work.message.actions):
        # The prescription follows a new choice; the audit trail keeps the one that it replaces.
        visit.touched = False
    if visit.diagnosis.plans or visit.touched or work.asked_for(actions.Repeat):
        return "prescribe"
    work.say("no_plan")
    return "withdraw"


def withdraw(work: Work) -> str:
    """With no plan to offer, take back the system's proposal. The clinician's own stays."""
    visit = work.visit
    if visit.touched and visit.prescription:
        _keep(work, work.assistant.desk.recheck(visit.prescription, visit.context))
    else:
        visit.prescription = visit.plan = None
    return DONE


def prescribe(work: Work) -> str:
    visit = work.visit
    if visit.screening.urgent:
        return DONE
    if visit.diagnosis is None or not work.can("prescribe"):
        raise InputError("no_conclusion", work.assistant.messages("conclude_first"))
    # A repeat rests on the last visit's prescription, so it may come with today's findings.
    if work.stale and not work.asked_for(actions.Repeat):
        draft = _after_new_evidence(work, visit.diagnosis)
    elif work.desk_actions:
        draft = _acted_on(work, work.desk_actions[0], visit.diagnosis)
    else:
        _choose_points(work, visit.diagnosis)
        return DONE
    work.move("prescribe")
    _keep(work, draft)
    return "review"


def review(work: Work) -> str:
    visit = work.visit
    assert visit.prescription is not None
    checked = work.assistant.desk.recheck(visit.prescription, visit.context)
    _keep(work, checked)
    work.move("review")
    work.review = checked.review
    if checked.signature:
        work.move("follow_up")
        work.say("signed", author=checked.signature.author)
        return DONE
    formula = Text(checked.formula, checked.formula)
    if visit.plan and visit.plan.formula == checked.formula:
        formula = Text(visit.plan.formula, visit.plan.formula_en)
    if work.desk_actions or any(event.kind == "prescription" for event in work.events):
        herbs = herb_line(work.assistant, checked.herbs)
        work.say("prescription", formula=formula, packets=checked.packets, herbs=herbs)
    else:
        work.say("prescription_stands", formula=formula)
    work.lines += stock_lines(work.assistant, checked.herbs)
    work.lines += issue_lines(work.assistant, checked.review)
    return DONE


def check_pasted(work: Work) -> None:
    """Check a prescription that the message holds, against everything known of the patient."""
    if not work.holds_prescription:
        return
    context = work.visit.context
    work.review = work.assistant.checker.check(
        work.text, context.facts, context.findings, context.syndromes
    )
    work.visit.pasted = work.text
    work.say("pasted", count=len(work.review.herbs))
    # The same lines may have been said of the visit's own prescription, so they go as one.
    work.lines[-1] = join([work.lines[-1], *issue_lines(work.assistant, work.review)], "\n", "\n")


def _after_new_evidence(work: Work, diagnosis: Diagnosis) -> Prescription:
    visit, desk = work.visit, work.assistant.desk
    if work.desk_actions:
        work.say("evidence_first")
    if visit.touched and visit.prescription:
        work.say("prescription_kept")
        return desk.recheck(visit.prescription, visit.context)
    picked = (each for each in diagnosis.plans if each.formula == visit.picked)
    chosen = next(picked, diagnosis.plans[0])
    work.say("principle", principle=Text(chosen.principle, chosen.principle_en))
    return _from_plan(work, chosen)


def _acted_on(work: Work, action: actions.DeskAction, diagnosis: Diagnosis) -> Prescription:
    visit, desk, say = work.visit, work.assistant.desk, work.assistant.messages
    if action.seen not in (None, visit.turns - 1):
        raise InputError("outdated_view", say("outdated_view"))
    if isinstance(action, actions.Pick):
        if not 1 <= action.number <= len(diagnosis.plans):
            raise InputError("no_such_plan", say("no_such_plan", number=action.number))
        visit.picked, visit.touched = diagnosis.plans[action.number - 1].formula, False
        return _from_plan(work, diagnosis.plans[action.number - 1])
    if isinstance(action, actions.Adopt) and visit.pasted:
        draft = desk.from_text(visit.pasted, visit.context, visit.versions + 1)
        visit.plan = None
    elif isinstance(action, actions.Repeat) and visit.last and visit.last.prescription:
        draft = _repeated(work, visit.last.prescription, action.shorthand)
    elif isinstance(action, actions.Adopt | actions.Repeat) or visit.prescription is None:
        raise InputError("no_prescription", say("no_prescription"))
    elif isinstance(action, actions.Edit):
        draft = desk.edit(visit.prescription, action.shorthand, visit.context)
    elif isinstance(action, actions.Replace):
        draft = desk.replace(visit.prescription, action.rows, visit.context, action.packets)
    else:
        draft = _signed(work, desk.recheck(visit.prescription, visit.context), action)
    visit.touched = True
    return draft


def _repeated(work: Work, last: Prescription, shorthand: str) -> Prescription:
    visit, desk = work.visit, work.assistant.desk
    # What the old text said of the patient gives way to what this visit knows.
    fresh = {"signature": None, "change": None, "change_en": None, "stated": Context()}
    draft = desk.recheck(last.model_copy(update=fresh), visit.context)
    if shorthand:
        draft = desk.edit(draft, shorthand, visit.context)
    visit.plan = None
    return draft.model_copy(update={"version": visit.versions + 1})


def _signed(work: Work, draft: Prescription, action: actions.Sign) -> Prescription:
    reasons = dict(zip((issue.id for issue in draft.review.blocks), action.reasons, strict=False))
    signer = work.full_name or work.author
    if work.author == LOCAL_USER:
        named = action.signer.strip() or work.assistant.settings.physician
        unnamed = work.assistant.messages("this_physician")
        signer = named or (unnamed.en if work.text.isascii() else unnamed.zh)
    signed = sign(work.assistant.pack, draft, signer, work.now, reasons)
    assert signed.signature is not None
    for override in signed.signature.overrides:
        work.log("override", **dict(override))
    work.log("signature", signer=signer, version=signed.version, herbs=signed.herbs)
    return signed


def _from_plan(work: Work, chosen: Plan) -> Prescription:
    visit = work.visit
    visit.plan = chosen
    draft = work.assistant.desk.from_plan(chosen, visit.versions + 1)
    if visit.prescription and visit.prescription.herbs == draft.herbs:
        return draft.model_copy(update={"version": visit.prescription.version})
    return draft


def _keep(work: Work, prescription: Prescription) -> None:
    visit, before = work.visit, work.visit.prescription
    if before and before.signature and not prescription.signature:
        work.say("signature_void")
        work.log("signature_void", version=before.version)
    if prescription.version > visit.versions:
        visit.versions = prescription.version
        work.log("prescription", version=prescription.version, herbs=prescription.herbs)
    visit.prescription = prescription


def _choose_points(work: Work, diagnosis: Diagnosis) -> None:
    visit, planner = work.visit, work.assistant.planner
    facts, findings = visit.reading.facts, visit.reading.findings
    added = work.assistant.differentiator.skill_points(visit.case, diagnosis.treated)
    visit.points = planner.points(diagnosis.diseases, diagnosis.treated, facts, findings, added)
    work.lines += point_lines(work.assistant, visit.points)
