"""A compound with one atom as the only common member of two rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import spiro_rings
from molkind.chem.wording import counted


@program(
    "CHEBI:33599", "spiro compound", exact=True, scope="contains", within="polycyclic compound"
)
def classify(molecule: Molecule) -> Verdict:
    if pairs := spiro_rings(molecule):
        atoms = {atom for one, other in pairs for atom in one & other}
        return yes(f"has {counted(len(atoms), 'spiro atom')}", atoms)
    return no("has no two rings whose only common member is one atom")
