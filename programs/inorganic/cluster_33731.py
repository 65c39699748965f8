"""Has several metal atoms that are bonded to each other or share sulfur or oxygen atoms in a ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.inorganic import metal_centres
from molkind.chem.wording import counted


@program("CHEBI:33731", "cluster", exact=False, scope="is", within="coordination entity")
def classify(molecule: Molecule) -> Verdict:
    metals = {centre.atom for centre in metal_centres(molecule)}
    bridges = molecule.find("[#8,#16;R;!$(*~[#6,#7,#15])]")
    atoms = [atom for atom in metals if (metals | bridges).intersection(molecule.neighbours[atom])]
    if len(atoms) < 2:
        return no("has no group of bonded or bridged metal atoms")
    return yes(f"has {counted(len(atoms), 'bonded or bridged metal atom')}", atoms)
