"""Has an alcoholic or phenolic hydroxy group as well as one carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ALCOHOL, AROMATIC_HYDROXY, group_verdict


@program(
    "CHEBI:35868",
    "hydroxy monocarboxylic acid",
    exact=True,
    scope="is",
    within=("hydroxy carboxylic acid", "monocarboxylic acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "alcoholic or phenolic hydroxy group",
        ALCOHOL,
        AROMATIC_HYDROXY,
        where="as well as one carboxy group",
    )
