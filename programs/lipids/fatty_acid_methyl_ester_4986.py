"""The methyl ester of a fatty acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import fatty_acyls, is_fatty, some_chain


@program(
    "CHEBI:4986",
    "fatty acid methyl ester",
    exact=True,
    scope="contains",
    within="fatty acid ester",
    screen="C(=O)O[CH3]",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        fatty_acyls(molecule, "[OX2][CH3]"), is_fatty, "a fatty acyl group on a methoxy group"
    )
