"""The anion of a mixed anhydride of a carboxylic acid and AMP."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.head_groups import charge_fault

SKELETON = (
    "[#6]C(=O)OP(=O)([O-])O[CH2][C@H]1O[C@@H](n2[cH]nc3c([NH2+0])n[cH]nc32)[C@H]([OH])[C@@H]1[OH]"
)


@program("CHEBI:141131", "acyl-AMP(1-)", exact=True, scope="is", within="organophosphate oxoanion")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(SKELETON):
        if fault := charge_fault(molecule, -1):
            return no(fault, atoms)
        return yes("has an acyl group on the ionised phosphate of AMP", atoms)
    return no("lacks an acyl group on the ionised phosphate of AMP")
