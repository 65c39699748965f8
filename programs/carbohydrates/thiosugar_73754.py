"""A sugar, not a branched polyol, in which sulfur stands for a hydroxy group or the ring oxygen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues


@program(
    "CHEBI:73754",
    "thiosugar",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen="[CX4][#16]",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        carbohydrate_residues(molecule),
        "sugar with sulfur in place of an oxygen",
        lambda sugar: (
            any(molecule.symbols[atom] == "S" for atom in sugar.atoms)
            and not (sugar.kind == "alditol" and sugar.branches)
        ),
    )
