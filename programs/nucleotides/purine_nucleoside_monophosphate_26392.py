"""A purine nucleoside with one acyclic monophosphate, in its acid form."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.nucleotides.kinds import monophosphates
from molkind.chem.picking import pick


@program(
    "CHEBI:26392",
    "purine nucleoside monophosphate",
    exact=True,
    scope="is",
    within="nucleoside phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("P[O-]") and molecule.has("[#7+;!H0]"):
        return no("is a zwitterion, with its phosphate ionised")
    return pick(
        monophosphates(molecule),
        "lone purine nucleoside with a single monophosphate",
        lambda unit: unit.family == "purine",
    )
