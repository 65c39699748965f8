"""An annulene that is aromatic."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms


@program(
    "CHEBI:33842",
    "aromatic annulene",
    exact=True,
    scope="is",
    within=("annulene", "monocyclic arene"),
)
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has("c"):
        return no("is not aromatic")
    return yes("is an aromatic annulene", ring_atoms(molecule))
