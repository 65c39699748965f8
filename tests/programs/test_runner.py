import pytest
from sources import pattern_program

from molkind.chem.parsing import parse
from molkind.programs.allowlist import violations
from molkind.programs.program import Program, ProgramError
from molkind.programs.runner import Dependencies, Runner

ETHER = pattern_program("T:1", "ether", "[#6]O[#6]", screen="O")
ARYL_ETHER = pattern_program("T:2", "aryl ether", "cO", within="ether")


def runner_of(*sources, **options):
    programs = {p.declaration.class_id: p for p in map(Program.from_source, sources)}
    declarations = {term: program.declaration for term, program in programs.items()}
    return Runner(declarations, lambda term: programs[term].source, **options)


def test_a_program_runs_only_within_its_genus():
    runner = runner_of(ETHER, ARYL_ETHER)
    assert set(runner.members(parse("COc1ccccc1")).verdicts) == {"T:1", "T:2"}
    verdict = runner.verdicts(parse("Oc1ccccc1")).verdicts["T:2"]
    assert not verdict
    assert "lacks the group of ether" in verdict.reason


def test_without_screening_the_program_gives_its_own_reason():
    outcome = runner_of(ETHER, screening=False).verdicts(parse("CCN"))
    assert outcome.verdicts["T:1"].reason == "lacks the group of ether"


def test_scope_is_refuses_a_salt():
    runner = runner_of(pattern_program("T:1", "amine", "N", scope="is"))
    assert runner.members(parse("CN")).verdicts
    assert not runner.members(parse("CN.Cl")).verdicts


def test_a_failing_program_is_named_and_stops_no_other():
    outcome = runner_of(ETHER, pattern_program("T:3", "x", "C", body="1 / 0")).members(parse("COC"))
    assert set(outcome.verdicts) == {"T:1"}
    assert outcome.failures == {"T:3": "ZeroDivisionError: division by zero (T:3, line 6)"}


def test_used_verdicts_are_declared_and_cycles_refused():
    first = Program.from_source(pattern_program("T:1", "a", "C", body='molecule.verdict("b")'))
    second = Program.from_source(pattern_program("T:2", "b", "C", within="a"))
    assert first.declaration.uses == ("b",)
    with pytest.raises(ProgramError, match="cycle"):
        Dependencies({"T:1": first.declaration, "T:2": second.declaration}).closure(["T:1"])


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def classify(:", "not valid Python"),
        ("x = 1", "one function named classify"),
        (ETHER.replace("'O'", "'[O'"), "invalid SMARTS"),
        (ETHER.replace("'O'", "str(1)"), "literals"),
        (ETHER.replace("'contains'", "'has'"), "scope"),
        (pattern_program("T:1", "a", "C", body="molecule.verdict(name)"), "literal class name"),
    ],
)
def test_a_malformed_program_is_refused(source, cause):
    with pytest.raises(ProgramError, match=cause):
        Program.from_source(source)


@pytest.mark.parametrize(
    "line",
    [
        "import os",
        "from os import system",
        "from molkind.chem.molecule import rdCIPLabeler",
        "from molkind.base.files import replacing",
        "from rdkit.Chem import SDWriter",
        "from rdkit import Chem; Chem.MolToMolFile(m, 'x')",
        "from rdkit import Chem; alias = Chem",
        "from rdkit import Chem; Chem.rdMolDescriptors.os",
        "open('x')",
        "eval('1')",
        "getattr(m, 'x')",
        "m.__class__",
        "__builtins__",
        "(x for x in ()).gi_frame",
        "'{0.x}'.format(m)",
        "m.mol = None",
        "m.atom(0).SetFormalCharge(1)",
        "m.perceived.clear()",
        "match m:\n case str(__class__=x): pass",
        "def f():\n global seen",
        "def f():\n from math import gcd",
    ],
)
def test_the_allow_list_refuses(line):
    assert violations(ETHER + line)


def test_the_allow_list_permits_plain_rdkit():
    more = "from rdkit import Chem\nChem.GetFormalCharge(m.mol), Chem.BondType.DOUBLE\n"
    assert violations(ETHER + more + "[m.atom(0).GetSymbol() for _ in range(2)]") == []


def test_a_batch_checks_every_genus_and_fails_where_a_further_one_fails():
    amine = pattern_program("T:3", "amine", "N", body="1 / (len(molecule.atoms) - 5)")
    both = pattern_program("T:4", "amino ether", "C", within=("ether", "amine"))
    molecules = list(map(parse, ["NCOC", "COC", "NCCOC", "NCC"]))
    outcomes = runner_of(ETHER, amine, both, targets=["T:4"]).members_of_each(molecules)
    assert [list(one.verdicts) for one in outcomes] == [["T:4"], [], [], []]
    assert ["T:4" in one.failures for one in outcomes] == [False, False, True, False]
