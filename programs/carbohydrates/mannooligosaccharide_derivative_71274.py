"""A modified oligosaccharide built on linked mannose residues, which are at least half of it."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import modified_glycans


@program(
    "CHEBI:71274",
    "mannooligosaccharide derivative",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=("[CX4]([OX2])C~[O,N]", "[OX2,SX2]1C~C~C~C1", "[OX2,SX2]1C~C~C~C~C1"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        modified_glycans(molecule),
        "modified oligosaccharide that is at least half mannose",
        lambda glycan: (
            2 * sum(sugar.name == "mannose" for sugar in glycan.residues) >= max(glycan.size, 4)
        ),
    )
