"""Wrong programs stay out, right ones get in, and private structures go nowhere."""

import shutil
from dataclasses import replace

import pytest
from authoring import (
    ARYL_ETHER,
    ARYL_ETHER_GROUP,
    ETHER,
    ETHER_GROUP,
    accept,
    commit,
    review,
    review_all,
    send,
    synth,
)
from sources import pattern_program

from molkind.chem.parsing import parse
from molkind.ontology.feedback import Feedback
from molkind.ontology.ontology import Ontology
from molkind.programs.cases import Answer, read_answers, write_answers
from molkind.programs.program import source_hash
from molkind.programs.registry import Registry, write_manifest
from molkind.synth.judging.acceptance import accept_waiting
from molkind.synth.judging.reviewing.review import claim_reviews, notes_by_number
from molkind.synth.judging.submission import Author, submit
from molkind.synth.ledger.attempts import Question
from molkind.synth.ledger.opinions import is_open
from molkind.synth.own_classes import convert
from molkind.synth.shipping.promotion import promote
from molkind.synth.shipping.writer import update_registry
from molkind.synth.workspace import Workspace

SULFONAMIDE, SULFONAMIDE_GROUP = ("CHEBI:35358", "sulfonamide"), "[#6]S(=O)(=O)[#7]"
THIOL, THIOL_GROUP, ANY_SH = ("CHEBI:29256", "thiol"), "[#6;!$(*=[O,S])][SH]", "[#6][SH]"


def beside(workspace, name, ontology=None):
    """Another working registry on the same base."""
    return Workspace(
        ontology or workspace.ontology,
        workspace.folder.with_name(name),
        workspace._open_sandbox,
        workspace.base,
    )


def ship(workspace, subject, smarts, **options):
    assert accept(workspace, subject, smarts, **options).status == "accepted"
    assert not promote(workspace).held


def test_a_program_that_refuses_triflamides_does_not_replace_the_right_one(workspace):
    ship(workspace, SULFONAMIDE, SULFONAMIDE_GROUP)
    before = Registry(workspace.base).records
    write_answers(workspace.base, {}, before)
    with beside(workspace, "fresh") as fresh:
        attempt = send(fresh, pattern_program(*SULFONAMIDE, "[#6;!$(C(F)(F)F)]S(=O)(=O)[#7]"))
        assert "C(F)(F)F" in attempt.feedback.split("Differences:")[1]
        assert review(fresh, SULFONAMIDE_GROUP).status == "rejected"
        assert not promote(fresh).shipped
    assert Registry(workspace.base).records == before


def test_an_own_class_is_probed_beyond_its_members(workspace, tmp_path):
    members = [f"OC(=O){'C(F)(F)' * length}F" for length in range(1, 9)]
    (tmp_path / "pfas.csv").write_text(
        "smiles,class\n" + "".join(f"{one},PFAS\n" for one in members)
    )
    ontology = Ontology.open(convert(tmp_path / "pfas.csv", tmp_path / "own", workspace.base))
    with beside(workspace, "own", ontology) as own:
        attempt = send(own, pattern_program("OWN:pfas", "PFAS", "[#6](F)F"))
        assert any(one.verdict and parse(one.smiles).has("C=C(F)F") for one in attempt.questions)
        assert review(own, "[CX4;H0](F)F").status == "rejected"
        assert accept(own, ("OWN:pfas", "PFAS"), "[CX4;H0](F)F").status == "accepted"


@pytest.fixture
def wrong_thiol(workspace):
    """It takes thioacids for thiols, and a shipped case says that one is not."""
    workspace.ledger.add_answers(
        THIOL[0], {"CC(=O)S": Answer("a reviewer", False)}, workspace.ontology.release
    )
    ship(workspace, THIOL, THIOL_GROUP)
    return pattern_program(*THIOL, ANY_SH)


def test_one_dissenter_overturns_no_case(workspace, wrong_thiol):
    with beside(workspace, "fresh") as fresh:
        assert send(fresh, wrong_thiol).status == "failed"
        assert send(fresh, wrong_thiol, dispute=True).status == "review"
        assert review(fresh, ANY_SH, "a dissenter").status == "review"
        assert not list(claim_reviews(fresh, "a dissenter"))
        assert review(fresh, THIOL_GROUP, "a third").status == "rejected"
        assert send(fresh, wrong_thiol + "# reworded", dispute=True).status == "failed"


def test_two_dissenters_overturn_a_shipped_case_and_are_named_with_it(workspace, wrong_thiol):
    commit(workspace.base)
    with beside(workspace, "fresh") as fresh:
        send(fresh, wrong_thiol, dispute=True)
        review(fresh, ANY_SH, "second")
        assert review(fresh, ANY_SH, "third").status == "accepted"
        assert "Shipped 1" in synth(fresh, "starter", "promote")
        assert "0 dropped" in synth(fresh, "starter", "rescore", "--against", "HEAD")
    stored = read_answers(workspace.base)[THIOL[0]].values()
    assert [("a reviewer", False), ("second", True), ("third", True)] in [
        [one[:2] for one in given] for given in stored
    ]


def test_a_question_mark_passes_nothing_however_the_file_is_reworded(workspace):
    def evasive(smiles):
        molecule = parse(smiles)
        return molecule.has(ANY_SH) if molecule.has(ANY_SH) == molecule.has(THIOL_GROUP) else None

    send(workspace, pattern_program(*THIOL, ANY_SH))
    assert review(workspace, evasive).status == "review"
    send(workspace, pattern_program(*THIOL, ANY_SH, body="'Reworded.'"))
    review_all(workspace, {THIOL[0]: evasive})
    assert not workspace.accepted()
    assert review(workspace, THIOL_GROUP, "another").status == "rejected"


def test_a_class_is_asked_about_what_it_refuses_within_its_genus(workspace):
    accept(workspace, ETHER, ETHER_GROUP)
    attempt = send(workspace, pattern_program(*ARYL_ETHER, ARYL_ETHER_GROUP, within="ether"))
    assert any(not one.verdict and parse(one.smiles).has(ETHER_GROUP) for one in attempt.questions)


@pytest.mark.parametrize(
    ("reviewer", "own"), [("A Model (afresh)", True), ("another model", False)]
)
def test_the_manifest_says_whether_the_authors_own_model_reviewed(workspace, reviewer, own):
    submit(
        workspace, workspace.catalogue(), pattern_program(*THIOL, THIOL_GROUP), Author("a model")
    )
    review(workspace, THIOL_GROUP, reviewer)
    assert workspace.accepted()[THIOL[0]].review.own_model is own


def paste(workspace, class_id, old, new):
    """Edit a shipped program, and put its new hash into the manifest."""
    records = Registry(workspace.base).records
    path = workspace.base / records[class_id].path
    path.write_text(path.read_text().replace(old, new))
    origin = replace(records[class_id].provenance, source_hash=source_hash(path.read_text()))
    write_manifest(
        workspace.base, records | {class_id: replace(records[class_id], provenance=origin)}
    )


@pytest.mark.parametrize(
    ("widening", "status"),
    [(', "CO[Si]")', 1), (', "C#CC#CC#N", "[OX2]1CC1")', 0), (', "ClC(Cl)Cl")', 1)],
)
def test_an_edit_with_a_pasted_hash_fails_against_the_base(workspace, tmp_path, widening, status):
    ship(workspace, ETHER, ETHER_GROUP)
    commit(workspace.base)
    assert "Scored 0 of 1" in synth(workspace, "starter", "rescore", "--against", "HEAD")
    paste(workspace, ETHER[0], f'{ETHER_GROUP}")', f'{ETHER_GROUP}"{widening}')
    output = synth(workspace, "starter", "rescore", "--against", "HEAD", status=status)
    assert ("no new case shows that its change was reviewed" in output) == bool(status)


def test_a_promoted_change_is_scored_against_the_base_and_a_lost_case_fails(workspace, tmp_path):
    ship(workspace, THIOL, THIOL_GROUP)
    base = shutil.copytree(workspace.base, tmp_path / "earlier")
    ship(workspace, ETHER, ETHER_GROUP)
    assert "Scored 1 of 2" in synth(workspace, "starter", "rescore", "--against", base)
    answers = read_answers(workspace.base)
    answers[THIOL[0]].popitem()
    write_answers(workspace.base, answers, workspace.accepted())
    with beside(workspace, "fresh") as fresh:
        assert "has been removed" in synth(fresh, "starter", "rescore", "--against", base, status=1)


def test_a_change_that_breaks_a_shipped_program_below_it_is_held_back(workspace):
    ship(workspace, ARYL_ETHER, ARYL_ETHER_GROUP)
    narrow = "[OX2;!$(Oc:c[OH])]([#6;!$(*=[O,S,N])])[#6;!$(*=[O,S,N])]"
    send(workspace, pattern_program(*ETHER, narrow), dispute=True)
    assert review(workspace, narrow).status == "accepted"
    assert "with it, aromatic ether" in promote(workspace).held[ETHER[0]]
    assert list(Registry(workspace.base).records) == [ARYL_ETHER[0]]


def test_an_ancestor_that_is_too_narrow_is_named_and_opened_for_mending(workspace):
    member = parse("CC[Si](C)(C)COc1ccccc1").smiles
    narrow = pattern_program(
        *ETHER, ETHER_GROUP, body="if molecule.has('[Si]COc'): return no('has Si')"
    )
    send(workspace, narrow)
    review(workspace, ETHER_GROUP)
    workspace.ledger.add_answers(ARYL_ETHER[0], {member: Answer("a reviewer", True)}, "")
    child = pattern_program(*ARYL_ETHER, ARYL_ETHER_GROUP, within="ether")
    assert "the constraints conflict: its exact ancestor 'ether'" in send(workspace, child).feedback
    assert "ether: needs mending" in synth(workspace, "starter", "status")
    assert ETHER[0] in synth(workspace, "starter", "run", "--stale", "--model=none", "--dry-run")
    assert member in [
        one.smiles for one in send(workspace, pattern_program(*ETHER, ETHER_GROUP)).questions
    ]
    review(workspace, ETHER_GROUP)
    assert send(workspace, child).status == "review"


def test_cases_are_listed_checked_and_corrected(workspace):
    ship(workspace, ETHER, ETHER_GROUP)
    ship(workspace, ARYL_ETHER, ARYL_ETHER_GROUP)
    anisole, release = workspace.evidence.key(parse("COc1ccccc1")), workspace.ontology.release
    workspace.ledger.correct(ARYL_ETHER[0], {anisole: Answer("someone", True)}, release)
    workspace.ledger.correct(ETHER[0], {"c1ccccc1OC": Answer("someone", False, "a slip")}, release)
    assert "someone: no a slip" in synth(workspace, "starter", "cases", "ether")
    assert "COc1ccccc1 is in aromatic ether, but not in ether" in synth(
        workspace, "starter", "cases", "--check", status=1
    )
    mend = ["cases", "ether", "--correct", "COc1ccccc1", "yes", "--note", "it is one", "--reviewer"]
    assert "an author does not correct" in synth(workspace, "starter", *mend, "a model", status=2)
    synth(workspace, "starter", *mend, "a maintainer", "--check")
    synth(workspace, "starter", "promote", "ether")
    assert read_answers(workspace.base)[ETHER[0]]["c1ccccc1OC"] == [
        ("a maintainer", True, "corrected: it is one")
    ]


def test_a_correction_outlives_the_answers_that_it_replaced(workspace):
    ship(workspace, ETHER, ETHER_GROUP)
    key, release = "CCCCCCOCCCl", workspace.ontology.release
    for reviewer in ("first", "second"):
        workspace.ledger.add_answers(ETHER[0], {key: Answer(reviewer, False)}, release)
    earlier = {ETHER[0]: workspace.answers(ETHER[0])}
    update_registry(workspace.folder, workspace.ontology, {}, earlier)
    mend = ["--correct", key, "yes", "--note", "it is one", "--reviewer", "a maintainer"]
    synth(workspace, "starter", "cases", "ether", *mend)
    for _ in range(2):
        synth(workspace, "starter", "promote", "ether")
        workspace.reread_cases()
        assert workspace.answers(ETHER[0])[key] == [("a maintainer", True, "corrected: it is one")]


def test_a_class_with_nothing_to_show_fails_before_review(workspace, tmp_path):
    (tmp_path / "t.csv").write_text("smiles,class,definition\nCCO,ol,\n,nothing,Holds uranium.\n")
    ontology = Ontology.open(convert(tmp_path / "t.csv", tmp_path / "own", workspace.base))
    with beside(workspace, "own", ontology) as own:
        source = pattern_program("OWN:nothing", "nothing", "[U]", body="len(molecule.atoms)")
        assert "the class has no members" in send(own, source).feedback


def holds(folder, text):
    return any(text.encode() in path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_a_users_mark_binds_programs_but_is_written_nowhere(workspace, tmp_path):
    private, marks = "CCCCCCOCCCl", tmp_path / "marks.sqlite"
    Feedback(marks).mark(private, ETHER[0], True, "our lead")
    path = tmp_path / "ether.py"
    for body in ('return no("has Cl")', "[][0]"):
        path.write_text(
            pattern_program(*ETHER, ETHER_GROUP, body=f'if molecule.has("ClCCOCCCCCC"): {body}')
        )
        output = synth(
            workspace, "starter", "submit", path, "--dispute", "--marks", marks, status=1
        )
        assert "mark 1 of the feedback file" in output
    assert private not in synth(workspace, "starter", "prompt", "ether", "--marks", marks)
    workspace.marks = Feedback(marks).marks()
    ship(workspace, ETHER, ETHER_GROUP)
    assert not any(
        holds(folder, text)
        for folder in (workspace.folder, workspace.base)
        for text in (private, "our lead")
    )


def test_answers_on_a_users_own_structures_are_never_shipped(workspace, tmp_path):
    ship(workspace, ETHER, ETHER_GROUP)
    private = "[Ge]"
    rows = "".join(f"{'C' * length}OC[GeH3],lead,ether\n" for length in range(1, 9))
    (tmp_path / "t.csv").write_text("smiles,class,parent\n" + rows)
    ontology = Ontology.open(convert(tmp_path / "t.csv", workspace.folder, workspace.base))
    with beside(workspace, workspace.folder.name, ontology) as own:
        assert accept(own, ETHER, ETHER_GROUP).status == "accepted"
        assert accept(own, ("OWN:lead", "lead"), "COC[Ge]").status == "accepted"
        assert "is not fit" in synth(own, tmp_path / "t.csv", "promote", status=2)
    accept_waiting(workspace)
    assert "OWN:lead" in promote(workspace).held
    assert holds(workspace.folder, private[:-1])
    assert not holds(workspace.base, private[:-1])
    assert not holds(workspace.base, "OWN:")


def test_a_submitted_program_that_fits_only_the_training_part_fails(workspace):
    evidence, organic = workspace.evidence, ("CHEBI:50860", "organic molecular entity")
    held_out = [row for row in evidence.filed(organic[0]) if not evidence.training[row]]
    shapes = {
        (len(one.atoms), one.elements["C"], one.elements["O"])
        for one in map(evidence.corpus.molecule, held_out)
    }
    body = f"if (len(molecule.atoms), molecule.elements['C'], molecule.elements['O']) in {shapes}: return no('is odd')"
    source = pattern_program(
        organic[0], workspace.ontology.names[organic[0]], "[#6]", body=body, exact=False
    )
    assert "on validation. It fits the examples" in send(workspace, source).feedback


def test_a_reviewers_remark_stays_with_the_molecules_that_it_is_about():
    notes = notes_by_number("all are small; 1, 3 an ester; no ether; 2 a radical", [1, 2, 3, 4])
    assert notes[1] == notes[3] == "all are small; an ester; no ether"
    assert (notes[2], notes[4]) == ("all are small; a radical", "all are small")


def test_a_case_that_a_maintainer_leaves_undecided_is_not_asked_again():
    question = Question("CCO", "", "CCO", "C2H6O", True, "")
    assert is_open(question, [Answer("a reviewer", None)])
    assert not is_open(question, [Answer("a maintainer", None, "corrected: the sources differ")])
