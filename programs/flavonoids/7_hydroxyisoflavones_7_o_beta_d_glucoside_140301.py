"""An isoflavone with a beta-D-glucosyl group on O-7."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid
from molkind.chem.terpenoids.natural_products import holds_sugar


@program(
    "CHEBI:140301",
    "7-hydroxyisoflavones 7-O-beta-D-glucoside",
    exact=True,
    scope="contains",
    within="glycosyloxyisoflavone",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        flavonoid(molecule, "isoflavone")
        .where(
            lambda core: holds_sugar(molecule, [core.at(7)], "glucose", "beta-D"),
            "no beta-D-glucosyl group on O-7",
        )
        .called("isoflavone skeleton with a beta-D-glucosyl group on O-7")
        .decide()
    )
