"""Has a dicarboxylic acid unit, free or esterified."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.acids import ACYCLIC_ESTER, parent_acids
from molkind.chem.groups.functional import CARBOXY, count_verdict


@program(
    "CHEBI:131927",
    "dicarboxylic acids and O-substituted derivatives",
    exact=True,
    scope="contains",
    within="carbonyl compound",
    screen="O=[#6][#8].O=[#6][#8]",
)
def classify(molecule: Molecule) -> Verdict:
    if free := count_verdict(molecule, 2, "carboxy group", CARBOXY):
        return free
    for carbons in parent_acids(molecule, ACYCLIC_ESTER):
        if len(carbons) == 2:
            return yes("has a dicarboxylic acid unit, free or esterified", carbons)
    return no("has no dicarboxylic acid unit, free or esterified")
