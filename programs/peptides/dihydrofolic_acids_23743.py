"""A folic acid whose pyrazine ring is at the dihydro level: 7,8-dihydro, or its 5,8 enamine form."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.peptides.amino_acids import alpha_centres

DIHYDRO = (
    "[#7][CH2]C1=[NX2]c2cncnc2[NX3][CX4]1",
    "[#7][CH2]C1=C[NX3]c2ncncc2[NX3]1",
)


@program("CHEBI:23743", "dihydrofolic acids", exact=True, scope="contains", within="folic acids")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(*DIHYDRO)
    if not atoms:
        return no("is a folic acid whose pteridine is not 7,8- or 5,8-dihydro")
    acylated = molecule.anchors("[CX4]NC(=O)c")
    for centre in alpha_centres(molecule):
        if centre.series == "D" and centre.carbon in acylated:
            return no("has D-glutamic acid in place of L-glutamic acid", (centre.carbon,))
    return yes("is a folic acid with a dihydropteridine ring system", atoms)
