"""A compound with a tetralin skeleton that has nothing but an epoxide fused on."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import has_no_carbocycle_fused
from molkind.chem.rings.families import skeleton

TETRALIN = "C1CCCc2ccccc12"


@program(
    "CHEBI:36786",
    "tetralins",
    exact=True,
    scope="contains",
    within="benzenoid aromatic compound",
    screen=TETRALIN,
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "tetralin", TETRALIN, drawn=True)
        .pick(
            lambda core: (
                core.isolated or (has_no_carbocycle_fused(core) and core.bears("[OX2;r3]"))
            ),
            "only within a larger ring system",
        )
        .decide()
    )
