"""A fatty acyl-CoA(4-) with a hydroxy group at C-2. Lactic acid is no fatty acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import acyl_coas
from molkind.chem.picking import pick


@program(
    "CHEBI:157766",
    "2-hydroxy-fatty acyl-CoA(4-)",
    exact=True,
    scope="is",
    within="fatty acyl-CoA(4-)",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        acyl_coas(molecule),
        "2-hydroxy fatty acyl group of four or more carbons on coenzyme A",
        lambda coa: coa.acyl.carbons > 3 and 2 in coa.acyl.positions("hydroxy"),
    )
