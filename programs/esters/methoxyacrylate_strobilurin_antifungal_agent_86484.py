"""Has the strobilurin toxophore: methyl 3-methoxyacrylate with an aryl or polyenyl group on C-2."""

from molkind.chem import Molecule, Verdict, no, program, yes

METHOXYACRYLATE = "[CH3]O[CH]=C(C(=O)O[CH3])"


@program(
    "CHEBI:86484",
    "methoxyacrylate strobilurin antifungal agent",
    exact=True,
    scope="contains",
    within=("enoate ester", "methyl ester"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(f"{METHOXYACRYLATE}a", f"{METHOXYACRYLATE}[C;!R]=CC=Cc"):
        return yes(
            "has a methyl 3-methoxyacrylate group on an aromatic ring or an arylbutadiene", atoms
        )
    if atoms := molecule.find(METHOXYACRYLATE):
        return no(
            "has a methyl 3-methoxyacrylate group, but not on an aromatic ring or an arylbutadiene",
            atoms,
        )
    return no("has no methyl 3-methoxyacrylate group")
