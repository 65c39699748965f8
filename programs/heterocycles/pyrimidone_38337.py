"""A compound with an unfused pyrimidine ring that has a double bond, or is a dione such as
barbituric acid and an oxo group.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38337",
    "pyrimidone",
    exact=True,
    scope="contains",
    within="pyrimidines",
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]~[#6]~1.[OX1;$(O=*)]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyrimidine")
        .unfused()
        .where(lambda core: not core.saturated or len(core.groups("[OX1]")) > 1, "it is saturated")
        .bearing("oxo group", "[OX1;$(O=*)]")
        .decide()
    )
