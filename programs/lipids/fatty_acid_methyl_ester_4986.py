"""The methyl ester of a fatty acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import fatty_acyls, is_fatty
from molkind.chem.picking import pick


@program(
    "CHEBI:4986",
    "fatty acid methyl ester",
    exact=True,
    scope="contains",
    within="fatty acid ester",
    screen="C(=O)O[CH3]",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        fatty_acyls(molecule, "[OX2][CH3]"), "fatty acyl group on a methoxy group", is_fatty
    )
