"""A compound with an unfused pyrimidine ring that has a double bond, or is a dione such as
barbituric acid.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:39447",
    "pyrimidines",
    exact=True,
    scope="contains",
    within="diazines",
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyrimidine")
        .unfused()
        .pick(lambda core: not core.saturated or len(core.groups("[OX1]")) > 1, "it is saturated")
        .decide()
    )
