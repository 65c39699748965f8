"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = [
    "[#6]O[C@@H]1O[C@H]([CH2]O[C@@H]2O[CH2][C@@H]([OH])[C@H]([OH])[C@H]2[OH])[C@@H]([OH])[C@H]([OH])[C@H]1[OH]"
]


@program(
    "CHEBI:2220",
    "6-O-(beta-D-xylopyranosyl)-beta-D-glucopyranoside",
    exact=True,
    scope="contains",
    within=("disaccharide derivative", "glycoside"),
    screen="OC1COC(OCC2OC(O)C(O)C(O)C2O)C(O)C1O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of 6-O-(beta-D-xylopyranosyl)-beta-D-glucopyranoside")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of 6-O-(beta-D-xylopyranosyl)-beta-D-glucopyranoside", atoms)
