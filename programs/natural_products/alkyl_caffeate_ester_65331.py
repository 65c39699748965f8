"""An ester of caffeic acid with an alkyl alcohol."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:65331", "alkyl caffeate ester", exact=True, scope="contains", within="cinnamate ester"
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("[CX4]OC(=O)[CH]=[CH]c1[cH][cH]c([OH])c([OH])[cH]1")
    if not atoms:
        return no("has no caffeoyl group on an alkyl oxygen")
    return yes("has a caffeoyl group on an alkyl oxygen", atoms)
