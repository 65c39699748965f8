"""Has just two hydroxy groups on the acid's own carbon skeleton. A sugar's do not count."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXY, HYDROXY
from molkind.chem.groups.units import on_one_unit, sugar_atoms
from molkind.chem.wording import counted


@program(
    "CHEBI:35972",
    "dihydroxy monocarboxylic acid",
    exact=True,
    scope="is",
    within="hydroxy monocarboxylic acid",
)
def classify(molecule: Molecule) -> Verdict:
    oxygens = molecule.anchors(HYDROXY) - sugar_atoms(molecule)
    own = oxygens & on_one_unit(molecule, molecule.anchors(CARBOXY), oxygens)
    reason = f"has {counted(len(own), 'hydroxy group')} on the acid's carbon skeleton"
    if len(own) != 2:
        return no(f"{reason}, not two", own)
    return yes(reason, own | molecule.find(CARBOXY))
