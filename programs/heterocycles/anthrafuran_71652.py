"""A four-ring system of a furan ortho-fused to an anthracene, with hydro and oxo forms."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton

FUSIONS = (
    "C1CCC2CC3CC4OCCC4CC3CC2C1",  # anthra[2,3-b]furan
    "C1CCC2CC3CC4COCC4CC3CC2C1",  # anthra[2,3-c]furan
    "C1CCC2CC3C4OCCC4CCC3CC2C1",  # anthra[1,2-b]furan
    "C1CCC2CC3C4CCOC4CCC3CC2C1",  # anthra[2,1-b]furan
    "C1CCC2CC3C4COCC4CCC3CC2C1",  # anthra[1,2-c]furan
)


@program(
    "CHEBI:71652",
    "anthrafuran",
    exact=True,
    scope="contains",
    within="organic heterotetracyclic compound",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "anthrafuran", *FUSIONS).unfused().partly_aromatic().decide()
