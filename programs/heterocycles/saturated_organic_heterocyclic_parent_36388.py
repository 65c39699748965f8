"""Suggested by a bare organic heterocycle with single bonds alone."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:36388",
    "saturated organic heterocyclic parent",
    exact=False,
    scope="is",
    within="heterocyclic organic fundamental parent",
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("*!-*"):
        return no("has a multiple or aromatic bond", atoms)
    return yes("is a saturated organic heterocycle that bears no group", molecule.atoms)
