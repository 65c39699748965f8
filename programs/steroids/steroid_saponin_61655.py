"""A glycoside of a hydroxy steroid; the glucuronide of a hormone or bile acid is a conjugate
instead.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import glycans_on
from molkind.chem.terpenoids.steroids import steroids
from molkind.chem.wording import counted


@program("CHEBI:61655", "steroid saponin", exact=True, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if steroid.modification.endswith("seco"):
            continue
        for glycan in glycans_on(molecule, steroid.atoms):
            glucuronide = glycan.size == 1 and glycan.residues[0].name == "glucuronic acid"
            if not glucuronide or 28 in steroid.locants:
                residues = counted(glycan.size, "sugar residue")
                return yes(f"has {residues} on a steroid skeleton", steroid.atoms | glycan.atoms)
        if steroid.groups("O[CH](@O)C(@O)O", 3):
            return yes("has a sugar that is doubly linked to steroid C-2 and C-3", steroid.atoms)
    return no("has no sugar, other than a lone glucuronic acid, on an intact steroid skeleton")
