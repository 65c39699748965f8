"""A 3',5'-cyclic nucleotide with sulfur on its phosphorus."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:85287",
    "nucleoside 3',5'-cyclic phosphorothioate",
    exact=True,
    scope="is",
    within="organooxygen compound",
    screen="OP~S",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "phosphorothioate that bridges 3' and 5'",
        lambda unit: unit.cyclic == (3, 5) and unit.sugar.bears("OP~S", 5),
    )
