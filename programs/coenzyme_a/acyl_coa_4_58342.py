"""An acyl-CoA whose four phosphate OH groups are ionised, with no other net charge."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.coenzyme_a import acyl_coas
from molkind.chem.picking import pick


@program("CHEBI:58342", "acyl-CoA(4-)", exact=True, scope="is", within="acyl-CoA oxoanion")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge != -4:
        return no(f"has a net charge of {molecule.charge}, not -4")
    return pick(
        acyl_coas(molecule), "acyl group on fully ionised coenzyme A", lambda coa: coa.charge == -4
    )
