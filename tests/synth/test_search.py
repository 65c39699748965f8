"""The loop, with a scripted model in this process."""

import math
import re
import threading
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from authoring import review_all, send, send_files
from scripted_api import fenced
from sources import pattern_program, series

from molkind.base.errors import MolkindError
from molkind.chem.parsing import parse
from molkind.programs.program import Program
from molkind.programs.registry import Registry
from molkind.synth.judging.guards import wide_gap
from molkind.synth.judging.reviewing.review import claim_reviews
from molkind.synth.ledger.attempts import Attempt
from molkind.synth.ledger.journal import Journal, Step
from molkind.synth.shipping.promotion import promote
from molkind.synth.workspace import Workspace
from molkind.synth.writing import reporting
from molkind.synth.writing.briefing import Briefing
from molkind.synth.writing.budget import BudgetSpent, Spend, limit_of
from molkind.synth.writing.calling import Caller
from molkind.synth.writing.choosing import Move, next_move
from molkind.synth.writing.estimate import estimate
from molkind.synth.writing.model import Price, Profile, Reply, Request, TryAgain, likely_tokens
from molkind.synth.writing.planning import Selection, open_run, plan
from molkind.synth.writing.replies import answer_lines, program_in
from molkind.synth.writing.running import carry_out, exclusive_journal
from molkind.synth.writing.search import Settings

NO_LIMIT = Spend(math.inf, math.inf, math.inf)
ETHER, ARYL_ETHER = ("CHEBI:25698", "ether"), ("CHEBI:35618", "aromatic ether")
ALCOHOL, NITRILE = ("CHEBI:30879", "alcohol"), ("CHEBI:18379", "nitrile")
TRUTH = {
    ETHER[0]: "[OX2]([#6;!$(*=[O,S,N])])[#6;!$(*=[O,S,N])]",
    ARYL_ETHER[0]: "c[OX2][#6;!$(*=[O,S,N])]",
    ALCOHOL[0]: "[OH][CX4;!$(*c);!$(*C=C)]",
    NITRILE[0]: "[#6]C#N",
}


class Scripted:
    """Writes by `script`, or else rightly, and reviews by the right pattern."""

    def __init__(self, script=None, review=None, context=100_000):
        self.profile = Profile("scripted", context, 16_000, Price(1, 1))
        self.script, self.review, self.requests = script or right, review, []

    def complete(self, request):
        self.requests.append(request)
        if "review" not in request.label:
            reply = self.script(request)
        elif not (reply := self.review):
            shown = re.findall(r"^(\d+)\. (\S+)", request.user, re.MULTILINE)
            truth = TRUTH[request.class_id]
            reply = "\n".join(f"{n}. {'yes' if parse(s).has(truth) else 'no'}" for n, s in shown)
        return Reply(reply, tokens=1_000, cost=0.001) if isinstance(reply, str) else reply


def right(request, **options):
    name = request.user.splitlines()[0].split(None, 2)[2]
    return fenced(pattern_program(request.class_id, name, TRUTH[request.class_id], **options))


def run(workspace, model, *subjects, limit=NO_LIMIT, again=False, **options):
    """The results by name, and the report."""
    models = [model] if model else []
    settings = Settings(models=tuple(one.profile for one in models), **options)
    selection = Selection(class_ids=tuple(subject[0] for subject in subjects))
    with exclusive_journal(workspace.folder) as journal:
        begun = open_run(workspace, journal, selection, settings, again=again)
        carry_out(workspace, journal, begun, settings, models, limit=limit)
        ended = journal.run(begun.id)
        results = reporting.outcomes(workspace, journal, ended)
        report = reporting.markdown(workspace, journal, ended, results)
    return {one.name: one.result for one in results}, report


def test_a_child_is_written_after_its_parent_and_is_shown_that_program(workspace):
    model = Scripted()
    results, report = run(workspace, model, ARYL_ETHER, ETHER)
    assert results == {"ether": "accepted", "aromatic ether": "accepted"}
    assert [one.class_id for one in model.requests] == [ETHER[0]] * 2 + [ARYL_ETHER[0]] * 2
    assert Registry(workspace.folder).source(ETHER[0]) in model.requests[2].user
    assert re.search(
        r"\| CHEBI:25698 ether \| accepted \| - \| exact, \d+/\d+ found.* \$0.002 \|", report
    )


def test_a_model_may_ask_for_more_of_the_reference(workspace):
    def script(request):
        return right(request) if "counted(" in request.user else "MORE molkind.chem.wording"

    model = Scripted(script)
    assert run(workspace, model, NITRILE, attempts=1)[0] == {"nitrile": "accepted"}
    assert len(model.requests) == 3


def test_a_blocked_prompt_fails_its_class_alone(workspace):
    def script(request):
        return Reply("", "refused") if request.class_id == ETHER[0] else right(request)

    results, _ = run(workspace, Scripted(script), ETHER, NITRILE, attempts=1)
    assert results == {"ether": "failed", "nitrile": "accepted"}


def test_a_model_adds_rows_to_a_shipped_series(workspace, tmp_path):
    send_files(workspace, series(tmp_path, {ETHER: TRUTH[ETHER[0]]}))
    review_all(workspace, TRUTH)
    promote(workspace)

    def script(request):
        assert "# series 1" in request.user
        name = workspace.ontology.names[request.class_id]
        return fenced(
            f"# series 1\nrow({request.class_id!r}, {name!r}, patterns={TRUTH[request.class_id]!r}),\n"
        )

    results, report = run(workspace, Scripted(script), NITRILE, ARYL_ETHER)
    assert set(results.values()) == {"accepted"}
    assert 'row("CHEBI:25698"' not in report
    assert not promote(workspace).held
    shipped = Registry(workspace.base)
    assert [one.path for one in shipped.records.values()] == ["amines/groups.py"] * 3
    assert len(Program.all_in(shipped.source(ETHER[0]))) == 3


def test_a_prompt_shows_the_case_that_a_program_got_wrong_on_each_side(workspace):
    attempt = send(workspace, pattern_program(*ETHER, "[#6]O[#6]"))
    review_all(workspace, TRUTH)
    cases = workspace.cases(ETHER[0])
    wrong = [one.smiles for one in attempt.questions if one.verdict != cases[one.molecule]]
    text = Briefing(workspace, workspace.catalogue(), ETHER[0]).text()
    members, others = text.split("Settled members")[1].split("Settled non-members")
    assert others.splitlines()[1].split()[0] in wrong
    assert parse(members.splitlines()[1].split()[0]).has(TRUTH[ETHER[0]])


def test_prompts_stay_under_8000_tokens(snapshot, tmp_path):
    from molkind.synth.writing.provider import litellm

    with Workspace(snapshot, tmp_path, None) as workspace:
        catalogue = workspace.catalogue()
        for term in list(catalogue.declarations)[::300]:
            failed = Attempt(term, "", "failed", catalogue.source(term), "Problem: CC(=O)O\n" * 900)
            briefing = Briefing(workspace, catalogue, term)
            for prompts in (
                briefing.prompts(),
                briefing.prompts(
                    failed, refine=True, latest=replace(failed, id=1), more=["chains"]
                ),
            ):
                assert len(litellm.encode(model="gpt-4", text="".join(next(prompts)))) < 8_000


def test_a_finished_run_is_not_paid_for_again_and_an_equal_program_replaces_nothing(workspace):
    model = Scripted()
    run(workspace, model, NITRILE)
    first = Registry(workspace.folder).records
    assert run(workspace, model, NITRILE)[0] == {"nitrile": "accepted"}
    assert len(model.requests) == 2
    other = Scripted(lambda request: right(request, screen="N"))
    assert run(workspace, other, NITRILE, again=True)[0] == {"nitrile": "not replaced"}
    assert Registry(workspace.folder).records == first


def test_an_exact_program_replaces_an_indicative_one_and_never_the_reverse(workspace):
    voter = Scripted(lambda request: right(request, exact=False))
    for model, result in ((voter, "accepted"), (Scripted(), "accepted"), (voter, "failed")):
        assert run(workspace, model, NITRILE, again=True)[0] == {"nitrile": result}
    assert Registry(workspace.folder).records[NITRILE[0]].declaration.exact


def test_a_model_that_makes_no_progress_is_stopped_early(workspace):
    model = Scripted(lambda request: fenced(pattern_program(*NITRILE, "[U]")))
    results, report = run(workspace, model, NITRILE, attempts=20)
    assert (results, len(model.requests)) == ({"nitrile": "failed"}, 5)
    assert "it misses too many members" in report


@pytest.mark.parametrize("drafts", [0, 1])
def test_a_decline_ends_the_class_and_the_report_gives_its_reason(workspace, drafts):
    replies = [fenced(pattern_program(*NITRILE, "CC#N.O"))] * drafts
    replies.append("Sorry.\nDECLINE origin decides it")
    model = Scripted(lambda request: replies.pop(0))
    for _ in range(2):
        results, report = run(workspace, model, NITRILE)
        assert (results, len(model.requests)) == ({"nitrile": "failed"}, drafts + 1)
        assert report.count("origin decides it") == 1


def test_a_stronger_model_has_its_turn_after_a_decline():
    tried = [(Step(1, 0, None, 1), Attempt("C:1", "", "failed", "", "DECLINE too hard"))]
    assert next_move(tried, tiers=2, attempts=6, drafts=2) == Move(1, None)


def test_a_retry_of_an_older_draft_says_what_became_of_the_latest(workspace):
    replies = [fenced(pattern_program(*NITRILE, "[U]")), Reply("", "refused")]
    model = Scripted(lambda request: replies.pop(0) if replies else right(request))
    assert run(workspace, model, NITRILE, drafts=1)[0] == {"nitrile": "accepted"}
    second, third = (request.user for request in model.requests[1:3])
    assert "The latest attempt" not in second
    assert re.search(r"Not shown: \d+ of the missed members.*validation", second)
    assert re.search(r"(?s)\[U\].*The latest attempt.*the model gave no answer", third)


def test_an_author_may_dispute_members_and_the_report_names_them(workspace):
    def script(request):
        return right(request) + "\nDISPUTE" * ("was not accepted" in request.user)

    results, report = run(workspace, Scripted(script), ALCOHOL, drafts=1)
    assert results == {"alcohol": "accepted"}
    assert re.search(r"Disputes:.*\n\n- STARTER:\d+ \w+", report)


def test_a_review_that_the_model_cannot_answer_is_left_open(workspace):
    assert run(workspace, Scripted(review="They all look fine."), NITRILE)[0] == {
        "nitrile": "awaits review"
    }
    assert not Registry(workspace.folder).records
    assert len(list(claim_reviews(workspace, "someone else"))) == 1


def test_a_cut_off_reply_is_asked_for_again_with_more_room(workspace):
    def script(request):
        return (
            right(request) if request.reply_tokens > 9_000 else Reply(right(request)[:-40], "cut")
        )

    assert run(workspace, Scripted(script), NITRILE, attempts=1)[0] == {"nitrile": "accepted"}


@pytest.mark.parametrize("stated", [2_048, 32_768])
def test_prompts_shrink_to_a_context_that_is_stated_or_found_out(workspace, stated):
    def script(request):
        fits = likely_tokens(request.system, request.user) + request.reply_tokens <= 2_048
        return right(request) if fits else Reply("", "overflow")

    model = Scripted(script, context=stated)
    assert run(workspace, model, NITRILE, attempts=1)[0] == {"nitrile": "accepted"}
    assert (len(model.requests) == 2) == (stated == 2_048)


def test_a_spent_budget_keeps_what_passed_and_a_larger_one_resumes(workspace):
    model = Scripted()
    with pytest.raises(BudgetSpent, match="--max-calls 3"):
        run(workspace, model, ETHER, ARYL_ETHER, limit=replace(NO_LIMIT, calls=3))
    assert list(Registry(workspace.folder).records) == [ETHER[0]]
    assert set(run(workspace, model, ETHER, ARYL_ETHER)[0].values()) == {"accepted"}
    assert len(model.requests) == 4


@pytest.mark.parametrize("limit", [{"cost": 0.0105}, {"tokens": 10_500}, {"calls": 10}])
@pytest.mark.parametrize("lost", [False, True])
def test_limits_hold_when_many_calls_use_all_that_they_may(workspace, limit, lost):
    def script(request):
        threading.Event().wait(0.01)
        if lost and len(model.requests) > 1:
            raise TryAgain("timed out", wait_seconds=0, billed=True)
        return "text"

    def ask(number):
        request = Request(
            class_id="", label=str(number), model="scripted", system="", user="", reply_tokens=900
        )
        try:
            caller.ask(request)
        except MolkindError as error:
            stops.append(error)

    model, stops = Scripted(script), []
    with closing(Journal(workspace.folder)) as journal:
        caller = Caller(journal, 1, [model], replace(NO_LIMIT, **limit))
        threads = [threading.Thread(target=ask, args=(number,)) for number in range(30)]
        for step in (threading.Thread.start, threading.Thread.join):
            list(map(step, threads))
        assert journal.spent(1).tokens == 10_000
    assert len(model.requests) == 10
    assert {type(stop) for stop in stops} == {BudgetSpent}


def test_a_model_with_no_price_always_has_a_token_limit():
    unpriced = [Profile("local", 8_000, 1_000)]
    assert limit_of(unpriced, None, None, None).tokens == 2_000_000
    with pytest.raises(MolkindError, match="price of local is unknown"):
        limit_of(unpriced, 5.0, None, None)


def test_an_estimate_follows_the_prompts_that_are_sent(workspace):
    model = Scripted()
    tasks = plan(workspace, [NITRILE[0]])
    least, most = estimate(workspace, tasks, Settings(models=(model.profile,)))
    run(workspace, model, NITRILE)
    sent = sum(likely_tokens(one.system, one.user) + 1_000 for one in model.requests)
    assert (least.calls, most.calls) == (2, 12)
    assert least.tokens == pytest.approx(sent, rel=0.1)
    assert least.cost == pytest.approx(least.tokens / 1e6)


def test_only_one_run_works_in_a_registry(workspace):
    with exclusive_journal(workspace.folder), pytest.raises(MolkindError, match="another run"):
        run(workspace, Scripted(), NITRILE)


def test_the_drafters_programs_wait_for_a_review_and_name_it(workspace):
    assert run(workspace, None, NITRILE)[0] == {"nitrile": "awaits review"}
    (attempt,) = claim_reviews(workspace, "a reviewer")
    assert (attempt.record.provenance.author, attempt.record.provenance.route) == ("drafter",) * 2
    assert run(workspace, None, NITRILE, again=True)[0] == {}


def test_a_program_that_finds_only_training_members_has_a_wide_gap(workspace):
    evidence, organic = workspace.evidence, "CHEBI:50860"
    members = evidence.filed(organic)
    assert "on training but 0.00 on validation" in wide_gap(
        evidence, organic, evidence.shown(members)
    )
    assert wide_gap(evidence, organic, members[::2]) is None
    one_missed = np.delete(members, np.flatnonzero(~evidence.training[members])[0])
    assert wide_gap(evidence, organic, one_missed) is None


def parents_chosen(*history):
    """Over many classes, how often each step is refined next. A step is (score, source, parent)."""
    chosen = []
    for number in range(200):
        tried = [
            (Step(step, 0, parent, step), Attempt(f"C:{number}", "", "failed", source, "", score))
            for step, (score, source, parent) in enumerate(history, 1)
        ]
        chosen.append(next_move(tried, tiers=1, attempts=99, drafts=2).parent)
    return {parent: chosen.count(parent) for parent in chosen}


def test_the_choice_favours_high_scores_short_programs_and_few_failures():
    assert parents_chosen((0.1, "a", None), (0.8, "b", None))[2] > 190
    assert parents_chosen((0.5, "longer", None), (0.5, "short", None)) == {2: 200}
    rivals = [(0.60, "a", None), (0.59, "b", None)]
    worn = parents_chosen(*rivals, *[(0.0, "", 1)] * 12, (0.61, "", 2))
    assert worn[2] > 150 > parents_chosen(*rivals)[2]
    assert next_move([], tiers=2, attempts=1, drafts=2) == Move(0, None)


PROGRAM = "@program()\ndef classify(molecule):\n    pass\n"


@pytest.mark.parametrize(
    "reply",
    [
        PROGRAM,
        f"Sure!\n```Python\n{PROGRAM}```\nUse it so:\n```python\nprint(classify(x))  # {'x' * 99}\n```",
        f"<think>\n```python\n@program(wrong)\n```\n</think>\n```\n{PROGRAM}```",
        f"Say\n```python\n@program(wrong)\n```\n</think>\n{PROGRAM}",
        f"```py\n@program(old)\n```\nBetter:\n```py\n{PROGRAM}```".replace("\n", "\r\n"),
        "1. Code:\n" + "".join(f"   {line}\n" for line in f"```python\n{PROGRAM}```".splitlines()),
        f"```python\n{PROGRAM}",
    ],
)
def test_the_program_is_found_in_a_chatty_reply(reply):
    assert program_in(reply) == PROGRAM


def test_a_reply_that_was_cut_or_is_prose_has_no_program():
    assert program_in(f"```python\n{PROGRAM}", cut=True) is None
    assert program_in("I cannot help with that.") is None
    assert program_in(f"```python\n{PROGRAM}```\nThis works beca", cut=True) == PROGRAM


def test_a_smiles_that_a_reviewer_repeats_is_no_answer():
    assert answer_lines("1. c1nccc1\n**2**: No\n3) yes", "C:1/0") == ["C:1/0 2No 3yes"]
