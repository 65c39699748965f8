"""A hydrocarbon whose skeleton is built of isoprene units."""

from molkind.chem import Molecule, Verdict, no, program


@program("CHEBI:35186", "terpene", exact=False, scope="is", within="isoprenoid")
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[!#6;!#1]"):
        return no("is not a hydrocarbon")
    if molecule.has("c1ccccc1") and not molecule.has("C(~[#6])(~[#6])~[#6]"):
        return no("is an alkylbenzene with no branch outside its ring")
    if molecule.elements["C"] % 5:
        return no("does not have a multiple of five carbons")
    return molecule.verdict("isoprenoid")
