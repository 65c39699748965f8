"""An acyl-CoA(4-) whose acyl group starts as (2E)-R-CH2-CH=CH-CO-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import acyl_coas
from molkind.chem.picking import pick


@program(
    "CHEBI:85097",
    "4-saturated trans-2-enoyl-CoA(4-)",
    exact=True,
    scope="is",
    within="2,3-trans-enoyl CoA(4-)",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        acyl_coas(molecule),
        "unsubstituted trans-2-enoyl unit followed by a CH2 or CH3 group at C-4",
        lambda coa: coa.acyl.has(1, "C(=O)(S)[CH]=[CH][CX4;H2,H3]") and coa.acyl.geometry(2) == "E",
    )
