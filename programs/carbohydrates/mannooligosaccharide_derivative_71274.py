"""A modified oligosaccharide built on linked mannose residues, which are at least half of it."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import modified_glycans
from molkind.chem.sugars.residues import MAY_BE_SUGAR


@program(
    "CHEBI:71274",
    "mannooligosaccharide derivative",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=MAY_BE_SUGAR,
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        modified_glycans(molecule),
        "modified oligosaccharide that is at least half mannose",
        lambda glycan: (
            2 * sum(sugar.name == "mannose" for sugar in glycan.residues) >= max(glycan.size, 4)
        ),
    )
