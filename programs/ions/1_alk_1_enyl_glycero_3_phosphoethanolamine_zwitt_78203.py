"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = ["[#6][CH]=[CH]O[CH2][CH]([OH])[CH2]OP(=O)([O-])O[CH2][CH2][NH3+]"]


@program(
    "CHEBI:78203",
    "1-(alk-1-enyl)-glycero-3-phosphoethanolamine zwitterion",
    exact=True,
    scope="is",
    within="glycerophosphoethanolamine zwitterion",
    screen="C=COCC(O)COP(O)(=O)OCCN",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of 1-(alk-1-enyl)-glycero-3-phosphoethanolamine zwitterion")
    if molecule.charge != 0:
        return no(f"has a net charge of {molecule.charge}, not 0")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of 1-(alk-1-enyl)-glycero-3-phosphoethanolamine zwitterion", atoms)
