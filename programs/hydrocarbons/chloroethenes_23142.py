"""Ethene with chlorine, and nothing else, in place of one or more hydrogens."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:23142", "chloroethenes", exact=True, scope="is", within="chlorohydrocarbon")
def classify(molecule: Molecule) -> Verdict:
    if molecule.elements["C"] != 2 or not molecule.has("[CX3+0]=[CX3+0]"):
        return no("has a carbon skeleton other than ethene")
    if others := molecule.find("[!#1;!#6;!#17]"):
        return no("has substituents other than chlorine on ethene", others)
    return yes("is ethene substituted only by chlorine", molecule.atoms)
