"""A peptide of three residues, with no aminobenzoic acid as a fourth, nor an anilide or hydroxy acid
in its ring."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.peptides.residues import counted_peptide
from molkind.chem.rings.systems import macrocycles

AMINOBENZOIC_LINKS = tuple(f"C(=O)Nc{'c' * between}cC(=O)[N,O]" for between in range(3))


@program("CHEBI:47923", "tripeptide", exact=True, scope="is", within="oligopeptide")
def classify(molecule: Molecule) -> Verdict:
    found = counted_peptide(molecule, 3)
    if found and molecule.anchors(*AMINOBENZOIC_LINKS).intersection(found.atoms):
        return no("has an aminobenzoic acid as a fourth residue", found.atoms)
    for cycle in macrocycles(molecule) if found else ():
        if cycle.atoms & molecule.anchors("Nc1ccccc1", "O(@C=O)@C@C=O"):
            return no("has a further unit in its ring that is not a plain residue", cycle.atoms)
    return found
