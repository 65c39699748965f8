"""A compound of a halogen with other elements. The centre of an oxoanion or oxide makes none."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import HALOGENS, atoms_of, elements_among, named_elements

# Oxygen is the more electronegative partner of each halogen but fluorine.
ON_OXYGEN_ALONE = "[Cl,Br,I,At;$(*~[#8]);!$(*~[!#8])]"


@program(
    "CHEBI:37578", "halide", exact=True, scope="contains", within="heteroatomic molecular entity"
)
def classify(molecule: Molecule) -> Verdict:
    if not (symbols := elements_among(molecule, HALOGENS)):
        return no("has no halogen")
    halogens = frozenset(atoms_of(molecule, symbols))
    if atoms := halogens - molecule.anchors(ON_OXYGEN_ALONE):
        return yes(f"has {named_elements(molecule.symbols[atom] for atom in atoms)}", atoms)
    return no("has a halogen only on oxygen, as in an oxoanion", halogens)
