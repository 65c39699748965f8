"""An amino acid with a formyl group on its nitrogen."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:50759", "N-formyl amino acid", exact=True, scope="is", within="N-acyl-amino acid")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[CH1](=O)[NX3][#6]C(=O)[OH]", "[CH1](=O)[NX3][#6]~[#6]C(=O)[OH]"):
        return yes("has a formyl group on the nitrogen of an amino acid", atoms)
    return no("has no formyl group on the nitrogen of an amino acid")
