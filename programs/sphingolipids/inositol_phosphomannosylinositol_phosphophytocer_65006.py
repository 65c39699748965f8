"""An inositol phosphomannosylinositol phosphoceramide whose base has a hydroxy group at C-4."""

from molkind.chem import Molecule, Verdict, no, program, yes

PHYTO = "C(=O)N[CH]([CH2]OP)[CH]([OH])[CH]([OH])[#6]"
NATURAL = "C(=O)N[C@@H]([CH2]OP)[C@H]([OH])[CH]([OH])[#6]"
# ChEBI leaves C-4 undrawn in this class, so only its epimer is refused.
EPIMER = "C(=O)N[CH]([CH2]OP)[CH]([OH])[C@H]([#6])[OH]"


@program(
    "CHEBI:65006",
    "inositol phosphomannosylinositol phosphophytoceramide",
    exact=True,
    scope="is",
    within="inositol phosphomannosylinositol phosphoceramide",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(PHYTO)
    if not atoms:
        return no("has a sphingoid base without hydroxy groups at both C-3 and C-4")
    if not molecule.has(NATURAL) or molecule.has(EPIMER):
        return no("has a 4-hydroxy base that is not drawn as in phytosphingosine", atoms)
    return yes("has its inositol-P-mannose-inositol-P head group on a phytoceramide", atoms)
