"""An unsubstituted hydrocarbon of three or more benzene rings fused in a straight row."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:35297", "acene", exact=True, scope="is", within="ortho-fused polycyclic arene")
def classify(molecule: Molecule) -> Verdict:
    row = molecule.find("c1ccc2cc3ccccc3cc2c1")
    if not row:
        return no("has no straight row of three benzene rings")
    if others := molecule.anchors("[!#1]") - row:
        return no("has atoms outside its straight row of benzene rings", others)
    if bends := molecule.find("[#6X3;x3]~[#6X3;x3]~[#6X3;x3]", "c-!@c"):
        return no("has rings joined other than by rectilinear fusion", bends)
    if molecule.charge:
        return no("is an ion")
    return yes("consists of benzene rings fused in a straight row", row)
