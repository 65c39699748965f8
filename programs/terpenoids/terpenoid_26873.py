"""An isoprenoid that is neither a plain hydrocarbon nor an anion."""

from molkind.chem import Molecule, Verdict, no, program


@program("CHEBI:26873", "terpenoid", exact=False, scope="contains", within="isoprenoid")
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has("[!#6;!#1]"):
        return no("is a hydrocarbon, so a terpene rather than a terpenoid")
    if molecule.charge < 0:
        return no("is an anion, which has classes of its own")
    return molecule.verdict("isoprenoid")
