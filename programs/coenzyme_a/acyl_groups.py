"""Acyl-CoAs and their anions by how the acyl group starts: aroyl, malonyl, benzoyl and others."""

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.lipids.coenzyme_a import acyl_coas
from molkind.chem.lipids.head_groups import charge_fault
from molkind.chem.picking import pick


@series(exact=True, scope="is", rows=[
    row("CHEBI:61940", "aroyl-CoA", "aroyl group", 0, patterns="C(=O)(S)c", within="acyl-CoA"),
    row("CHEBI:22736", "benzoyl-CoAs", "benzoyl group, substituted or not,", 0, patterns="C(=O)(S)c1[cR1][cR1][cR1][cR1][cR1]1", within="aroyl-CoA"),
    row("CHEBI:84127", "2-carboxyacyl-CoA", "2-carboxyacyl group", 0, patterns="C(=O)(S)[CH]([#6])C(=O)[OH]", within="acyl-CoA"),
    row("CHEBI:84128", "2-carboxyacyl CoA(5-)", "ionised 2-carboxyacyl group", -5, patterns="C(=O)(S)[CH]([#6])C(=O)[O-]", within="acyl-CoA oxoanion"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, charge: int, *, patterns: tuple[str, ...]) -> Verdict:
    """Each pattern starts at the carbon of the thioester."""
    if fault := charge_fault(molecule, charge):
        return no(fault)
    starts = molecule.anchors(*patterns)
    return pick(acyl_coas(molecule), f"{noun} on coenzyme A", lambda coa: coa.acyl.start in starts)
