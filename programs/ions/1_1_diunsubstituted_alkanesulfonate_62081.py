"""A monoanion with a sulfonate group on a methyl or methylene carbon."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import group_verdict
from molkind.chem.lipids.head_groups import charge_fault


@program(
    "CHEBI:62081",
    "1,1-diunsubstituted alkanesulfonate",
    exact=True,
    scope="is",
    within="alkanesulfonate oxoanion",
)
def classify(molecule: Molecule) -> Verdict:
    if fault := charge_fault(molecule, -1):
        return no(fault)
    return group_verdict(
        molecule,
        "sulfonate group",
        "[SX4]([CX4;H2,H3])(=O)(=O)[O-]",
        where="on a carbon with at least two hydrogens",
    )
