"""The amide of a bile acid with taurine."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroid_groups


@program(
    "CHEBI:23219",
    "bile acid taurine conjugate",
    exact=True,
    scope="contains",
    within="bile acid conjugate",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = steroid_groups(molecule, "[NH][CH2][CH2]S(=O)(=O)[OD1]", 23, 24, 26)
    if not atoms:
        return no("has no taurine on the acid group of its side chain")
    return yes("is the amide of a bile acid with taurine", atoms)
