"""A compound in which atoms are joined into a ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms, ring_systems
from molkind.chem.wording import counted


@program("CHEBI:33595", "cyclic compound", exact=True, scope="contains")
def classify(molecule: Molecule) -> Verdict:
    systems = ring_systems(molecule)
    if not systems:
        return no("has no ring")
    rings = counted(sum(system.count for system in systems), "ring")
    return yes(f"has {rings}", ring_atoms(molecule))
