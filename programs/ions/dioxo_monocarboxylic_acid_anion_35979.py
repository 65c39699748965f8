"""A monoanion with just two ketone or aldehyde groups on its carboxylate's carbon skeleton."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import ALDEHYDE, CARBOXYLATE, KETONE, carbon_framework
from molkind.chem.lipids.head_groups import charge_fault
from molkind.chem.wording import counted


@program(
    "CHEBI:35979",
    "dioxo monocarboxylic acid anion",
    exact=True,
    scope="is",
    within="oxo monocarboxylic acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    if fault := charge_fault(molecule, -1):
        return no(fault)
    carboxylates = molecule.anchors(CARBOXYLATE)
    skeleton = {atom for carbon in carboxylates for atom in carbon_framework(molecule, carbon)}
    oxo = molecule.anchors(KETONE, ALDEHYDE).intersection(skeleton)
    if len(oxo) == 2:
        return yes("has two oxo groups on the skeleton of its carboxylate", oxo | carboxylates)
    return no(
        f"has {counted(len(oxo), 'oxo group')} on the skeleton of its carboxylate, not two", oxo
    )
