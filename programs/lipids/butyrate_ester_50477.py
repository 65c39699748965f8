"""An ester with a butanoyl group on the oxygen of an alcohol or phenol."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import ester_acyls, some_chain


@program(
    "CHEBI:50477",
    "butyrate ester",
    exact=True,
    scope="contains",
    within="fatty acid ester",
    screen="OC(=O)[CH2][CH2][CH3]",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        ester_acyls(molecule),
        lambda chain: chain.fits("4:0"),
        "a butanoyl group on the oxygen of an alcohol or phenol",
    )
