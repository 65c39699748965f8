"""The tetra-anion of a thioester of coenzyme A with a fatty acyl chain whose C-11 and C-12 are
joined by a single bond.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program(
    "CHEBI:84948",
    "11,12-saturated fatty acyl-CoA(4-)",
    exact=True,
    scope="is",
    within="fatty acyl-CoA(4-)",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: (
            chain.length >= 12 and all(bond.position != 11 for bond in chain.multiple_bonds)
        ),
        "a fatty acyl chain whose C-11 and C-12 are joined by a single bond",
    )
