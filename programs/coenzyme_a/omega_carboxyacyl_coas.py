"""An acyl-CoA, or its anion, that has a carboxy group at another end of its acyl chain."""

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.head_groups import charge_fault
from molkind.chem.picking import pick


@series(exact=True, scope="is", rows=[
    row("CHEBI:133241", "omega-carboxyacyl-CoA(5-)", "carboxylate group", -5, patterns="[O-]C(=O)[C;!R]", within="acyl-CoA oxoanion"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, charge: int, *, patterns: tuple[str, ...]) -> Verdict:
    if fault := charge_fault(molecule, charge):
        return no(fault)
    ends = molecule.anchors(*patterns)
    return pick(
        coa_acyls(molecule),
        f"{noun} at another end of its acyl chain",
        lambda chain: any(group.atom in ends for group in chain.substituents),
    )
