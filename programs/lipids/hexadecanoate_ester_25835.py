"""An ester with a hexadecanoyl group on the oxygen of an alcohol or phenol."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import ester_acyls, some_chain


@program(
    "CHEBI:25835",
    "hexadecanoate ester",
    exact=True,
    scope="contains",
    within="fatty acid ester",
    screen="OC(=O)[CH2][CH2][CH2][CH2][CH2][CH2][CH2][CH2][CH2][CH2][CH2][CH2][CH2][CH2][CH3]",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        ester_acyls(molecule),
        lambda chain: chain.fits("16:0"),
        "a hexadecanoyl group on the oxygen of an alcohol or phenol",
    )
