"""A carboxylic acid, or its anion, with a second kind of group on the same carbon skeleton."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import ALDEHYDE, CARBOXY, CARBOXYLATE, HYDROXY, KETONE
from molkind.chem.groups.units import pair_verdict, sugar_atoms

ACID = ("carboxy group", CARBOXY)
ANION = ("carboxylate group", CARBOXYLATE)
OXO = (KETONE, ALDEHYDE)
# ChEBI also counts the amide of an oxamic acid, and the lactone of a (5-oxofuran-2-yl)acetic acid.
ACYL = ("[CX3;$(C([#7])C(=O)[OH])]=O", "[#6;$([#6]1~[#6;x2]~[#6;x2]~[#6;x2](~CC(=O)[OH])~[#8]1)]=O")


@series(exact=True, scope="is", rows=[
    row("CHEBI:24669", "hydroxy carboxylic acid", ACID, "hydroxy group", HYDROXY, scope="contains", within=("carboxylic acid", "organic hydroxy compound")),
    row("CHEBI:36059", "hydroxy monocarboxylic acid anion", ANION, "hydroxy group", HYDROXY, within="monocarboxylic acid anion"),
    row("CHEBI:35871", "oxo monocarboxylic acid", ACID, "oxo group", *OXO, *ACYL, within="monocarboxylic acid"),
    row("CHEBI:35903", "oxo carboxylic acid anion", ANION, "oxo group", *OXO, within="carboxylic acid anion"),
    row("CHEBI:35902", "oxo monocarboxylic acid anion", ANION, "oxo group", *OXO, within=("oxo carboxylic acid anion", "monocarboxylic acid anion")),
    row("CHEBI:36147", "oxo dicarboxylate", ANION, "oxo group", *OXO, within="dicarboxylic acid dianion"),
    row("CHEBI:133294", "oxo dicarboxylic acid dianion", ANION, "oxo group", *OXO, within=("oxo carboxylic acid anion", "dicarboxylic acid dianion")),
    row("CHEBI:26643", "aldehydic acid", ACID, "aldehyde group", ALDEHYDE, within=("aldehyde", "monocarboxylic acid")),
    row("CHEBI:190712", "epoxy monocarboxylic acid anion", ANION, "epoxy group", "O1[#6][#6]1", within=("epoxide", "monocarboxylic acid anion")),
    row("CHEBI:36685", "chlorocarboxylic acid", ACID, "chlorine atom", "Cl[#6]", scope="contains", within=("organochlorine compound", "carboxylic acid")),
    row("CHEBI:38411", "chlorocarboxylic acid anion", ANION, "chlorine atom", "Cl[#6]", within=("organochlorine compound", "carboxylic acid anion")),
])  # fmt: skip
def classify(molecule: Molecule, acid: tuple[str, str], noun: str, *patterns: str) -> Verdict:
    groups = molecule.anchors(*patterns)
    groups = groups and groups - sugar_atoms(molecule)
    return pair_verdict(molecule, (acid[0], molecule.anchors(acid[1])), (noun, groups))
