"""A monoanion with a carboxylate group and an aldehyde group on one carbon skeleton."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import ALDEHYDE, CARBOXYLATE
from molkind.chem.groups.units import pair_verdict, sugar_atoms
from molkind.chem.lipids.head_groups import charge_fault


@program(
    "CHEBI:71944",
    "aldehydic acid anion",
    exact=True,
    scope="is",
    within=("aldehyde", "monocarboxylic acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    if fault := charge_fault(molecule, -1):
        return no(fault)
    aldehydes = molecule.anchors(ALDEHYDE) - sugar_atoms(molecule)
    return pair_verdict(
        molecule,
        ("carboxylate group", molecule.anchors(CARBOXYLATE)),
        ("aldehyde group", aldehydes),
    )
