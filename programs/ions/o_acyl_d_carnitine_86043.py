"""An O-acylcarnitine with the D configuration."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:86043", "O-acyl-D-carnitine", exact=True, scope="is", within="O-acylcarnitine")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("C(=O)O[C@@H](CC(=O)O)C[N+](C)(C)C"):
        return yes("is an ester of D-carnitine", atoms)
    return no("is not drawn with the D configuration of carnitine")
