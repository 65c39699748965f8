"""The anion of a 6-aminopenicillanic acid derivative with the configuration of penicillin."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:51356",
    "penicillinate anion",
    exact=True,
    scope="is",
    within="penamcarboxylate",
    screen="S1C(C)(C)C(C(=O)[O-])N2C(=O)C([#7])C12",
)
def classify(molecule: Molecule) -> Verdict:
    for match in molecule.matches("C12SC([CH3])([CH3])C(C(=O)[O-])N1C(=O)C2[#7]"):
        wanted = {match[0]: "R", match[5]: "S"}
        if molecule.atom(match[12]).GetTotalNumHs():
            wanted[match[12]] = "R"
        if any(molecule.cip.get(atom, label) != label for atom, label in wanted.items()):
            return no("does not have the (2S,5R,6R) configuration of the penicillins", wanted)
        return yes("has a penicillanate skeleton with a nitrogen at position 6", match)
    return no("has no penicillanate skeleton with a nitrogen at position 6")
