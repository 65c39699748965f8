"""Suggested by an uncharged phosphate of a prenol or a terpene alcohol."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:37841", "isoprenoid phosphate", exact=False, scope="is", screen="COP")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion, which ChEBI keeps apart from the acid")
    found = molecule.verdict("prenol phosphate") or molecule.verdict("terpenyl phosphate")
    if found:
        return found
    if atoms := molecule.find("POC[C;D2]~C([CH3])CC[C;D2]~C([CH3])~C"):
        return yes("has a phosphate on a chain of isoprene units", atoms)
    return no("has no phosphate on a prenol or a terpene alcohol")
