"""A compound with an ether oxygen in a system of three or more rings, or with four ether oxygens
in rings, two of them in one non-aromatic system.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import ETHER
from molkind.chem.rings.fusion import polycycles
from molkind.chem.rings.systems import ring_atoms
from molkind.chem.wording import counted


@program(
    "CHEBI:36468",
    "polycyclic ether",
    exact=True,
    scope="contains",
    within=("cyclic ether", "organic heteropolycyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    oxygens = molecule.anchors(ETHER) & ring_atoms(molecule)
    for system in polycycles(molecule):
        inside = oxygens & system.atoms
        if inside and system.count > 2:
            return yes(
                f"has {counted(len(inside), 'ether oxygen')} in a system of {counted(system.count, 'ring')}",
                system.atoms,
            )
        if len(inside) > 1 and len(oxygens) > 3 and not system.atoms & molecule.find("a"):
            return yes(
                f"has {counted(len(oxygens), 'ether oxygen')} in rings, some of them joined",
                oxygens,
            )
    return no("has no ether oxygen in a system of three or more rings")
