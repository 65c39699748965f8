"""A compound with the skeleton of one of the polyketide families."""

from molkind.chem import Molecule, Verdict, no, program


@program("CHEBI:26188", "polyketide", exact=False, scope="contains")
def classify(molecule: Molecule) -> Verdict:
    for family in (
        molecule.verdict("macrolide"),
        molecule.verdict("anthracycline"),
        molecule.verdict("angucycline"),
        molecule.verdict("tetracyclines"),
        molecule.verdict("benzoisochromanequinone"),
    ):
        if family:
            return family
    return no("has none of the skeletons of the polyketide families")
