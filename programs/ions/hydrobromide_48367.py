"""The salt of an organic base with hydrobromic acid."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:48367", "hydrobromide", exact=True, scope="assembly", within="organic bromide salt")
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[BrH1,#1+]") or molecule.has("[#7+;!H0;D{1-}]"):
        return yes("is the salt of an organic base with hydrobromic acid", molecule.find("[BrD0]"))
    return no("has no protonated base")
