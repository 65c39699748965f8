"""Any stereoisomer of the tetrahydrofuro[3,4-c]furan with guaiacyl groups at C-1 and C-4."""

from molkind.chem import Molecule, Verdict, no, program, yes

GUAIACYL = "c3[cH][cH]c([OH])c(O[CH3])[cH]3"
CORE = f"O1[CH2][CH]2[CH]({GUAIACYL})O[CH2][CH]2[CH]1{GUAIACYL}"


@program(
    "CHEBI:8225",
    "pinoresinol",
    exact=True,
    scope="is",
    within=("guaiacols", "furofuran", "polyphenol"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(CORE):
        return yes("is a furofuran with 4-hydroxy-3-methoxyphenyl groups at C-1 and C-4", atoms)
    return no("is no furofuran whose only substituents are guaiacyl groups at C-1 and C-4")
