"""Is an acyclic hydrocarbon with a double bond."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:33645", "acyclic olefin", exact=True, scope="is", within="olefin")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[R]"):
        return no("has a ring", atoms)
    return yes("is an acyclic hydrocarbon with a double bond", molecule.verdict("olefin").atoms)
