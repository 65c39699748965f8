"""Benzene substituted by one or more alkyl groups."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms


@program(
    "CHEBI:38976",
    "alkylbenzene",
    exact=True,
    scope="is",
    within=("monocyclic arene", "benzenoid aromatic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has("c1ccccc1[CX4]"):
        return no("has no alkyl group on a benzene ring")
    if molecule.has("C=,#C"):
        return no("has an unsaturated side chain")
    return yes("is benzene with only alkyl groups on it", ring_atoms(molecule))
