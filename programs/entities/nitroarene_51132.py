"""A nitrohydrocarbon with a nitro group on an aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:51132", "nitroarene", exact=True, scope="is", within="nitrohydrocarbon")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "nitro group", "[NX3+](=[OX1])([OX1-])c", where="on an aromatic ring"
    )
