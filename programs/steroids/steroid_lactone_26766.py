"""A steroid with a lactone ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:26766", "steroid lactone", exact=True, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    if not steroids(molecule):
        return no("has no steroid skeleton")
    atoms = molecule.find("[#6;R](=O)@[#8;R][#6;!$(*=O)]")
    return yes("is a steroid with a lactone ring", atoms) if atoms else no("has no lactone ring")
