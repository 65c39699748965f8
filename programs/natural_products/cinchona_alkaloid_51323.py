"""An alkaloid in which one carbon joins a quinoline and a quinuclidine."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:51323", "cinchona alkaloid", exact=True, scope="contains", screen="n1cccc2ccccc12")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("n1ccc(c2ccccc12)~C~C1CC2CCN1CC2")
    if not atoms:
        return no("has no cinchonan skeleton")
    return yes("has a cinchonan skeleton", atoms)
