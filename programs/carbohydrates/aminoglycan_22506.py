"""A polysaccharide of more than ten residues, some of them amino sugars."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import modified_glycans


@program(
    "CHEBI:22506",
    "aminoglycan",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=("[CX4]([OX2])C~[O,N]", "[OX2,SX2]1C~C~C~C1", "[OX2,SX2]1C~C~C~C~C1"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        modified_glycans(molecule),
        "glycan of more than ten residues with an amino sugar",
        lambda glycan: glycan.size > 10 and any(sugar.amino for sugar in glycan.residues),
    )
