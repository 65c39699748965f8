"""A monocyclic or polycyclic aromatic hydrocarbon."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms


@program(
    "CHEBI:33658",
    "arene",
    exact=True,
    scope="is",
    within=("cyclic hydrocarbon", "organic aromatic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    if not molecule.find("c") - molecule.find("*=c1ccccc1"):
        return no("has no aromatic ring")
    return yes("is an aromatic hydrocarbon", ring_atoms(molecule))
