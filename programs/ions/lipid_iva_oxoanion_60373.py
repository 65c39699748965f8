"""An anion of the beta-(1->6)-linked glucosamine disaccharide 1,4'-bisphosphate that bears four
(R)-3-hydroxyacyl groups, none of them acylated further; O-6' may be glycosylated.
"""

from molkind.chem import Molecule, Verdict, no, program, yes

ACYL = "C(=O)[CH2][C@H]([OH])[CH2]C"
CORE = (
    "C[CH2][C@@H]([OH])[CH2]C(=O)[NH][C@H]1[C@H](O[CH2][C@H]2O[C@H](OP(=O)(O)O)"
    f"[C@H]([NH]{ACYL})[C@@H](O{ACYL})[C@@H]2[OH])O[C@H]([CH2][O;!$(OC=O)])"
    f"[C@@H](OP(=O)(O)O)[C@@H]1O{ACYL}"
)


@program(
    "CHEBI:60373", "lipid IVA oxoanion", exact=True, scope="is", within="organophosphate oxoanion"
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(CORE):
        return yes("is an anion with the tetraacyl diglucosamine bisphosphate of lipid IVA", atoms)
    return no("has no diglucosamine 1,4'-bisphosphate with four free (R)-3-hydroxyacyl groups")
