"""A nucleoside with two separate phosphate chains on its sugar."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.kinds import bisphosphates
from molkind.chem.picking import pick


@program(
    "CHEBI:37123",
    "nucleoside bisphosphate",
    exact=True,
    scope="is",
    within="nucleoside phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        bisphosphates(molecule),
        "uncharged nucleoside with two separate phosphate chains",
    )
