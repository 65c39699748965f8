"""Is an alcohol with no aromatic ring."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:2571", "aliphatic alcohol", exact=True, scope="is", within=("alcohol", "molecule"))
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("a"):
        return no("has an aromatic ring", atoms)
    return yes("is an alcohol with no aromatic ring", molecule.verdict("alcohol").atoms)
