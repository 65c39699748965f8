"""A fully aromatic anthracene, with no further ring fused to it, that bears a carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38993", "anthroic acid", exact=True, scope="contains", within="aromatic carboxylic acid"
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "anthracene", "c1cccc2cc3ccccc3cc12", drawn=True)
        .pick(is_free, "only within a larger ring system")
        .pick(
            lambda core: molecule.anchors("c=*").isdisjoint(core.atoms), "only in a quinonoid form"
        )
        .bearing("carboxy group", "[CX3](=O)[OX2H1]")
        .decide()
    )
