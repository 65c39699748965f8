"""A mannosylinositol phosphorylceramide whose base is a phytosphingoid: hydroxy at C-3 and C-4."""

from molkind.chem import Molecule, Verdict, no, program, yes

# C-2 and C-3 are as in phytosphingosine; ChEBI leaves C-4 open.
PHYTOCERAMIDE = "C(=O)N[C@@H]([CH2]OP)[C@H]([OX2H1])[CX4H1]([#6])[OX2H1]"


@program(
    "CHEBI:65000",
    "mannosylinositol phosphophytoceramide",
    exact=True,
    scope="is",
    within="mannosylinositol phosphorylceramide",
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(PHYTOCERAMIDE):
        return yes("has a phytoceramide, with hydroxy groups at C-3 and C-4 of its base", atoms)
    return no("has a sphingoid base that is not drawn as a (2S,3S)-3,4-dihydroxy phytosphingoid")
