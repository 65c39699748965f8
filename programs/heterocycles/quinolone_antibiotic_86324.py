"""A compound with a 4-quinolone-3-carboxylic acid unit."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:86324",
    "quinolone antibiotic",
    exact=False,
    scope="contains",
    screen="n1cc(C(=O)[OH,O-])c(=O)c2aaaac12",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "4-quinolone-3-carboxylic acid unit", "n1cc(C(=O)[OH,O-])c(=O)c2aaaac12"
    )
