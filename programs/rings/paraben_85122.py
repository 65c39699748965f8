"""The ester of otherwise unsubstituted 4-hydroxybenzoic acid with an alkanol."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:85122", "paraben", exact=True, scope="is", within="4-hydroxybenzoate ester")
def classify(molecule: Molecule) -> Verdict:
    matches = molecule.matches("[#6]OC(=O)c1[cH][cH]c([OH])[cH][cH]1")
    if not matches:
        return no("has no ester of 4-hydroxybenzoic acid without further groups on its ring")
    match = matches[0]
    side = molecule.reach(match[0], avoid=match[1:2])
    if others := side - molecule.anchors("[CX4;!R]", "[#1]"):
        return no("is the 4-hydroxybenzoate of an alcohol that is no plain alkanol", others)
    return yes("is an alkyl ester of 4-hydroxybenzoic acid", side.union(match))
