"""The un-ionised dinucleotide of adenine and a dihydronicotinamide, with or without a 2'-phosphate."""

from molkind.chem import Molecule, Verdict, no, program, yes

ADENOSINE = (
    "[CH2][C@H]3O[C@@H](n4[cH]nc5c([NH2])n[cH]nc54)[C@H]([O;H1,$(OP(=O)([OH])[OH])])[C@@H]3[OH]"
)
CARRIER = f"[C@@H]2O[C@H]([CH2]OP(=O)([OH])OP(=O)([OH])O{ADENOSINE})[C@@H]([OH])[C@H]2[OH]"
# The hydride lies at C-4, C-2 or C-6 of the pyridine ring.
FORMS = (
    f"[NH2]C(=O)C1=[CH]N({CARRIER})[CH]=[CH][CH2]1",
    f"[NH2]C(=O)C1=[CH][CH]=[CH]N({CARRIER})[CH2]1",
    f"[NH2]C(=O)C1=[CH]N({CARRIER})[CH2][CH]=[CH]1",
)


@program(
    "CHEBI:13392", "NAD(P)H", exact=True, scope="is", within=("dinucleotide", "adenyl nucleotide")
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[!+0]"):
        return no("has charged atoms, unlike the neutral reduced coenzyme")
    if atoms := molecule.find(*FORMS):
        return yes("is reduced nicotinamide adenine dinucleotide or its 2'-phosphate", atoms)
    return no("is not the dinucleotide of adenine and a dihydronicotinamide, or its 2'-phosphate")
