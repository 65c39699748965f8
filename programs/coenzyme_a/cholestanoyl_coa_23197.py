"""A steroidal acyl-CoA whose thioester carbon is C-26 of a cholestane skeleton with no C=C bond."""

from molkind.chem import Molecule, Verdict, no, program, yes

ACYL = "[SX2]C(=O)[CX4]([C;!R])[C;!R][C;!R][C;!R][CX4]([C;!R])C1CCC2C3CCC4CCCCC4(C)C3CCC12C"


@program("CHEBI:23197", "cholestanoyl-CoA", exact=True, scope="is", within="steroidal acyl-CoA")
def classify(molecule: Molecule) -> Verdict:
    unsaturated = molecule.find("[$(C=C)]")
    for acyl in molecule.matches(ACYL):
        if not unsaturated.intersection(acyl):
            return yes("is the coenzyme A thioester of a cholestan-26-oic acid")
    return no("has no saturated cholestan-26-oyl thioester")
