"""A carbohydrate derivative that holds an indole, an indoline or an oxindole; not a nucleoside."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.nucleotides.nucleosides import nucleosides
from molkind.chem.picking import pick
from molkind.chem.sugars.analogues import carbohydrate_parts


@program(
    "CHEBI:24821",
    "indolyl carbohydrate",
    exact=True,
    scope="contains",
    within=("indoles", "carbohydrate derivative"),
)
def classify(molecule: Molecule) -> Verdict:
    if nucleosides(molecule):
        return no("is a nucleoside or a nucleotide")
    return pick(carbohydrate_parts(molecule), "sugar residue beside an indole ring system")
