"""An ester whose acid part is a fatty acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import fatty_acyls, some_chain


@program(
    "CHEBI:35748",
    "fatty acid ester",
    exact=True,
    scope="contains",
    screen="[#6]~C[CX3](=O)[OX2][#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        fatty_acyls(molecule, "[OX2]([CX3]=O)[#6;!$(C=[O,S,N])]"),
        lambda chain: (
            (
                len(chain.skeleton & molecule.anchors("[CX3](=O)O")) == 1
                or (chain.carbons > 9 and not chain.branches)
            )
            # A long, methyl-branched conjugated polyene is an apocarotenoid.
            and not (chain.double_bonds > 5 and chain.conjugation > 5 and len(chain.branches) > 2)
        ),
        "a fatty acyl group on the oxygen of an alcohol or phenol",
    )
