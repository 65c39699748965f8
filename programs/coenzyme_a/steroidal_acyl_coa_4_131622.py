"""The tetra-anion of a thioester of coenzyme A with a steroid acid."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.coenzyme_a import steroidal_coa_acyls


@program(
    "CHEBI:131622",
    "steroidal acyl-CoA(4-)",
    exact=True,
    scope="is",
    within="acyl-CoA(4-)",
    screen="[CR](~[CR])(~[CR])~[CR]",
)
def classify(molecule: Molecule) -> Verdict:
    for chain in steroidal_coa_acyls(molecule):
        return yes("has a steroid acyl group on coenzyme A", chain.skeleton)
    return no("has no steroid skeleton in its acyl group")
