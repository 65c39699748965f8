"""A phosphodiester of a primary hydroxy group of glycerol whose other two are free."""

from molkind.chem import Molecule, Verdict, no, program, yes

SKELETON = "[#6;!$(*=O)]OP(=O)([OH])O[CH2][CH]([OH])[CH2][OH]"


@program(
    "CHEBI:55491",
    "glycerol 1-phosphodiester",
    exact=True,
    scope="contains",
    within="organic phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(SKELETON):
        return yes("has a phosphodiester of otherwise free glycerol", atoms)
    return no("lacks a phosphodiester of otherwise free glycerol")
