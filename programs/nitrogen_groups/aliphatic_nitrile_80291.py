"""Is a nitrile with its cyano group on carbon, and no aromatic ring."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:80291", "aliphatic nitrile", exact=True, scope="is", within=("nitrile", "molecule"))
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("a"):
        return no("has an aromatic ring", atoms)
    if not molecule.has("N#C[#6]"):
        return no("has no cyano group on a carbon")
    return yes("is a nitrile with no aromatic ring", molecule.verdict("nitrile").atoms)
