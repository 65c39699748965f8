"""L-Cysteine whose sulfur is that of a sulfide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:27532", "L-cysteine thioether", exact=True, scope="is", within="S-substituted L-cysteine"
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "residue of L-cysteine| whose sulfur is a sulfide",
        "[NH2][C@@H]([CH2][SX2][#6;!$(*=[O,S,N])])C(=O)[OX2H]",
    )
