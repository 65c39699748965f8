"""A steroid of the bile acid family: a cholane, or a steroid acid with a longer side chain."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:36078", "cholanoid", exact=False, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if steroid.modification or steroid.methyl_sites != (10, 13):
            continue
        lactone = molecule.find("[#6;R]=O") & steroid.side_chain
        acid = any(steroid.has_atom("[C;!R](=O)[O,N]", locant) for locant in (23, 24, 26))
        if acid or (steroid.name == "cholane" and not lactone):
            return yes("has the skeleton of a bile acid", steroid.atoms)
    return no("has neither a cholane skeleton nor an acid group at the end of its side chain")
