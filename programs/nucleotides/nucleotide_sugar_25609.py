"""A nucleotide whose phosphate bears an aldose, a ketose or a sugar acid with a potential
carbonyl group.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotide_sugars
from molkind.chem.picking import pick


@program(
    "CHEBI:25609", "nucleotide-sugar", exact=True, scope="is", within="nucleotide-carbohydrate"
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotide_sugars(molecule),
        "nucleotide joined to a sugar",
        lambda bound: bound.sugar.centre,
    )
