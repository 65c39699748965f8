"""An amide whose acid part is a monocarboxylic fatty acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.chains import acyl_groups
from molkind.chem.fatty import is_fatty, some_chain


@program("CHEBI:29348", "fatty amide", exact=True, scope="contains", screen="[#6]~C[CX3](=O)[#7X3]")
def classify(molecule: Molecule) -> Verdict:
    carbonyls = molecule.anchors("[CX3](=O)[#7,#8,#16]")
    chains = [
        chain for chain in acyl_groups(molecule, "[#7X3]") if chain.carbons > 3 or chain.fits("3:0")
    ]
    return some_chain(
        chains,
        lambda chain: len(chain.skeleton & carbonyls) == 1 and is_fatty(chain),
        "the acyl group of a monocarboxylic fatty acid on nitrogen",
    )
