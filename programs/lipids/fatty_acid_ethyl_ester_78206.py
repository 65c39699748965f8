"""The ethyl ester of a monocarboxylic fatty acid that is more chain than ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import fatty_acyls
from molkind.chem.picking import pick


@program(
    "CHEBI:78206",
    "fatty acid ethyl ester",
    exact=True,
    scope="contains",
    within="fatty acid ester",
    screen="C(=O)O[CH2][CH3]",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        fatty_acyls(molecule, "[OX2][CH2][CH3]"),
        "mostly open-chain, monocarboxylic fatty acyl group on an ethoxy group",
        lambda chain: (
            not chain.kinds["carboxy"]
            and 3 * len(chain.skeleton & molecule.anchors("[R]")) < chain.carbons
        ),
    )
