"""Glycerophosphoinositols, by what C-1, C-2 and C-3 of glycerol bear."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.lipids.glycerolipids import glycerol_with
from molkind.chem.lipids.head_groups import Head, Wanted, based_on
from molkind.chem.wording import listed


def phosphorylated(*locants: int) -> Head:
    """1-Phospho-1D-myo-inositol with further phosphate groups at these of C-3, C-4 and C-5."""
    third, fourth, fifth = ("OP(=O)(O)O" if locant in locants else "O" for locant in (3, 4, 5))
    return Head(
        f"1-phospho-1D-myo-inositol with phosphate at {listed(f'C-{n}' for n in locants)}",
        f"OP(=O)(O)O[C@@H]1[C@H](O)[C@H]({third})[C@@H]({fourth})[C@H]({fifth})[C@H]1O",
    )


@series(exact=True, scope="is", rows=[
    row("CHEBI:36315", "glycerophosphoinositol", "any", "any", based_on("phosphoinositol"), charge=0, within="glycerophospholipid"),
    row("CHEBI:28874", "phosphatidylinositol", "acyl", "acyl", based_on("phosphoinositol"), charge=0, within="glycerophosphoinositol"),
    row("CHEBI:37530", "phosphatidylinositol 4-phosphate", "acyl", "acyl", phosphorylated(4), charge=0, within="phosphatidylinositol monophosphate"),
    row("CHEBI:37329", "phosphatidylinositol 5-phosphate", "acyl", "acyl", phosphorylated(5), charge=0, within="phosphatidylinositol monophosphate"),
    row("CHEBI:16749", "1-phosphatidyl-1D-myo-inositol", "acyl", "acyl", "phospho-1D-myo-inositol", sn=True, charge=0, within="phosphatidylinositol"),
    row("CHEBI:16618", "1-phosphatidyl-1D-myo-inositol 3,4,5-trisphosphate", "acyl", "acyl", phosphorylated(3, 4, 5), sn=True, charge=0, within="phosphatidylinositol trisphosphate"),
    row("CHEBI:16851", "1-phosphatidyl-1D-myo-inositol 3,5-bisphosphate", "acyl", "acyl", phosphorylated(3, 5), sn=True, charge=0, within="phosphatidylinositol bisphosphate"),
    row("CHEBI:18348", "1-phosphatidyl-1D-myo-inositol 4,5-bisphosphate", "acyl", "acyl", phosphorylated(4, 5), sn=True, charge=0, within="phosphatidylinositol bisphosphate"),
    row("CHEBI:17526", "1-phosphatidyl-1D-myo-inositol 4-phosphate", "acyl", "acyl", phosphorylated(4), sn=True, charge=0, within="phosphatidylinositol monophosphate"),
    row("CHEBI:16500", "1-phosphatidyl-1D-myo-inositol 5-phosphate", "acyl", "acyl", phosphorylated(5), sn=True, charge=0, within="phosphatidylinositol monophosphate"),
    row("CHEBI:16617", "1-acylglycerophosphoinositol", "acyl", "H", based_on("phosphoinositol"), charge=0, within="glycerophosphoinositol"),
    row("CHEBI:62749", "2-acylglycerophosphoinositol", "H", "acyl", based_on("phosphoinositol"), charge=0, within="glycerophosphoinositol"),
    row("CHEBI:62746", "2-acyl-sn-glycero-3-phospho-D-myo-inositol", "H", "acyl", "phospho-1D-myo-inositol", sn=True, charge=0, within="2-acylglycerophosphoinositol"),
    row("CHEBI:78231", "1,2-diacylglycero-3-phospho-1-inositol(1-)", "acyl", "acyl", "phosphoinositol", charge=-1, within="glycerolipid"),
    row("CHEBI:57880", "1-phosphatidyl-1D-myo-inositol(1-)", "acyl", "acyl", "phospho-1D-myo-inositol", sn=True, charge=-1, within="1,2-diacylglycero-3-phospho-1-inositol(1-)"),
    row("CHEBI:68498", "lysophosphatidyl-1D-myo-inositol(1-)", "acyl", "H", "phospho-1D-myo-inositol", unordered=2, charge=-1, within="monoacylglycero-3-phospho-1-inositol(1-)"),
    row("CHEBI:78234", "monoacylglycero-3-phospho-1-inositol(1-)", "acyl", "H", "phosphoinositol", unordered=2, charge=-1, within="glycerolipid"),
    row("CHEBI:78232", "1-acylglycero-3-phospho-1-inositol(1-)", "acyl", "H", "phosphoinositol", charge=-1, within="monoacylglycero-3-phospho-1-inositol(1-)"),
    row("CHEBI:64771", "1-acyl-sn-glycero-3-phospho-1D-myo-inositol(1-)", "acyl", "H", "phospho-1D-myo-inositol", sn=True, charge=-1, within=("1-acylglycero-3-phospho-1-inositol(1-)", "lysophosphatidyl-1D-myo-inositol(1-)")),
    row("CHEBI:78233", "2-acylglycero-3-phospho-1-inositol(1-)", "H", "acyl", "phosphoinositol", charge=-1, within=("monoacylglycero-3-phospho-1-inositol(1-)", "glycerolipid")),
    row("CHEBI:64872", "2-acyl-sn-glycero-3-phospho-1D-myo-inositol(1-)", "H", "acyl", "phospho-1D-myo-inositol", sn=True, charge=-1, within=("2-acylglycero-3-phospho-1-inositol(1-)", "lysophosphatidyl-1D-myo-inositol(1-)", "glycerolipid")),
    row("CHEBI:58088", "1-phosphatidyl-1D-myo-inositol 3-phosphate(3-)", "acyl", "acyl", phosphorylated(3), sn=True, charge=-3, within="phosphatidylinositol monophosphate(3-)"),
    row("CHEBI:58178", "1-phosphatidyl-1D-myo-inositol 4-phosphate(3-)", "acyl", "acyl", phosphorylated(4), sn=True, charge=-3, within="phosphatidylinositol monophosphate(3-)"),
    row("CHEBI:57795", "1-phosphatidyl-1D-myo-inositol 5-phosphate(3-)", "acyl", "acyl", phosphorylated(5), sn=True, charge=-3, within="phosphatidylinositol monophosphate(3-)"),
    row("CHEBI:57658", "1-phosphatidyl-1D-myo-inositol 3,4-bisphosphate(5-)", "acyl", "acyl", phosphorylated(3, 4), sn=True, charge=-5, within=("phosphatidylinositol bisphosphate(5-)", "glycerolipid")),
    row("CHEBI:57923", "1-phosphatidyl-1D-myo-inositol 3,5-bisphosphate(5-)", "acyl", "acyl", phosphorylated(3, 5), sn=True, charge=-5, within=("phosphatidylinositol bisphosphate(5-)", "glycerolipid")),
    row("CHEBI:58456", "1-phosphatidyl-1D-myo-inositol 4,5-bisphosphate(5-)", "acyl", "acyl", phosphorylated(4, 5), sn=True, charge=-5, within="phosphatidylinositol bisphosphate(5-)"),
    row("CHEBI:57836", "1-phosphatidyl-1D-myo-inositol 3,4,5-trisphosphate(7-)", "acyl", "acyl", phosphorylated(3, 4, 5), sn=True, charge=-7, within="phosphatidylinositol trisphosphate(7-)"),
])  # fmt: skip
def classify(
    molecule: Molecule,
    *groups: Wanted,
    sn: bool = False,
    unordered: int = 0,
    charge: int | str | None = None,
) -> Verdict:
    return glycerol_with(molecule, *groups, sn=sn, unordered=unordered, charge=charge)
