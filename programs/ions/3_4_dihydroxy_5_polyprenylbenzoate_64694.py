"""3,4-Dihydroxybenzoate with a chain of two or more prenyl units at C-5, and nothing else."""

from molkind.chem import Molecule, Verdict, no, program, yes

HEAD = "[O-]C(=O)c1[cH]c([OH])c([OH])c([cH]1)"
UNIT = "[CH2][CH]=C([CH3])[CH2]"
LAST = "[CH2][CH]=C([CH3])[CH3]"


@program(
    "CHEBI:64694",
    "3,4-dihydroxy-5-polyprenylbenzoate",
    exact=True,
    scope="is",
    within="dihydroxybenzoate",
)
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has(HEAD + UNIT):
        return no(
            "has no 3,4-dihydroxybenzoate ring with a polyprenyl chain at C-5 as its only other group"
        )
    units = (molecule.elements["C"] - 7) // 5
    if units >= 2 and (atoms := molecule.find(HEAD + UNIT * (units - 1) + LAST)):
        return yes(f"is 3,4-dihydroxybenzoate with a chain of {units} prenyl units at C-5", atoms)
    return no("has a side chain that is not made of unmodified prenyl units alone")
