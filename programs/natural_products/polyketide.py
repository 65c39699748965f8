"""Suggested by the skeleton of one of the polyketide families."""

from molkind.chem import Molecule, Verdict, no, program


@program("CHEBI:26188", "polyketide", exact=False, scope="contains", within="cyclic compound")
def classify(molecule: Molecule) -> Verdict:
    return (
        molecule.verdict("macrolide")
        or molecule.verdict("anthracycline")
        or molecule.verdict("angucycline")
        or molecule.verdict("tetracyclines")
        or molecule.verdict("tetracenomycin")
        or molecule.verdict("benzoisochromanequinone")
        or no("has none of the skeletons of the polyketide families")
    )
