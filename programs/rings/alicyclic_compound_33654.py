"""A carbocyclic compound with no aromatic system."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings import ring_atoms


@program(
    "CHEBI:33654", "alicyclic compound", exact=True, scope="contains", within="carbocyclic compound"
)
def classify(molecule: Molecule) -> Verdict:
    if aromatic := molecule.find("a"):
        return no("has an aromatic ring", aromatic)
    return yes("has a carbocyclic ring and no aromatic one", ring_atoms(molecule))
