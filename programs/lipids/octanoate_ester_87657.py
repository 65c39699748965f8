"""An ester with an octanoyl group on the oxygen of an alcohol or phenol."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import ester_acyls, some_chain


@program(
    "CHEBI:87657",
    "octanoate ester",
    exact=True,
    scope="contains",
    within="fatty acid ester",
    screen="OC(=O)[CH2][CH2][CH2][CH2][CH2][CH2][CH3]",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        ester_acyls(molecule),
        lambda chain: chain.fits("8:0"),
        "an octanoyl group on the oxygen of an alcohol or phenol",
    )
