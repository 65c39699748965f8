"""An S-beta-D-glucosyl thiohydroximic acid whose N-hydroxy group is free."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycosyl_groups


@program(
    "CHEBI:136442",
    "desulfoglucosinolic acid",
    exact=True,
    scope="contains",
    within=("N-hydroxyimidothioate", "D-thioglucoside"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycosyl_groups(molecule),
        "beta-D-glucosyl group on the sulfur of a thiohydroximic acid with a free N-hydroxy group",
        lambda sugar: (
            sugar.bears("[SX2]C([#6])=N[OX2H]", 1)
            and (sugar.anomer, sugar.series, sugar.name) == ("beta", "D", "glucose")
        ),
    )
