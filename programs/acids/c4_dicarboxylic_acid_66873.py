"""A dicarboxylic acid with four carbon atoms in all."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.wording import counted


@program("CHEBI:66873", "C4-dicarboxylic acid", exact=True, scope="is", within="dicarboxylic acid")
def classify(molecule: Molecule) -> Verdict:
    if molecule.elements["C"] != 4:
        return no(f"has {counted(molecule.elements['C'], 'carbon atom')}, not four")
    return yes("has two carboxy groups and four carbon atoms in all", molecule.find(CARBOXY))
