"""Has a para-quinone ring that is fused to no aromatic ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.quinones import quinones


@program(
    "CHEBI:132124",
    "1,4-benzoquinones",
    exact=True,
    scope="contains",
    within=("benzoquinones", "p-quinones"),
)
def classify(molecule: Molecule) -> Verdict:
    aromatic = molecule.find("[c;!$(c=O)]")
    for quinone in quinones(molecule):
        if quinone.kind == "para" and quinone.atoms.isdisjoint(aromatic):
            return yes("has a 1,4-benzoquinone ring", quinone.atoms | quinone.oxygens)
    return no("has no 1,4-benzoquinone ring")
