"""A flavylium with a beta-D-glucosyl group on O-5."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid
from molkind.chem.terpenoids.natural_products import holds_sugar


@program(
    "CHEBI:140278",
    "5-hydroxyanthocyanin O-beta-D-glucoside",
    exact=True,
    scope="is",
    within="anthocyanin cation",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        flavonoid(molecule, "flavylium")
        .where(
            lambda core: holds_sugar(molecule, [core.at(5)], "glucose", "beta-D"),
            "no beta-D-glucosyl group on O-5",
        )
        .called("flavylium skeleton with a beta-D-glucosyl group on O-5")
        .decide()
    )
