"""A nucleotide-sugar whose base is a pyrimidine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotide_sugars
from molkind.chem.picking import pick


@program(
    "CHEBI:61109", "pyrimidine nucleotide-sugar", exact=True, scope="is", within="nucleotide-sugar"
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotide_sugars(molecule),
        "pyrimidine nucleotide joined to a sugar",
        lambda bound: bound.nucleoside.family == "pyrimidine",
    )
