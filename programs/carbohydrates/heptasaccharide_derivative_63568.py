"""A modified or substituted glycan of seven residues."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import modified_glycans
from molkind.chem.picking import pick


@program(
    "CHEBI:63568",
    "heptasaccharide derivative",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=("[CX4]([OX2])C~[O,N]", "[OX2,SX2]1C~C~C~C1", "[OX2,SX2]1C~C~C~C~C1"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        modified_glycans(molecule),
        "modified glycan of exactly seven residues",
        lambda glycan: glycan.size == 7,
    )
