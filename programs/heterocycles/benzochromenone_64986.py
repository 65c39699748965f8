"""A compound with an at least partly aromatic, unfused benzochromene skeleton that has an oxo
group.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring, skeleton


@program(
    "CHEBI:64986",
    "benzochromenone",
    exact=True,
    scope="contains",
    within="benzochromene",
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "chromene")
        .fused_to(ring(molecule, "benzene"), name="benzochromene")
        .partly_aromatic()
        .unfused()
        .bearing("oxo group", "[OX1;$(O=*)]")
        .decide()
    )
