"""Phenoxyacetic acid with chlorine on its ring, and at most methyl or other halogen beside it."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:23152",
    "chlorophenoxyacetic acid",
    exact=True,
    scope="is",
    within=("chlorobenzenes", "monocarboxylic acid", "aromatic ether"),
)
def classify(molecule: Molecule) -> Verdict:
    matches = molecule.matches("[OX2H1]C(=O)[CH2]Oc1ccccc1")
    if not matches:
        return no("has no phenoxyacetic acid skeleton")
    small = molecule.anchors("[F,Cl,Br,I]c", "[CH3]c")
    if others := molecule.find("[!#1]").difference(matches[0], small):
        return no("has groups other than halogen or methyl on phenoxyacetic acid", others)
    return yes("is phenoxyacetic acid with chlorine on its ring", molecule.atoms)
