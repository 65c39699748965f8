"""Carnitine, as its betaine, with an acyl group on its hydroxy oxygen."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.fatty import carnitine_acyls, some_chain
from molkind.chem.lipids.head_groups import charge_fault


@program(
    "CHEBI:17387", "O-acylcarnitine", exact=True, scope="is", screen="C(=O)OC(CC(=O)O)C[N+](C)(C)C"
)
def classify(molecule: Molecule) -> Verdict:
    if fault := charge_fault(molecule, "zwitterion"):
        return no(fault)
    return some_chain(
        carnitine_acyls(molecule), lambda chain: True, "an acyl group on the oxygen of carnitine"
    )
