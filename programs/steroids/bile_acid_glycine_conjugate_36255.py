"""The amide of a bile acid with glycine."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroid_groups


@program(
    "CHEBI:36255",
    "bile acid glycine conjugate",
    exact=True,
    scope="contains",
    within="bile acid conjugate",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = steroid_groups(molecule, "N[CH2]C(=O)[OD1]", 23, 24, 26)
    if not atoms:
        return no("has no glycine on the acid group of its side chain")
    return yes("is the amide of a bile acid with glycine", atoms)
