"""A user's own classes, through the command line."""

import json

import pytest
from authoring import synth
from click.testing import CliRunner
from sources import pattern_program

from molkind.base.errors import MolkindError
from molkind.cli import main
from molkind.ontology.ontology import Ontology
from molkind.programs.cases import read_cases
from molkind.synth.judging.acceptance import accept_waiting
from molkind.synth.judging.submission import Author, submit
from molkind.synth.own_classes import convert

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
