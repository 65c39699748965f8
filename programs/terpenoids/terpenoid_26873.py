"""An isoprenoid that is not a plain hydrocarbon."""

from molkind.chem import Molecule, Verdict, no, program


@program("CHEBI:26873", "terpenoid", exact=False, scope="contains", within="isoprenoid")
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has("[!#6;!#1]"):
        return no("is a hydrocarbon, so a terpene rather than a terpenoid")
    return molecule.verdict("isoprenoid")
