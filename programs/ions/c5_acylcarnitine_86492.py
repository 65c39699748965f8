"""An O-acylcarnitine with an acyl group of 5 carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import carnitine_acyls, some_chain


@program("CHEBI:86492", "C5-acylcarnitine", exact=True, scope="is", within="O-acylcarnitine")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        carnitine_acyls(molecule),
        lambda chain: chain.carbons == molecule.elements["C"] - 7 == 5,
        "an acyl group of 5 carbons",
    )
