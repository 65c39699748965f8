"""An anion of a phosphorylated beta-(1->6)-linked glucosamine disaccharide with a 3-oxygenated
fatty acyl group on each nitrogen.
"""

from molkind.chem import Molecule, Verdict, no, program, yes

ACYL = "C(=O)[CH2][C;$(C~O)]CCCCC"
CORE = (
    "CCCCC[C;$(C~O)][CH2]C(=O)[NH][C@H]1[C@H](O[CH2][C@H]2O[CH](O)"
    f"[C@H]([NH]{ACYL})[C@@H]([O,N])[C@@H]2O)O[C@H]([CH2]O)[C@@H](O)[C@@H]1[O,N]"
)


@program(
    "CHEBI:60086", "lipid A oxoanion", exact=True, scope="is", within="organophosphate oxoanion"
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(CORE)
    if not atoms:
        return no(
            "has no beta-(1->6)-linked diglucosamine with a 3-oxygenated fatty acyl group on each nitrogen"
        )
    if atoms.isdisjoint(molecule.anchors("OP")):
        return no("has the acylated disaccharide of lipid A, but no phosphate on it", atoms)
    return yes("is an anion with the acylated, phosphorylated diglucosamine of lipid A", atoms)
