"""Benzopyrans. One that has lost its benzene ring counts only alone, or while largely unsaturated."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.rings.core_traits import benzene_rings, is_ortho_fused
from molkind.chem.rings.cores import Core
from molkind.chem.rings.families import skeleton

CHROMENE = "[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2"
ISOCHROMENE = "[#6]1~[#8]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2"


def is_a_unit_of_its_own(core: Core) -> bool:
    if benzene_rings(core) or core.isolated:
        return True
    # With a benzene ring on its pyran ring, it is the hydrogenated side of the other isomer.
    beside_benzene = core.molecule.anchors("[#8]1~c2ccccc2~*~*~*~1", "[#8]1~*~c2ccccc2~*~*~1")
    trigonal = core.molecule.anchors("[#6X3]").intersection(core.atoms)
    return is_ortho_fused(core) and len(trigonal) > 4 and beside_benzene.isdisjoint(core.atoms)


@series(exact=True, scope="contains", within=("oxacycle", "organic heteropolycyclic compound"), rows=[
    row("CHEBI:22727", "benzopyran", "benzopyran", "chromene", "isochromene", screen=(CHROMENE, ISOCHROMENE)),
    row("CHEBI:38443", "1-benzopyran", "1-benzopyran", "chromene", screen=CHROMENE),
    row("CHEBI:38444", "2-benzopyran", "2-benzopyran", "isochromene", screen=ISOCHROMENE),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, *skeletons: str) -> Verdict:
    found = skeleton(molecule, noun, *skeletons)
    return found.pick(is_a_unit_of_its_own, "it has no benzene ring and is fused further").decide()
