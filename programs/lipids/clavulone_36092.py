"""Suggested by an esterified prostanoid with a cyclopentenone that bears oxygen on C-12."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.prostanoids import prostanoids

HYDROXYCYCLOPENTENONE = "C~C1C(=O)C~CC1(O)C~C"


@program("CHEBI:36092", "clavulone", exact=False, scope="is", screen=HYDROXYCYCLOPENTENONE)
def classify(molecule: Molecule) -> Verdict:
    ring = molecule.find(HYDROXYCYCLOPENTENONE)
    if ring and any(unit.chain.has(1, "C(=O)O[CH3]") for unit in prostanoids(molecule)):
        return yes("is a prostanoid methyl ester with a 9-oxo ring and oxygen on C-12", ring)
    return no("is not a prostanoid methyl ester with a 9-oxo ring and oxygen on C-12")
