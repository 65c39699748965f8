"""Methane with chlorine, and no other halogen, in place of one or more hydrogens."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:23148", "chloromethanes", exact=True, scope="is", within=("halomethane", "chloroalkane")
)
def classify(molecule: Molecule) -> Verdict:
    if others := molecule.find("[!#1;!#6;!#17]"):
        return no("is a mixed halomethane, with another halogen besides chlorine", others)
    return yes("is methane substituted only by chlorine", molecule.atoms)
