"""A bare, saturated steroid skeleton, from which others are named."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:35508", "steroid fundamental parent", exact=False, scope="is", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    if not steroids(molecule):
        return no("has no steroid skeleton")
    if molecule.has("*=,#,:*"):
        return no("is unsaturated")
    # Spirostan, cardanolide and the like keep the oxygen of their side-chain rings.
    if molecule.has("[!#6;!R]"):
        return no("has groups on its skeleton")
    return yes("is a saturated steroid skeleton that bears no group", molecule.atoms)
