"""A glycoside of an amino cyclitol or of an amino aldose. An acylated amino sugar counts only in a
chain on an aglycone.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import glycoside_residues
from molkind.chem.sugars.cyclitols import cyclitols
from molkind.chem.sugars.glycans import glycosides


@program(
    "CHEBI:47779",
    "aminoglycoside",
    exact=True,
    scope="contains",
    within="glycoside",
    screen=("NC~C~O", "NC~C~C~O"),
)
def classify(molecule: Molecule) -> Verdict:
    donors = glycoside_residues(molecule)
    on_aglycones = {sugar for glycan in glycosides(molecule) for sugar in glycan.residues}
    links = {sugar.anomeric_group for sugar in donors}
    return pick(
        donors,
        "glycosidically bound amino sugar",
        lambda sugar: (
            sugar.amino and sugar.centre == 1 and (sugar.locants("amino") or sugar in on_aglycones)
        ),
    ) or pick(
        cyclitols(molecule),
        "glycosidically bound amino sugar or amino cyclitol",
        lambda ring: ring.nitrogens and links & ring.atoms,
    )
