"""A peptide of three residues."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.charges import is_zwitterion
from molkind.chem.peptides import counted_peptide
from molkind.chem.rings import macrocycles


@program("CHEBI:47923", "tripeptide", exact=True, scope="is", screen=("C(=[O,S])[#7]", "N=CO"))
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge or (is_zwitterion(molecule) and molecule.has("[#7+;!H0]")):
        return no("is an ion or a zwitterion")
    found = counted_peptide(molecule, 3)
    if found and molecule.has("O=C(N[CH]C=O)N[CH]C=O"):
        return no("has a further residue, joined by a urea link", found.atoms)
    for cycle in macrocycles(molecule) if found else ():
        # An enamide, amidine or anilide in the ring belongs to a unit that is not counted.
        if cycle.atoms & molecule.anchors("N[CH]=[CH]", "C(N)=N", "Nc1ccccc1"):
            return no("has a further unit in its ring that is not a plain residue", cycle.atoms)
    return found
