"""What must hold of the shipped registry as a whole."""

import csv
from collections import Counter
from dataclasses import replace

import pytest
from rewriting import rewritings

import molkind
from molkind.chem.parsing import parse
from molkind.programs.allowlist import violations
from molkind.programs.program import Program
from molkind.programs.registry import Registry
from molkind.programs.runner import Runner

MOLECULES = [
    "CCOc1ccc2nc(sc2c1)S(N)(=O)=O",
    "CC(C)CCC[C@@H](C)[C@H]1CC[C@H]2[C@@H]3CC=C4C[C@@H](O)CC[C@]4(C)[C@H]3CC[C@]12C",
    "CCCCCCCC/C=C\\CCCCCCCC(=O)O[C@H](COC(=O)CCCCCCCCCCCCC)COP(=O)([O-])OCC[N+](C)(C)C",
    "O=c1cc(-c2ccc(O)cc2)oc2cc(O[C@@H]3O[C@H](CO)[C@@H](O)[C@H](O)[C@H]3O)cc(O)c12",
    "Nc1ncnc2c1ncn2[C@@H]1O[C@H](COP(=O)(O)O)[C@@H](O)[C@H]1O",
    "C[C@H](N)C(=O)N[C@@H](Cc1ccccc1)C(=O)O",
    "C12C3C4C1C5C2C3C45",
    "[Na+].[O-]C(=O)c1ccccc1",
]
# Each meets some program's rule in an unusual way, which a screen can overlook.
UNUSUAL = [
    "OC1CC(n2ccnc2)C(O)C1O",
    "N=C(CC(=O)O)C(=O)O",
    "N=C(CCC(N)=O)C(=O)O",
    "CC(=O)NC1CC(=O)N(C)C1=O",
    "[Co+2]NCC(=O)O",
    "CC(O)(CO)C(CO)SC",
    "C[NH+]=CC=CC=CN(C)C",
    "CC(=O)OC1=COC(C)C(O)C1=O",
    "CCC=CCC=CCC=CCC=CCc1ccc(CC(=O)O)o1",
]


@pytest.fixture(scope="module")
def registry():
    return Registry()


def test_every_program_is_the_accepted_text_and_passes_the_allow_list(registry):
    sources = {record.path: registry.source(term) for term, record in registry.records.items()}
    assert {path: faults for path in sources if (faults := violations(sources[path]))} == {}
    assert {f"{path.parent.name}/{path.name}" for path in registry.folder.glob("*/*.py")} == {
        *sources
    }
    declared = {
        (path, one.declaration) for path in sources for one in Program.all_in(sources[path])
    }
    assert {
        (one.path, replace(one.declaration, former_names=())) for one in registry.records.values()
    } - declared == set()
    # Of two rules for one class only one runs, and a mend may go into the other.
    counts = Counter(declaration.class_id for _, declaration in declared)
    assert [class_id for class_id, count in counts.items() if count > 1] == []


def test_screening_changes_no_verdict_and_no_program_fails(registry, starter):
    screened = Runner(registry.declarations, registry.source)
    unscreened = Runner(registry.declarations, registry.source, screening=False)
    for smiles in [*MOLECULES, *UNUSUAL, *list(starter.smiles.values())[::3]]:
        outcome = screened.members(parse(smiles))
        assert outcome.failures == {}
        assert outcome == unscreened.members(parse(smiles)), smiles


@pytest.mark.parametrize("smiles", MOLECULES)
def test_an_answer_does_not_depend_on_how_the_structure_is_written(smiles):
    first, *others = molkind.classify([smiles, *rewritings(smiles)])
    assert first.classes
    assert all(other.classes == first.classes for other in others)


def test_the_cases_that_users_report_against_other_tools(shared_data):
    with (shared_data / "cases.tsv").open(encoding="utf-8", newline="") as table:
        cases = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    wrong = []
    for case, result in zip(
        cases, molkind.classify([case["input"] for case in cases]), strict=True
    ):
        found = {one.id for one in result.classes}
        must, must_not = (set(case[column].split("|")) - {""} for column in ("must", "must_not"))
        if result.status not in case["status"].split("|") or must - found or must_not & found:
            wrong.append((case["why"], must - found, must_not & found))
    assert wrong == []
