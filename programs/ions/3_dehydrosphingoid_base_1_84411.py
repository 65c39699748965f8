"""A sphingoid base with a ketone at C-3, a free 1-hydroxy group and a (2S) ammonium group."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:84411",
    "3-dehydrosphingoid base(1+)",
    exact=True,
    scope="is",
    within="cationic sphingoid",
)
def classify(molecule: Molecule) -> Verdict:
    if not (atoms := molecule.find("[#6]C(=O)[C@@H]([NH3+])[CH2][OH]")):
        return no("has no (2S)-2-ammonio-1-hydroxy-3-oxo head")
    if molecule.charge != 1:
        return no(f"has a net charge of {molecule.charge}, not 1")
    return yes("is a protonated sphingoid base with a ketone at C-3", atoms)
