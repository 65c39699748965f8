"""A compound with a furan ring fused to a naphthalene skeleton, at any level of hydrogenation."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.cores import Core
from molkind.chem.rings.families import skeleton
from molkind.chem.terpenoids.steroids import steroids

FUSIONS = (
    "C1CCC2CC3OCCC3CC2C1",  # [2,3-b]
    "C1CCC2CC3COCC3CC2C1",  # [2,3-c]
    "C1CCC2C(C1)CCC1CCOC21",  # [1,2-b]
    "C1CCC2C(C1)CCC1COCC21",  # [1,2-c]
    "C1CCC2C(C1)CCC1OCCC21",  # [2,1-b]
    "C1CC2CCCC3OCC(C1)C23",  # [1,8-bc]
    "C1CCC23COCC2CCCC3C1",  # [1,8a-c]
    "C1CCC23OCCC2CCCC3C1",  # [8a,1-b]
    "C1CCC23CCOC2CCCC3C1",  # [1,8a-b]
)
MORPHINAN = "c1ccc2c(c1)CC1NCCC23C~C~C~C~C13"


@program(
    "CHEBI:39270",
    "naphthofuran",
    exact=True,
    scope="contains",
    within="oxacycle",
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    def is_own_skeleton(core: Core) -> bool:
        larger = molecule.find(MORPHINAN).union(*(one.nucleus for one in steroids(molecule)))
        return larger.isdisjoint(core.atoms)

    return (
        skeleton(molecule, "naphthofuran", *FUSIONS)
        .pick(is_own_skeleton, "only as part of a steroid or a morphinan")
        .decide()
    )
