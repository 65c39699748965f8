"""An O-acylcarnitine with the L configuration."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:75659", "O-acyl-L-carnitine", exact=True, scope="is", within="O-acylcarnitine")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("C(=O)O[C@H](CC(=O)O)C[N+](C)(C)C"):
        return yes("is an ester of L-carnitine", atoms)
    return no("is not drawn with the L configuration of carnitine")
