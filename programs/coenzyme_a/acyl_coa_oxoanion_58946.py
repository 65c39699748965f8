"""A thioester of coenzyme A with one or more phosphate groups ionised."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.coenzyme_a import acyl_coas
from molkind.chem.picking import pick


@program("CHEBI:58946", "acyl-CoA oxoanion", exact=True, scope="is", screen="C(=O)SCCN")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge >= 0:
        return no("is not an anion")
    return pick(
        acyl_coas(molecule),
        "acyl group on ionised coenzyme A",
        lambda coa: coa.charge < 0,
    )
