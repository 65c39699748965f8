"""A compound with a carbinol carbon on a benzene ring, outside any small ring fused to that ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.cores import Core
from molkind.chem.rings.families import benzene
from molkind.chem.rings.systems import small_rings


@program(
    "CHEBI:22743",
    "benzyl alcohols",
    exact=True,
    scope="contains",
    within="aromatic alcohol",
    screen="[OH][CX4]c1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    def is_benzylic(core: Core) -> bool:
        fused = [
            one
            for one in small_rings(molecule)
            if 1 < len(one.atoms.intersection(core.atoms)) < one.size
        ]
        if any(one.atoms <= molecule.find("c1ccccc1") and not one.heteroatoms for one in fused):
            return False
        return any(
            all(carbon not in one.atoms for one in fused) for carbon in core.groups("[CX4][OH]")
        )

    return (
        benzene(molecule)
        .bearing("carbinol carbon", "[CX4][OH]")
        .pick(is_benzylic, "only within a larger ring system")
        .decide()
    )
