"""A phosphate ester whose open-chain alcohol bears a second group."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import ALDEHYDE, CARBOXY, KETONE
from molkind.chem.groups.units import pair_verdict, sugar_atoms

ESTER = "[OX2]([C;!R])[PX4](=O)([OH])O"


@series(exact=True, scope="contains", rows=[
    row("CHEBI:36952", "carboxyalkyl phosphate", "carboxy group", CARBOXY, within=("carboxylic acid", "organic phosphate", "phosphoric ester")),
    row("CHEBI:36948", "oxoalkyl phosphate", "oxo group", f"[$({KETONE}),$({ALDEHYDE});!$(*[R])]", within=("organic phosphate", "phosphoric ester")),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, *patterns: str) -> Verdict:
    esters = molecule.anchors(ESTER)
    esters = esters and esters - sugar_atoms(molecule)
    return pair_verdict(
        molecule, ("alkyl phosphate group", esters), (noun, molecule.anchors(*patterns))
    )
