"""Anions, by the group that bears the charge."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import group_verdict


@series(exact=True, scope="is", rows=[
    row("CHEBI:50525", "phenolate anion", "deprotonated phenolic hydroxy group", patterns="[O-]c1ccccc1", within="organic anion"),
    # Of sulfur's acids
    row("CHEBI:33554", "organosulfonate oxoanion", "sulfonate group", patterns="[SX4]([#6])(=O)(=O)[O-]", where="on carbon", within="organic anion"),
    row("CHEBI:134249", "alkanesulfonate oxoanion", "sulfonate group", patterns="[SX4]([CX4])(=O)(=O)[O-]", where="on a saturated carbon", within="organosulfonate oxoanion"),
    row("CHEBI:22713", "arenesulfonate oxoanion", "sulfonate group", patterns="[SX4](c)(=O)(=O)[O-]", where="on an aromatic ring", within="organosulfonate oxoanion"),
    row("CHEBI:58958", "organosulfate oxoanion", "ionised sulfate ester group", patterns="[SX4](O[#6])(=O)(=O)[O-]", within=("sulfur oxoanion", "organic anion")),
    row("CHEBI:139371", "aryl sulfate oxoanion", "ionised sulfate group", patterns="[SX4](Oc)(=O)(=O)[O-]", where="on an aromatic ring", within="organosulfate oxoanion"),
    row("CHEBI:140317", "phenyl sulfate oxoanion", "ionised sulfate group", patterns="[SX4](O[cx2]1[cx2][cx2][cx2][cx2][cx2]1)(=O)(=O)[O-]", where="on a benzene ring that is not fused", within="aryl sulfate oxoanion"),
    row("CHEBI:61660", "organic sulfamate oxoanion", "sulfamate anion group", patterns="[SX4](N[#6])(=O)(=O)[O-]", within=("sulfur oxoanion", "organic anion")),
    # Of phosphorus's acids
    row("CHEBI:58945", "organophosphate oxoanion", "ionised phosphate group", patterns="[PX4;!$(P[#6])](=[O,S])[O-]", where="on an organic molecule", within=("organic anion", "phosphorus oxoacid derivative")),
    row("CHEBI:58944", "dialkyl phosphate anion", "ionised phosphate diester group", patterns="[PX4](=O)([O-])(O[CX4])O[CX4]", within="organophosphate oxoanion"),
    row("CHEBI:59635", "organophosphonate oxoanion", "ionised phosphonate group", patterns="[PX4]([#6])(=O)(O)[O-]", within=("organic anion", "phosphorus oxoacids and derivatives")),
    # Oxoanions by element
    row("CHEBI:33459", "pnictogen oxoanion", "anionic oxygen", patterns=("[OX1-][#15,#33,#51,#83]", "[OX1-][#7;!$([#7]~[#6])]"), where="on a pnictogen", within=("oxoanion", "pnictogen molecular entity")),
    row("CHEBI:33485", "chalcogen oxoanion", "anionic site", patterns=("[OX1-][#16,#34,#52]", "[SX1-]S=O"), where="on an oxidised chalcogen", within="oxoanion"),
    row("CHEBI:33443", "halogen oxoanion", "anionic oxygen", patterns="[OX1-][F,Cl,Br,I]", where="on a halogen", within=("inorganic anion", "polyatomic anion", "halogen molecular entity", "heteroatomic molecular entity", "oxygen molecular entity")),
    row("CHEBI:33482", "sulfur oxoanion", "anionic site", patterns=("[OX1-][#16]", "[SX1-]S=O"), where="on an oxidised sulfur atom", within=("chalcogen oxoanion", "sulfur molecular entity", "oxoanion")),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
