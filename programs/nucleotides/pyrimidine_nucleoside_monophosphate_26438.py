"""A pyrimidine nucleoside whose sugar bears one acyclic monophosphate, which leads to no second
nucleoside.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.kinds import monophosphates
from molkind.chem.picking import pick


@program(
    "CHEBI:26438",
    "pyrimidine nucleoside monophosphate",
    exact=True,
    scope="is",
    within="nucleoside phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        monophosphates(molecule),
        "lone pyrimidine nucleoside with a single monophosphate",
        lambda unit: unit.family == "pyrimidine",
    )
