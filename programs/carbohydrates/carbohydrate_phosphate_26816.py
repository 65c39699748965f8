"""A carbohydrate with a phosphate ester; not its ion."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.elements import METALS
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues, is_ion


@program(
    "CHEBI:26816",
    "carbohydrate phosphate",
    exact=True,
    scope="is",
    within=("organooxygen compound", "organic phosphate", "phosphoric ester"),
    screen="COP",
)
def classify(molecule: Molecule) -> Verdict:
    if is_ion(molecule) or (molecule.charge and METALS.intersection(molecule.elements)):
        return no("is an ion, which ChEBI classes apart from the neutral acid")
    esters = molecule.anchors("O[P;!$(P[#6])]=[O,S]")
    return pick(
        carbohydrate_residues(molecule),
        "sugar with a phosphate ester",
        lambda sugar: esters & sugar.atoms,
    )
