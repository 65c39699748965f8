"""A 3-oxidoflavylium with hydrogen at C-4."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:138177",
    "4-unsubstituted 3-hydroxyanthocyanidin betaine",
    exact=True,
    scope="is",
    within="3-hydroxyanthocyanidin betaine",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        flavonoid(molecule, "flavylium")
        .pick(lambda core: not core.substituents(4), "C-4 is substituted")
        .called("3-oxidoflavylium skeleton with hydrogen at C-4")
        .decide()
    )
