"""An N-glycan whose chitobiose core bears five or more mannose residues and no antenna."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import modified_glycans
from molkind.chem.sugars.glycans import Glycan


def is_high_mannose(glycan: Glycan) -> bool:
    names = [sugar.name for sugar in glycan.residues]
    second = glycan.root and glycan.on(glycan.root, 4)
    core = [sugar.name for sugar in (glycan.root, second) if sugar]
    # The precursor has glucose caps, and the core may be fucosylated.
    others = set(names) - {"mannose", "glucosamine", "glucose", "fucose"}
    return (
        core == ["glucosamine"] * 2
        and names.count("glucosamine") == 2
        and names.count("mannose") >= 5
        and not others
    )


@program(
    "CHEBI:5717",
    "high-mannose oligosaccharide",
    exact=True,
    scope="contains",
    within=("glucosamine oligosaccharide", "mannooligosaccharide derivative"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        modified_glycans(molecule),
        "chitobiose core with five or more mannose residues and no antenna",
        is_high_mannose,
    )
