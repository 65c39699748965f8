"""An amino sugar with a phosphate ester; not a nucleotide-sugar."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import sugar_phosphates


@program(
    "CHEBI:22529",
    "amino sugar phosphate",
    exact=True,
    scope="is",
    within=("phospho sugar", "amino sugar"),
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.verdict("nucleotide-sugar"):
        return no("is a nucleotide-sugar")
    return pick(sugar_phosphates(molecule), "phosphorylated amino sugar", lambda sugar: sugar.amino)
