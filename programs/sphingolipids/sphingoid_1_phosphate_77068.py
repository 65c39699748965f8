"""A sphingoid base of any configuration, hydroxylated or unsaturated at most, with a free amino group
and an un-ionised phosphate at C-1.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import foreign_atoms

HEAD = "[#6][CH]([OH])[CH]([NH2+0])[CH2]OP(=O)([OH])[OH]"


@program(
    "CHEBI:77068", "sphingoid 1-phosphate", exact=True, scope="is", within="phosphosphingolipid"
)
def classify(molecule: Molecule) -> Verdict:
    if not (atoms := molecule.find(HEAD)):
        return no("has no 2-amino-3-hydroxy chain with a free, un-ionised phosphate at C-1")
    if other := foreign_atoms(molecule, HEAD, "[OX2H1][CX4]") | molecule.find("[R]"):
        return no("has a ring or a group other than hydroxy on its base", other)
    return yes("is a sphingoid base with a phosphate group at C-1", atoms)
