"""A 5-alkylresorcinol with a monoterpene unit on C-2, open or cyclised."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:67196", "phytocannabinoid", exact=False, scope="contains", screen="Oc1cc(C)cc(O)c1")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(
        "[CH3,CH2][CH2][CH2]c1cc(O)c(c(O)c1)~[#6]~[#6]~[#6](~C)~[#6]~[#6]~[#6]~C(~[CD1])~[CD1]"
    )
    if not atoms:
        return no("has no 5-alkylresorcinol with a monoterpene unit")
    return yes("has a 5-alkylresorcinol with a monoterpene unit", atoms)
