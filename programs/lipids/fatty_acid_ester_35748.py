"""An ester of a fatty acid with an alcohol or phenol."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.chains import Chain
from molkind.chem.lipids.fatty import ester_acyls, is_minor
from molkind.chem.picking import pick


@program(
    "CHEBI:35748",
    "fatty acid ester",
    exact=True,
    scope="contains",
    screen="[#6]~C[CX3](=O)[OX2][#6]",
)
def classify(molecule: Molecule) -> Verdict:
    def is_of_fatty_acid(chain: Chain) -> bool:
        # As methacrylates, and the isobutyrates and angelates of large molecules.
        if chain.length == 3 and (chain.double_bonds or len(chain.substituents) > 1):
            return False
        if is_minor(chain) and not (chain.straight and chain.saturated):
            return False
        monoacid = len(chain.skeleton & molecule.anchors("[CX3](=O)O")) == 1
        carotenoid = chain.double_bonds > 5 and chain.conjugation > 5 and len(chain.branches) > 2
        return (monoacid or (chain.carbons > 9 and not chain.branches)) and not carotenoid

    return pick(
        ester_acyls(molecule),
        "fatty acyl group on the oxygen of an alcohol or phenol",
        is_of_fatty_acid,
    )
