"""A monoanion whose one carboxylate group stands on an unfused quinoline skeleton."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.lipids.head_groups import charge_fault
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38773",
    "quinolinemonocarboxylate",
    exact=True,
    scope="is",
    within="monocarboxylic acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    if fault := charge_fault(molecule, -1):
        return no(fault)
    quinolines = skeleton(molecule, "quinoline").partly_aromatic().unfused()
    return quinolines.bearing("carboxylate group", CARBOXYLATE, on="c").decide()
