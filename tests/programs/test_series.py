"""One program with a row for each class."""

import pytest

from molkind.chem.groups.functional import ORGANYL
from molkind.chem.parsing import parse
from molkind.programs.allowlist import violations
from molkind.programs.program import Program, ProgramError
from molkind.programs.runner import Runner

LOOKED_UP = """\
from molkind.chem import ANY, Fact, at_least, no, row, series

RUNS = []

def describe(element, count):
    return f"{count} {element} atoms"

@series(exact=True, scope="contains", rows=[
    row("T:1", "halide", {"F", "Cl"}, ANY),
    row("T:2", "dichloride", "Cl", 2),
    row("T:3", "polyfluoride", "F", at_least(3), within="halide"),
    row("T:4", "pure chloride", "Cl", ANY, scope="is"),
    row("T:5", "ringed chloride", "Cl", ANY, within="ring"),
])
def facts(molecule):
    assert molecule not in RUNS
    RUNS.append(molecule)
    for element in ("F", "Cl"):
        if atoms := molecule.find(element):
            yield Fact(describe, (element, len(atoms)), atoms)
    yield no("has no halogen")
"""
CALLED = """\
from molkind.chem import no, row, series, yes

CARBON = "[#6]"

@series(exact=True, scope="contains", rows=[
    row("T:6", "ring", "a ring", patterns="[R]"),
    row("T:7", "ether", "an ether group", patterns=f"{CARBON}O{CARBON}"),
    row("T:8", "diether", "ether groups", least=2, patterns=("O(C)C",), within="ether"),
])
def classify(molecule, noun, *, patterns, least=1):
    atoms = molecule.anchors(*patterns)
    return yes(f"has {noun}", atoms) if len(atoms) >= least else no(f"lacks {noun}")
"""


def runner_of(*sources, **options):
    programs = {p.declaration.class_id: p for source in sources for p in Program.all_in(source)}
    declarations = {term: program.declaration for term, program in programs.items()}
    return Runner(declarations, lambda term: programs[term].source, **options)


@pytest.mark.parametrize(
    ("smiles", "members"),
    [
        ("CC", set()),
        ("ClCCl", {"T:1", "T:2", "T:4"}),
        ("ClCCl.O", {"T:1", "T:2"}),
        ("FC(F)(F)C1CC1Cl", {"T:1", "T:3", "T:4", "T:5", "T:6"}),
        ("COC", {"T:7"}),
        ("COCCOC", {"T:7", "T:8"}),
    ],
)
def test_each_row_is_decided_from_one_run_of_its_series(smiles, members):
    runner = runner_of(LOOKED_UP, CALLED)
    found, every = runner.members(parse(smiles)), runner.verdicts(parse(smiles))
    assert (set(found.verdicts), found.failures, every.failures) == (members, {}, {})
    assert {term: one for term, one in every.verdicts.items() if one} == found.verdicts


@pytest.mark.parametrize(
    ("smiles", "term", "reason", "atoms"),
    [
        ("FCCl", "T:1", "has 1 Cl atoms and 1 F atoms", (0, 2)),
        ("FCCl", "T:2", "has 1 Cl atoms, not 2 Cl atoms", (2,)),
        ("FCCl", "T:3", "has 1 F atoms, where a member has, for example, 3 F atoms", (0,)),
        ("CC", "T:2", "has no halogen", ()),
        ("CC", "T:3", "is outside halide: it has no halogen", ()),
    ],
)
def test_a_reason_names_what_was_found(smiles, term, reason, atoms):
    verdict = runner_of(LOOKED_UP, CALLED).verdicts(parse(smiles)).verdicts[term]
    assert (verdict.reason, verdict.atoms) == (reason, atoms)
    assert verdict.outside == (smiles == "CC" and term == "T:3")


def test_a_rows_patterns_are_its_screen():
    screens = [program.declaration.screen for program in Program.all_in(CALLED)]
    assert screens == [("[R]",), ("[#6]O[#6]",), ("O(C)C",)]
    assert violations(CALLED) == []


@pytest.mark.parametrize("fault", ["1 / 0", "yield 3", "yield Fact(describe, (1,))"])
def test_a_failing_series_fails_its_rows_and_no_other(fault):
    broken = LOOKED_UP.replace("assert molecule not in RUNS", fault)
    outcome = runner_of(broken, CALLED).members(parse("COC"))
    assert set(outcome.verdicts) == {"T:7"}
    assert set(outcome.failures) == {"T:1", "T:2", "T:4"}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"T:2"', '"T:1"', "2 rows for T:1"),
        ('row("T:2", "dichloride", "Cl", 2)', "3", "rows="),
        ('"Cl", 2)', '"Cl", count=2)', "no argument count"),
        ('"T:2"', "describe", "literals"),
    ],
)
def test_a_malformed_series_is_refused(old, new, cause):
    with pytest.raises(ProgramError, match=cause):
        Program.all_in(LOOKED_UP.replace(old, new))


@pytest.mark.parametrize(
    ("body", "screen"),
    [
        ("if a := molecule.find(O, 'N'): return yes('', a)\n return no('')", ("O", "N")),
        ("if not molecule.has(f'C{O}'): return no('')\n return yes('')", ("CO",)),
        ("if molecule.has(O): return no('')\n return yes('')", ()),
        ("if not molecule.has(O): return yes('')\n return no('')", ()),
        ("if molecule.has(O): return yes('')\n else: return yes('')\n return no('')", ()),
        ("if molecule.has(O) or molecule.has('N'): return yes('')\n return no('')", ()),
        ("if molecule.has(O): return yes('')\n return no('')\nO = 'N'", ()),
    ],
)
def test_a_screen_is_derived_only_from_a_pattern_that_the_rule_needs(body, screen):
    head = "O = 'O'\n@program('T:1', 'x', exact=True, scope='is')\ndef classify(molecule):\n "
    assert Program.from_source(head + body).declaration.screen == screen


def test_a_pattern_may_be_one_of_the_toolkit():
    imported = "from molkind.chem.groups.functional import ORGANYL as CARBON"
    ether = Program.from_source(CALLED.replace('CARBON = "[#6]"', imported), "T:7")
    assert ether.declaration.screen == (f"{ORGANYL}O{ORGANYL}",)
