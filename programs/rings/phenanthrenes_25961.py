"""A compound with a phenanthrene skeleton that keeps two benzene rings, in an ortho-fused system
with no other carbon ring.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import benzene_rings, is_ortho_fused
from molkind.chem.rings.cores import Core
from molkind.chem.rings.families import skeleton
from molkind.chem.rings.systems import system_of


@program(
    "CHEBI:25961",
    "phenanthrenes",
    exact=True,
    scope="contains",
    within="benzenoid aromatic compound",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    def has_all_carbocycles(core: Core) -> bool:
        system = system_of(molecule, core.atoms)
        return system is not None and all(
            one.heteroatoms or one.atoms.issubset(core.atoms) for one in system.rings
        )

    return (
        skeleton(molecule, "phenanthrene")
        .pick(lambda core: benzene_rings(core) > 1, "fewer than two of its rings are benzene rings")
        .pick(is_ortho_fused, "only within a bridged or peri-fused system")
        .pick(has_all_carbocycles, "only within a larger system of carbon rings")
        .decide()
    )
