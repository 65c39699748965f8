"""A flavonoid with a further ring fused to its 2-arylbenzopyran skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid
from molkind.chem.rings.systems import small_rings


@program("CHEBI:71037", "extended flavonoid", exact=True, scope="contains", within="flavonoid")
def classify(molecule: Molecule) -> Verdict:
    return (
        flavonoid(molecule, "flavonoid")
        .pick(
            lambda core: any(
                0 < len(one.atoms.difference(core.atoms)) < one.size - 1
                for one in small_rings(molecule)
            ),
            "no further ring is fused to it",
        )
        .called("flavonoid skeleton with a further ring fused to it")
        .decide()
    )
