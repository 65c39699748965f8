"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = ["[#6;!$(*=O)]OS(=O)(=O)c1[cH][cH]c([CH3])[cH][cH]1"]


@program(
    "CHEBI:83351",
    "tosylate ester",
    exact=True,
    scope="contains",
    within="arenesulfonate ester",
    screen="Cc1ccc(S(O)(=O)=O)cc1",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of tosylate ester")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of tosylate ester", atoms)
