"""A derivative of threonine with the L configuration; not one of L-allothreonine."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:84189",
    "L-threonine derivative",
    exact=True,
    scope="contains",
    within="threonine derivative",
)
def classify(molecule: Molecule) -> Verdict:
    found = derivative_verdict(molecule, "threonine", series="L")
    if not found:
        return found
    if molecule.find("C[C@H](O)[C@H]([#7])[CX3]").issuperset(found.atoms):
        return no("has the skeleton of L-allothreonine, the epimer at C-3", found.atoms)
    if molecule.anchors("C1[#7][#6](=O)[#6][#7][#6]1=O").intersection(found.atoms):
        return no("has threonine only as a residue of a cyclic dipeptide", found.atoms)
    return found
