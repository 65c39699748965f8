"""An amide whose acid part is a monocarboxylic fatty acid."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.chains import Chain, acyl_groups
from molkind.chem.lipids.fatty import is_fatty, is_minor
from molkind.chem.picking import pick

OPEN_CHAIN = "[#7X3][CX3;!R](=O)[C;!$(C[#7;!$(N=O)]),$(C~C~C~C~C)]"


def is_diamino_acid(chain: Chain) -> bool:
    """Whether it is a residue like beta-lysine, which makes a peptide and no lipid."""
    return chain.carbons < 10 and len(chain.skeleton & chain.molecule.anchors("[CX4]N")) > 1


@program(
    "CHEBI:29348",
    "fatty amide",
    exact=True,
    scope="contains",
    within="monocarboxylic acid amide",
    screen="[#6]~C[CX3;!R](=O)[#7X3]",
)
def classify(molecule: Molecule) -> Verdict:
    # Most amides are those of peptides or of ring compounds, which need no chain worked out.
    if not molecule.has(OPEN_CHAIN):
        return no("has no amide of an open-chain acid other than a short amino acid")
    carbonyls = molecule.anchors("[CX3](=O)[#7,#8,#16]")
    chains = [
        chain
        for chain in acyl_groups(molecule, "[#7X3]")
        if chain.length > 3 or (chain.saturated and not chain.substituents)
        if not is_diamino_acid(chain)
    ]
    return pick(
        chains,
        "N-acyl group of a monocarboxylic fatty acid",
        lambda chain: (
            len(chain.skeleton & carbonyls) == 1 and is_fatty(chain) and not is_minor(chain)
        ),
    )
