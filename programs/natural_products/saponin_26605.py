"""A glycoside of a triterpenoid or steroid."""

from molkind.chem import Molecule, Verdict, no, program


@program("CHEBI:26605", "saponin", exact=False, scope="contains")
def classify(molecule: Molecule) -> Verdict:
    found = molecule.verdict("steroid saponin") or molecule.verdict("triterpenoid saponin")
    return found or no("is not a glycoside of a steroid or triterpenoid")
