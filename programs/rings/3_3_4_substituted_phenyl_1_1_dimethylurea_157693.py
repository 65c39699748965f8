"""A 1,1-dimethyl-3-phenylurea whose phenyl ring is substituted at most at C-3 and C-4."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORE = "[CH3][NX3]([CH3])C(=O)[NH+0]-[c;x2]1[cH][cH][c;x2][c;x2][cH]1"


@program(
    "CHEBI:157693",
    "3-(3,4-substituted-phenyl)-1,1-dimethylurea",
    exact=True,
    scope="contains",
    within="phenylureas",
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(CORE):
        return yes(
            "is a 1,1-dimethyl-3-phenylurea with hydrogen at C-2, C-5 and C-6 of the phenyl", atoms
        )
    return no("has no 1,1-dimethylureido group on a phenyl ring substituted only at C-3 and C-4")
