"""Carnitine, as its betaine, with an acyl group on its hydroxy oxygen."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.fatty import carnitine_acyls
from molkind.chem.lipids.head_groups import charge_fault
from molkind.chem.picking import pick


@program(
    "CHEBI:17387", "O-acylcarnitine", exact=True, scope="is", screen="C(=O)OC(CC(=O)O)C[N+](C)(C)C"
)
def classify(molecule: Molecule) -> Verdict:
    if fault := charge_fault(molecule, "zwitterion"):
        return no(fault)
    return pick(carnitine_acyls(molecule), "acyl group on the oxygen of carnitine")
