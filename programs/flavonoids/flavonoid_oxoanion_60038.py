"""An anion of a flavonoid, isoflavonoid or related skeleton, with an ionised oxygen."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.flavonoids import flavonoid_units


@program("CHEBI:60038", "flavonoid oxoanion", exact=True, scope="is", screen="[O-]")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.anchors("[O-][!+]")
    if molecule.charge >= 0 or not atoms:
        return no("is not an anion with an ionised oxygen")
    if not flavonoid_units(molecule):
        return no("has no flavonoid skeleton")
    return yes("is a flavonoid anion with an ionised oxygen", atoms)
