"""A compound with an unfused, aromatic pyrimidine ring that has a double bond, or is a dione such
as barbituric acid and an amino group.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38338",
    "aminopyrimidine",
    exact=True,
    scope="contains",
    within=("pyrimidines", "aromatic amine"),
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]~[#6]~1.[NX3;!$(N[#6]=[O,S]);!$(N~[!#6])]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyrimidine")
        .unfused()
        .where(lambda core: not core.saturated or len(core.groups("[OX1]")) > 1, "it is saturated")
        .aromatic()
        .bearing("amino group", "[NX3;!$(N[#6]=[O,S]);!$(N~[!#6])]")
        .decide()
    )
