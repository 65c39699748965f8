"""An oligosaccharide with a glucosamine residue, N-substituted or not."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import modified_glycans


@program(
    "CHEBI:22485",
    "glucosamine oligosaccharide",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=("[CX4]([OX2])C~[O,N]", "[OX2,SX2]1C~C~C~C1", "[OX2,SX2]1C~C~C~C~C1"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        modified_glycans(molecule),
        "oligosaccharide with a glucosamine residue",
        lambda glycan: any(sugar.name == "glucosamine" for sugar in glycan.residues),
    )
