"""The monoanion of a plain ribonucleoside whose ionised phosphate bridges O-2' and O-3'."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.charges import charge_in_words
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick

# From C-1' of a ribose that bears nothing but its base and the cyclic phosphate.
RIBOSE = "[CH]1O[CH]([CH2][OH])[CH]2OP(=O)([O-])O[CH]21"


@program(
    "CHEBI:66954",
    "2',3'-cyclic nucleotide(1-)",
    exact=True,
    scope="is",
    within="organophosphate oxoanion",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge != -1:
        return no(f"has {charge_in_words(molecule.charge)}, not 1-")
    plain = molecule.anchors(RIBOSE)
    return pick(
        nucleotides(molecule),
        "plain beta-D-ribonucleoside whose ionised phosphate bridges 2' and 3'",
        lambda unit: unit.natural_sugar and unit.sugar.carbons[0] in plain,
    )
