"""A compound with an unfused pyridine ring that has two double bonds and a saturated carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:50075",
    "dihydropyridine",
    exact=True,
    scope="contains",
    within="pyridines",
    screen="N1~C~C~C~C~C~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyridine")
        .unfused()
        .double_bonds(2)
        .pick(
            lambda core: molecule.find("[CX4]").intersection(core.atoms),
            "it is quinoid, with no saturated carbon",
        )
        .called("dihydropyridine ring")
        .decide()
    )
