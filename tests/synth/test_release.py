"""A new release of the ontology, and an ontology that is unfit for the shipped state."""
# ruff: noqa: RUF001

import shutil
from dataclasses import replace

import pytest
from authoring import ARYL_ETHER, ARYL_ETHER_GROUP, ETHER, ETHER_GROUP, accept, send, synth
from sources import pattern_program

from molkind.base.errors import MolkindError
from molkind.chem.parsing import parse
from molkind.ensemble.programs import Programs
from molkind.ontology.ontology import STARTER, Ontology
from molkind.programs.cases import read_cases
from molkind.programs.program import Program, source_hash
from molkind.programs.registry import SHIPPED, Registry
from molkind.synth.judging.acceptance import accept_waiting
from molkind.synth.judging.definitions import wording
from molkind.synth.shipping.promotion import promote
from molkind.synth.shipping.renaming import renamed
from molkind.synth.shipping.writer import require_fit

VOTERS = {
    ("CHEBI:18379", "nitrile"): "C#N",
    ("CHEBI:29256", "thiol"): "[SH]",
    ("CHEBI:37143", "organofluorine compound"): "F",
    ("CHEBI:35358", "sulfonamide"): "NS(=O)=O",
    ("CHEBI:22339", "alkyne"): "C#C",
}


def edited_starter(tmp_path, *edits):
    text = STARTER.read_text().replace("starter-1", "starter-2")
    for old, new, *count in edits:
        assert old in text
        text = text.replace(old, new, *count)
    (tmp_path / "new.obo").write_text(text + "\n[Term]\nid: NEW:1\nname: newcomer\n")
    return tmp_path / "new.obo"


@pytest.fixture
def ethers(workspace):
    accept(workspace, ETHER, ETHER_GROUP)
    accept(workspace, ARYL_ETHER, ARYL_ETHER_GROUP, within="ether")
    promote(workspace)


@pytest.fixture
def release(workspace, ethers, tmp_path):
    """It renames, marks up, redefines, merges, drops, refiles and adds a class."""
    for subject, smarts in VOTERS.items():
        send(workspace, pattern_program(*subject, smarts, exact=False))
    accept_waiting(workspace)
    promote(workspace, ["CHEBI:29256", "CHEBI:37143"])
    return edited_starter(
        tmp_path,
        ("name: ether\n", "name: organic ether\n"),
        ("whose oxygen bears an aryl", "whose  <em>oxygen</em> bears an aryl"),
        ('name: nitrile\ndef: "', 'name: nitrile\ndef: "Newly put. '),
        ("CHEBI:29256", "CHEBI:900001"),
        ("id: CHEBI:900001", "id: CHEBI:900001\nalt_id: CHEBI:29256"),
        ("id: CHEBI:37143", "id: CHEBI:37143\nis_obsolete: true"),
        ("is_a: CHEBI:36683", "is_a: CHEBI:35358", 2),
        ("is_a: CHEBI:26421", "is_a: NEW:1", 1),
    )


def test_status_says_what_a_release_does_and_is_silent_on_the_same_one(workspace, release):
    assert "Release" not in synth(workspace, "starter", "status")
    before = workspace.accepted()
    output = synth(workspace, release, "status", "--previous", "starter")
    assert "Renamed: 1\n  CHEBI:25698 ether, now organic ether\n" in output
    assert "markup alone: 1\n  CHEBI:35618 aromatic ether\n" in output
    assert "Changed definition: 1\n  CHEBI:18379 nitrile\n    old: A" in output
    assert "    new: Newly put. A" in output
    assert "Merged: 1\n  CHEBI:29256 thiol, into CHEBI:900001 thiol\n" in output
    assert "Obsolete: 1\n  CHEBI:37143 organofluorine compound\n" in output
    assert "Dropped scores: 1\n  CHEBI:35358 sulfonamide: recall 1.000" in output
    assert output.endswith("New classes with no program: 1\n  NEW:1 newcomer\n")
    assert workspace.accepted() == before


def test_one_command_applies_a_release_and_queues_only_real_changes(workspace, release):
    output = synth(workspace, release, "release", "--price", 1, 4, status=1)
    assert "Queued for `synth run --stale`: 2 classes" in output
    assert "$" in output
    base = Registry(workspace.base)
    assert set(base.records) == {ETHER[0], ARYL_ETHER[0], "CHEBI:900001"}
    assert len(list(workspace.base.glob("*/*.py"))) == 3
    assert 'within="organic ether"' in base.source(ARYL_ETHER[0])
    assert base.hierarchy.names[ETHER[0]] == "organic ether"
    assert {one.provenance.ontology_release for one in base.records.values()} == {"starter-2"}
    assert read_cases(workspace.base)[ETHER[0]]
    plan = synth(workspace, release, "run", "--model=none", "--dry-run", "--stale")
    assert set(plan.split("Classes:")[0].split()[1::2]) == {"nitrile", "sulfonamide"}
    assert "0 dropped" in synth(
        workspace, release, "rescore", workspace.base / "alcohols_and_ethers"
    )


def test_what_a_release_has_queued_does_not_fail_the_next_change(workspace, release):
    promote(workspace)
    synth(workspace, release, "release", status=1)
    assert "Scored 0 of" in synth(workspace, release, "rescore", "--against", workspace.base)
    assert "sulfonamide: dropped" in synth(workspace, release, "rescore", status=1)


def test_rescore_on_another_release_scores_all_and_fails(workspace, release):
    output = synth(workspace, release, "rescore", "--against", workspace.base, status=1)
    assert "CHEBI:35358 sulfonamide: dropped" in output
    assert "Scored 7 of 7" in output


def test_a_program_that_names_a_class_as_it_was_still_runs(workspace, ethers, tmp_path):
    synth(workspace, edited_starter(tmp_path, ("name: ether\n", "name: oxide\n")), "release")
    source = pattern_program(
        "CHEBI:18379", "nitrile", "C#N", body="molecule.verdict('ether')", exact=False
    )
    assert send(workspace, source).status == "waiting"


def test_a_users_program_that_needs_a_retired_class_abstains_alone(workspace):
    voter = {"exact": False}
    send(workspace, pattern_program("CHEBI:18379", "nitrile", "C#N", **voter))
    send(workspace, pattern_program("CHEBI:29256", "thiol", "[SH]", **voter))
    accept_waiting(workspace)
    registry = Registry(workspace.folder)
    record, source = (
        registry.records["CHEBI:29256"],
        pattern_program("CHEBI:29256", "thiol", "[SH]", within="gone", **voter),
    )
    origin = replace(record.provenance, source_hash=source_hash(source))
    workspace.store(
        {
            "CHEBI:29256": (
                replace(
                    record, declaration=Program.from_source(source).declaration, provenance=origin
                ),
                source,
            )
        }
    )
    programs = Programs(workspace.folder)
    [outcome] = programs.members([parse("SCC#N")], frozenset(registry.records))
    programs.close()
    assert (list(outcome.verdicts), list(outcome.failures)) == (["CHEBI:18379"], ["CHEBI:29256"])
    assert "thiol abstains until it is mended: the class 'gone'" in synth(
        workspace, "starter", "status"
    )


@pytest.mark.parametrize(("smarts", "kept"), [(ARYL_ETHER_GROUP, False), ("cO", True)])
def test_an_obsolete_genus_goes_unless_it_is_part_of_a_rule(workspace, tmp_path, smarts, kept):
    accept(workspace, ETHER, ETHER_GROUP)
    send(workspace, pattern_program(*ARYL_ETHER, smarts, within="ether", exact=False))
    accept_waiting(workspace)
    new = edited_starter(tmp_path, (f"id: {ETHER[0]}", f"id: {ETHER[0]}\nis_obsolete: true"))
    synth(workspace, new, "release", status=int(kept))
    assert (ETHER[0] in workspace.accepted()) == kept
    assert bool(workspace.accepted()[ARYL_ETHER[0]].declaration.within) == kept


def test_a_series_loses_a_row_and_keeps_its_other_text():
    rows = '[\n    row("C:1", "é", 1),  # one\n    row("C:2", "b", "a", within=("a", "x")),\n]'
    assert renamed(rows, {"C:1": None, "C:2": ("C:3", "c")}, {"a": ("y", "x")}) == (
        '[\n    row("C:3", "c", "a", within=("y", "x")),\n]'
    )


def test_markup_is_no_change_of_wording():
    old = "An <em>N</em>-acyl-α-amino acid with a C<sub>18</sub>  chain at 5′, (1→4)."
    assert wording(old) == wording("An N-acyl-alpha-amino acid with a C18 chain at 5', (1->4).")
    assert wording(old) != wording(old.replace("α", "β")) != wording(old.replace("′", ""))


def test_the_release_number_may_stand_in_version_info(tmp_path):
    header = 'property_value: owl:versionInfo "248" xsd:decimal'
    (tmp_path / "a.obo").write_text(STARTER.read_text().replace("data-version: starter-1", header))
    assert Ontology.open(tmp_path / "a.obo").release == "248"


def test_a_live_class_is_retired_only_on_purpose_and_keeps_its_cases(workspace, ethers):
    assert "still in the ontology" in synth(workspace, "starter", "retire", ARYL_ETHER[0], status=2)
    assert "builds on" in synth(workspace, "starter", "retire", ETHER[0], "--withdraw", status=2)
    synth(workspace, "starter", "retire", ARYL_ETHER[0], "--withdraw")
    assert list(Registry(workspace.base).records) == [ETHER[0]]
    assert read_cases(workspace.base)[ARYL_ETHER[0]]


@pytest.mark.parametrize("command", [["retire", "CHEBI:38089"], ["promote"]])
def test_the_starter_ontology_cannot_change_what_is_shipped(workspace, command):
    shutil.copy(SHIPPED / "manifest.json", workspace.base)
    assert "is not fit to change" in synth(workspace, "starter", *command, status=2)
    assert Registry(workspace.base).records == Registry().records


def test_an_ontology_that_lacks_the_members_is_unfit(workspace, ethers, tmp_path):
    emptied = edited_starter(tmp_path, (f"is_a: {ARYL_ETHER[0]}", "is_a: NEW:1"))
    with pytest.raises(MolkindError, match="lacks many of the members"):
        require_fit(Ontology.open(emptied), workspace.base)


def test_the_snapshot_is_fit(snapshot):
    require_fit(snapshot)
