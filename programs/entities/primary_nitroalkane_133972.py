"""An alkane with a nitro group on a terminal carbon."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:133972", "primary nitroalkane", exact=True, scope="is", within="nitrohydrocarbon")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[#6;!X4]", "[#6;R]"):
        return no("has an unsaturated or cyclic skeleton, not that of an alkane", atoms)
    return group_verdict(
        molecule, "nitro group", "[NX3+](=[OX1])([OX1-])[CX4;H2,H3]", where="on a terminal carbon"
    )
