"""A new release of the ontology, and a user's own classes, through the command line."""

import json

import pytest
from authoring import synth
from click.testing import CliRunner
from sources import pattern_program

from molkind.base.errors import MolkindError
from molkind.cli import main
from molkind.ontology.ontology import STARTER, Ontology
from molkind.programs.cases import read_cases
from molkind.programs.registry import Registry
from molkind.synth.judging.acceptance import accept_waiting
from molkind.synth.judging.submission import Author, submit
from molkind.synth.own_classes import convert

PROGRAMS = {
    ("CHEBI:18379", "nitrile"): "C#N",
    ("CHEBI:29256", "thiol"): "[SH]",
    ("CHEBI:37143", "organofluorine compound"): "F",
    ("CHEBI:36683", "organochlorine compound"): "Cl",
    ("CHEBI:35358", "sulfonamide"): "NS(=O)=O",
    ("CHEBI:22339", "alkyne"): "C#C",
}
TABLE = """\
name,SMILES,class,member,definition,parent
,,acrylamide warhead,,"An amide of prop-2-enoic acid, ""bare"" or not.",
acrylamide,C=CC(N)=O,acrylamide warhead,yes,,
N-methyl {a}!,C=CC(=O)NC,Acrylamide Warhead,Yes,,
N-ethyl,C=CC(=O)NCC,acrylamide warhead,1,,
N-phenyl,C=CC(=O)Nc1ccccc1,anilide warhead,yes,,acrylamide warhead
crotonamide,C/C=C\\C(N)=O,acrylamide warhead,no,,
propanamide,CCC(N)=O,,,,
"""


@pytest.fixture
def release(workspace, tmp_path):
    """A registry, and a release that redefines, merges, drops, refiles and adds a class."""
    for subject, smarts in PROGRAMS.items():
        source = pattern_program(*subject, smarts, exact=False)
        submit(workspace, workspace.catalogue(), source, Author("a model"))
    assert len(accept_waiting(workspace)) == len(PROGRAMS)
    text = STARTER.read_text().replace("starter-1", "starter-2")
    text = text.replace('name: nitrile\ndef: "', 'name: nitrile\ndef: "Newly put. ')
    text = text.replace("CHEBI:29256", "CHEBI:900001")
    text = text.replace("id: CHEBI:900001", "id: CHEBI:900001\nalt_id: CHEBI:29256")
    text = text.replace("id: CHEBI:37143", "id: CHEBI:37143\nis_obsolete: true")
    text = text.replace("is_a: CHEBI:36683", "is_a: CHEBI:35358", 2)
    text = text.replace("is_a: CHEBI:26421", "is_a: NEW:1", 1)
    (tmp_path / "new.obo").write_text(text + "\n[Term]\nid: NEW:1\nname: newcomer\n")
    return tmp_path / "new.obo"


def test_status_says_what_a_release_does_and_is_silent_on_the_same_one(workspace, release):
    assert "Release" not in synth(workspace, "starter", "status")
    output = synth(workspace, release, "status", "--previous", "starter")
    assert "definition or parents: 1\n  CHEBI:18379 nitrile\n" in output
    assert "Merged: 1\n  CHEBI:29256 thiol, into CHEBI:900001 thiol\n" in output
    assert "Obsolete or gone: 1\n  CHEBI:37143 organofluorine compound\n" in output
    assert "CHEBI:35358 sulfonamide: recall 1.000" in output.split("Dropped scores")[1]
    assert output.endswith("New classes with no program: 1\n  NEW:1 newcomer\n")
    assert "alkyne" not in output


def test_stale_and_missing_choose_those_classes(workspace, release):
    def chosen(*arguments):
        output = synth(workspace, release, "run", "--model=none", "--dry-run", *arguments)
        return {line.split(" ", 1)[1] for line in output.split("Classes:")[0].splitlines()}

    assert chosen("--stale") - {"organochlorine compound"} == {"nitrile", "thiol", "sulfonamide"}
    assert chosen("--missing", "--min-members=1", "hydrocarbon") == {
        *("hydrocarbon", "alkane", "alkene", "arene")
    }
    assert "CHEBI:900001 thiol: awaits review" in synth(
        workspace, release, "run", "--model=none", "--stale", "thiol"
    )
    assert "run 1" in synth(workspace, release, "ledger")


def test_only_a_class_that_is_gone_can_be_retired(workspace, release):
    assert "still in the ontology" in synth(workspace, release, "retire", "CHEBI:18379", status=2)
    synth(workspace, release, "retire", "CHEBI:29256", "CHEBI:37143")
    assert (
        len(Registry(workspace.folder).records) == len(list(workspace.folder.glob("*/*.py"))) == 4
    )


def converted(workspace, tmp_path, text):
    (tmp_path / "labels.csv").write_text(text)
    return Ontology.open(convert(tmp_path / "labels.csv", workspace.folder, workspace.base))


def test_a_table_becomes_classes_with_members_and_negatives(workspace, tmp_path):
    ontology = converted(workspace, tmp_path, TABLE)
    warhead, anilide = "OWN:acrylamide_warhead", "OWN:anilide_warhead"
    names = {ontology.names[ontology.structures[row]] for row in ontology.members(warhead)}
    assert names == {"acrylamide", "N-methyl {a}!", "N-ethyl", "N-phenyl"}
    assert ontology.definitions[warhead] == 'An amide of prop-2-enoic acid, "bare" or not.'
    assert ontology.smiles[ontology.resolve("crotonamide")] == "C/C=C\\C(N)=O"
    negative = {ontology.resolve("crotonamide"): False}
    assert read_cases(workspace.folder) == {warhead: negative, anilide: negative}
    converted(workspace, tmp_path, TABLE.replace("warhead,no", "warhead,yes"))
    assert not read_cases(workspace.folder)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("x,C=CC(,acrylamide warhead,yes,,", "row 9: invalid SMILES"),
        ("x,NC(=O)C=C,acrylamide warhead,no,,", "row 9: an earlier row says the opposite"),
        ("x,CC,acrylamide warhead,maybe,,", "row 9: member must be yes or no"),
        ("x,CC,acrylamide warhead,,,", "row 9: member must be yes or no"),
        ("x,CC,acrylamide warhead,no,Another.,", "row 9: .* another definition"),
        ("x,CC,acrylamide warhead,no,a, b, c", "row 9: it has more cells"),
        ("x,C/C=C\\C(N)=O,anilide warhead,yes,,", "outside a class above"),
        (",,acrylamide warhead,,,anilide warhead", "its own ancestor"),
        (",,acrylamide warhead,,,nothing", "the parent of 'acrylamide warhead'"),
    ],
)
def test_a_faulty_row_is_named(workspace, tmp_path, row, message):
    with pytest.raises(MolkindError, match=message):
        converted(workspace, tmp_path, TABLE + row)


def test_a_negative_label_refuses_a_program_and_an_accepted_one_classifies(workspace, tmp_path):
    table, path = tmp_path / "labels.csv", tmp_path / "program.py"
    table.write_text(TABLE)
    subject = ("OWN:acrylamide_warhead", "acrylamide warhead")
    path.write_text(pattern_program(*subject, "C=CC(=O)N"))
    assert "crotonamide -> program: yes" in synth(workspace, table, "submit", path, status=1)
    path.write_text(pattern_program(*subject, "[CH2]=CC(=O)N", exact=False))
    assert "accepted" in synth(workspace, table, "submit", path)
    classify = ["classify", "C=CC(=O)N1CCCC1", "--format=jsonl", "--method=programs"]
    result = CliRunner().invoke(main, [*classify, f"--registry={workspace.folder}"])
    assert subject[0] in {one["id"] for one in json.loads(result.stdout)["classes"]}


def test_a_shipped_parent_lends_its_program_and_is_never_written_from_a_table(workspace, tmp_path):
    source = pattern_program("CHEBI:37622", "carboxamide", "[#6]C(=O)N", exact=False)
    submit(workspace, workspace.catalogue(), source, Author("a model"))
    accept_waiting(workspace)
    synth(workspace, "starter", "promote")
    table = tmp_path / "labels.csv"
    table.write_text(TABLE + ",,acrylamide warhead,,,Carboxamide")
    assert source.splitlines()[-1] in synth(workspace, table, "prompt", "acrylamide warhead")
    plan = synth(
        workspace, table, "run", "--missing", "--min-members=1", "--model=none", "--dry-run"
    )
    assert "Classes: 2." in plan
