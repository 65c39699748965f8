"""Suggested by all-trans-retinol, its esters, aldehyde and acid, or their 3,4-didehydro forms."""

from molkind.chem import Molecule, Verdict, no, program, yes

RING = "[CH3]C1([CH3])[CH2][CD2]~[CD2]C([CH3])=C1"
CHAIN = "/[CH]=[CH]/C([CH3])=[CH]/[CH]=[CH]/C([CH3])=[CH]/"
VITAMERS = tuple(RING + CHAIN + end for end in ("[CD2]~[OD1]", "C(=O)[OH]", "[CH2]OC(=O)C"))


@program("CHEBI:12777", "vitamin A", exact=False, scope="is", within="retinoid")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(*VITAMERS):
        return yes(
            "is all-trans-retinol or its ester, aldehyde or acid, or a didehydro form of one", atoms
        )
    return no("is not all-trans-retinol or its ester, aldehyde or acid")
