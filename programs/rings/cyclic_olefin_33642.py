"""An alicyclic hydrocarbon with any number of double bonds."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms


@program(
    "CHEBI:33642",
    "cyclic olefin",
    exact=True,
    scope="is",
    within=("alicyclic compound", "cyclic hydrocarbon"),
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[!#6;!#1]"):
        return no("has atoms other than carbon and hydrogen")
    if not molecule.has("C=C"):
        return no("has no carbon-carbon double bond")
    return yes("is an alicyclic hydrocarbon with a double bond", ring_atoms(molecule))
