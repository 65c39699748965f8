"""A monocarboxylic acid with an acetic acid group on C-2 of a 5-oxo-2,5-dihydrofuran."""

from molkind.chem import Molecule, Verdict, no, program, yes

# A further carbon on the alpha carbon makes a longer acid than acetic.
ALPHA = "[CX4;!R;!$(C([#6])([#6])[#6])]"


@program(
    "CHEBI:23730",
    "5-oxo-2-furylacetic acid",
    exact=True,
    scope="is",
    within=("oxo monocarboxylic acid", "butenolide"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(f"[OH]C(=O){ALPHA}[CX4;x2]1[C;x2]=[C;x2]C(=O)O1"):
        return yes("has an acetic acid group on C-2 of a 5-oxo-2,5-dihydrofuran", atoms)
    return no("has no acetic acid group on C-2 of an unfused 5-oxo-2,5-dihydrofuran")
