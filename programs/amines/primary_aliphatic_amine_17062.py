"""A hydrocarbon but for primary amino groups, one of which is on a saturated carbon."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import foreign_atoms, group_verdict
from molkind.chem.groups.nitrogen import PRIMARY_AMINO


@program(
    "CHEBI:17062",
    "primary aliphatic amine",
    exact=True,
    scope="is",
    within="primary amine",
    screen="[NX3][CX4]",
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := foreign_atoms(molecule, PRIMARY_AMINO):
        return no("has heteroatoms besides NH2, so that NH2 is on no hydrocarbyl group", atoms)
    return group_verdict(
        molecule, "primary amino group", f"{PRIMARY_AMINO}[CX4]", where="on a saturated carbon"
    )
