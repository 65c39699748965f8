"""Is an aldehyde with no aromatic ring."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:59768", "aliphatic aldehyde", exact=True, scope="is", within=("aldehyde", "molecule")
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("a"):
        return no("has an aromatic ring", atoms)
    return yes("is an aldehyde with no aromatic ring", molecule.verdict("aldehyde").atoms)
