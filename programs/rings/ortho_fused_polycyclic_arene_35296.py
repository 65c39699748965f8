"""A hydrocarbon with an ortho-fused ring system in which two or more rings are aromatic."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import ortho_fused_systems
from molkind.chem.rings.systems import belts


@program(
    "CHEBI:35296",
    "ortho-fused polycyclic arene",
    exact=True,
    scope="is",
    within=("polycyclic arene", "ortho-fused polycyclic hydrocarbon"),
)
def classify(molecule: Molecule) -> Verdict:
    if closed := belts(molecule):
        return no(
            "has fused rings that close a further, large ring",
            [atom for belt in closed for atom in belt.atoms],
        )
    aromatic = molecule.find("c")
    atoms = [
        atom
        for system in ortho_fused_systems(molecule)
        if sum(one.atoms <= aromatic for one in system.rings) > 1
        for atom in system.atoms
    ]
    if atoms:
        return yes("is a hydrocarbon with aromatic rings that are fused only side to side", atoms)
    return no("has fewer than two aromatic rings in its ortho-fused ring system")
