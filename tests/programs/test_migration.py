"""Programs that were stored with format version 1 give their verdicts after they are rewritten."""

import pytest

from molkind.chem.parsing import parse
from molkind.programs.allowlist import violations
from molkind.programs.migration import migrated
from molkind.programs.program import Program, ProgramError
from molkind.programs.runner import Runner

LYSO = "CCCCCCCCCCCCCCCC(=O)OCC(O)CO"
GALACTOSIDE = "CO[C@@H]1O[C@H](CO)[C@H](O)[C@H](O)[C@H]1O"


def stored(imports, body):
    return f'''"""A stored program, with a µ before its imports."""

from molkind.chem import Molecule, Verdict, program
{imports}


@program("OWN:1", "own class", exact=True, scope="contains")
def classify(molecule: Molecule) -> Verdict:
    # A comment that stays.
    return {body}
'''


def verdict(source, smiles):
    declarations = {"OWN:1": Program.from_source(source).declaration}
    outcome = Runner(declarations, lambda term: source).verdicts(parse(smiles))
    assert not outcome.failures
    return outcome.verdicts["OWN:1"]


@pytest.mark.parametrize(
    ("imports", "body", "member", "outsider"),
    [
        pytest.param(
            "from molkind.chem.groups import KETONE, group_verdict",
            'group_verdict(molecule, "ketone group", KETONE)',
            "CC(C)=O",
            "CCC=O",
            id="a module that moved",
        ),
        pytest.param(
            "from molkind.chem.amino_acids import AMINO, alpha_verdict",
            'alpha_verdict(molecule, "amino acid group", AMINO, "C(=O)[OH]")',
            "NCC(=O)O",
            "CC(=O)NCC(=O)O",
            id="a name that changed",
        ),
        pytest.param(
            "from molkind.chem.glycerolipids import glycerolipids, sum_composition",
            'sum_composition(molecule, "16:0")',
            LYSO,
            "C" + LYSO,
            id="one import that is now two",
        ),
        pytest.param(
            "from molkind.chem.fatty import (\n    acid_chains,\n    some_chain as find,\n)",
            'find(acid_chains(molecule), lambda chain: chain.branches, "a branched chain")',
            "CC(C)CCC(=O)O",
            "CCCCCC(=O)O",
            id="a name that is gone, under an alias",
        ),
        pytest.param(
            "from molkind.chem.sugar_verdicts import glycoside_verdict",
            'glycoside_verdict(molecule, "galactose", "D", "beta")',
            GALACTOSIDE,
            GALACTOSIDE.replace("@@", "@"),
            id="a module that is gone",
        ),
        pytest.param(
            "from molkind.chem.glycerolipids import glycerol_with",
            'glycerol_with(molecule, "acyl|ether", "H", "H|phosphate-based")',
            LYSO + "P(=O)(O)OCCN",
            LYSO + "S(=O)(=O)O",
            id="alternatives and substituted heads",
        ),
        pytest.param(
            "from molkind.chem.families import any_ring",
            'any_ring(molecule, "thiazine", 6, "N S").where(lambda core: core.saturated, "µ")'
            '.where(lambda core: core.isolated, "it is fused").decide()',
            "C1CSCCN1",
            "C1=CSCCN1",
            id="a method that was renamed, twice in a line",
        ),
    ],
)
def test_a_rewritten_program_gives_its_verdicts(imports, body, member, outsider):
    source = migrated(stored(imports, body))
    assert not violations(source) and "# A comment that stays." in source
    assert verdict(source, member) and not verdict(source, outsider)


def test_the_words_after_a_noun_stay_after_its_plural():
    body = 'group_verdict(molecule, "hydroxy group| on a ring", "[OH]c")'
    source = migrated(stored("from molkind.chem.groups import group_verdict", body))
    assert "|" not in source
    assert verdict(source, "Oc1ccccc1O").reason == "has two hydroxy groups on a ring"


def test_a_name_that_cannot_be_replaced_is_named():
    with pytest.raises(ProgramError, match=r"no longer has fatty\.never_there"):
        migrated(stored("from molkind.chem.fatty import never_there", "never_there(molecule)"))
