"""Suggested by glycerate with phosphate on one or both hydroxy groups, and no other substituent."""

from molkind.chem import Molecule, Verdict, no, program, yes

OXYGEN = "[OX2;H1,$(OP(=O)([OD1])[OD1])]"


@program(
    "CHEBI:61304", "phosphoglycerate", exact=False, scope="is", within="organophosphate oxoanion"
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(f"[O-]C(=O)[CH]({OXYGEN})[CH2]{OXYGEN}")
    if atoms and molecule.has("COP"):
        return yes("is a glycerate with a phosphorylated hydroxy group", atoms)
    return no("is not a glycerate whose only substituents are phosphate groups")
