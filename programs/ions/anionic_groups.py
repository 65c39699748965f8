"""Anions, by the group that bears the charge."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import group_verdict


@series(exact=True, scope="is", rows=[
    row("CHEBI:50525", "phenolate anion", "deprotonated phenolic hydroxy group", patterns="[O-]c1ccccc1", within="organic anion"),
    row("CHEBI:24648", "hydroxamic acid anion", "hydroxamate group", patterns="[OX1-][#7X3][#6]=O", within=("organic anion", "oxoanion")),
    row("CHEBI:84292", "dithiocarbamate anions", "dithiocarbamate group", patterns="[SX1-]C(=S)[NX3]", within="organic sulfur anion"),
    row("CHEBI:84291", "organic sulfur anion", "negatively charged sulfur atom", patterns="[#16-;!$(*~[+])]", within=("organic anion", "sulfur molecular entity")),
    # Of sulfur's acids
    row("CHEBI:33554", "organosulfonate oxoanion", "sulfonate group", patterns="[SX4]([#6])(=O)(=O)[O-]", where="on carbon", within="organic anion"),
    row("CHEBI:134249", "alkanesulfonate oxoanion", "sulfonate group", patterns="[SX4]([CX4])(=O)(=O)[O-]", where="on a saturated carbon", within="organosulfonate oxoanion"),
    row("CHEBI:22713", "arenesulfonate oxoanion", "sulfonate group", patterns="[SX4](c)(=O)(=O)[O-]", where="on an aromatic ring", within="organosulfonate oxoanion"),
    row("CHEBI:37785", "organosulfinate oxoanion", "sulfinate group", patterns="[SX3]([#6])(=O)[O-]", where="on carbon", within="organic anion"),
    row("CHEBI:58958", "organosulfate oxoanion", "ionised sulfate ester group", patterns="[SX4](O[#6])(=O)(=O)[O-]", within=("sulfur oxoanion", "organic anion")),
    row("CHEBI:139371", "aryl sulfate oxoanion", "ionised sulfate group", patterns="[SX4](Oc)(=O)(=O)[O-]", where="on an aromatic ring", within="organosulfate oxoanion"),
    row("CHEBI:140317", "phenyl sulfate oxoanion", "ionised sulfate group", patterns="[SX4](O[cx2]1[cx2][cx2][cx2][cx2][cx2]1)(=O)(=O)[O-]", where="on a benzene ring that is not fused", within="aryl sulfate oxoanion"),
    row("CHEBI:61660", "organic sulfamate oxoanion", "sulfamate anion group", patterns="[SX4](N[#6])(=O)(=O)[O-]", within=("sulfur oxoanion", "organic anion")),
    # Of phosphorus's acids
    row("CHEBI:58945", "organophosphate oxoanion", "ionised phosphate group", patterns="[PX4;!$(P[#6])](=[O,S])[O-]", where="on an organic molecule", within=("organic anion", "phosphorus oxoacid derivative")),
    row("CHEBI:58944", "dialkyl phosphate anion", "ionised phosphate diester group", patterns="[PX4](=O)([O-])(O[CX4])O[CX4]", within="organophosphate oxoanion"),
    row("CHEBI:59918", "acyl monophosphate(2-)", "fully ionised acyl phosphate group", patterns="[PX4](=O)([O-])([O-])OC=O", within="organophosphate oxoanion"),
    row("CHEBI:60345", "organic phosphoramidate anion", "ionised phosphoramidate group", patterns="[PX4](=O)([#7])(O)[O-]", within="organic anion"),
    row("CHEBI:59635", "organophosphonate oxoanion", "ionised phosphonate group", patterns="[PX4]([#6])(=O)(O)[O-]", within=("organic anion", "phosphorus oxoacids and derivatives")),
    # Oxoanions by element
    row("CHEBI:33459", "pnictogen oxoanion", "anionic oxygen", patterns=("[OX1-][#15,#33,#51,#83]", "[OX1-][#7;!$([#7]~[#6])]"), where="on a pnictogen", within=("oxoanion", "pnictogen molecular entity")),
    row("CHEBI:33485", "chalcogen oxoanion", "anionic site", patterns=("[OX1-][#16,#34,#52]", "[SX1-]S=O"), where="on an oxidised chalcogen", within="oxoanion"),
    row("CHEBI:33443", "halogen oxoanion", "anionic oxygen", patterns="[OX1-][F,Cl,Br,I]", where="on a halogen", within=("inorganic anion", "polyatomic anion", "halogen molecular entity", "heteroatomic molecular entity", "oxygen molecular entity")),
    row("CHEBI:33461", "phosphorus oxoanion", "anionic oxygen", patterns="[OX1-][#15]", where="on phosphorus", within=("pnictogen oxoanion", "inorganic anion", "phosphorus molecular entity")),
    row("CHEBI:33482", "sulfur oxoanion", "anionic site", patterns=("[OX1-][#16]", "[SX1-]S=O"), where="on an oxidised sulfur atom", within=("chalcogen oxoanion", "sulfur molecular entity", "oxoanion")),
    row("CHEBI:47865", "fluorine oxoanion", "anionic oxygen", patterns="[OX1-][#9;!$(*O[#6,#7])]", where="on fluorine", within=("halogen oxoanion", "fluorine molecular entity")),
    row("CHEBI:37191", "silicon oxoanion", "anionic oxygen", patterns="[OX1-][#14;!$(*O[#6,#7])]", where="on silicon", within=("silicon molecular entity", "inorganic anion", "oxoanion")),
    row("CHEBI:33437", "chlorine oxoanion", "anionic oxygen", patterns="[OX1-][#17;!$(*O[#6,#7])]", where="on chlorine", within=("halogen oxoanion", "chlorine molecular entity")),
    row("CHEBI:30528", "vanadium oxoanion", "anionic oxygen", patterns="[OX1-][#23;!$(*O[#6,#7])]", where="on vanadium", within=("vanadium molecular entity", "transition element oxoanion")),
    row("CHEBI:35402", "chromium oxoanion", "anionic oxygen", patterns="[OX1-][#24;!$(*O[#6,#7])]", where="on chromium", within=("transition element oxoanion", "chromium molecular entity")),
    row("CHEBI:35118", "manganese oxoanion", "anionic oxygen", patterns="[OX1-][#25;!$(*O[#6,#7])]", where="on manganese", within=("manganese molecular entity", "transition element oxoanion")),
    row("CHEBI:35776", "arsenic oxoanion", "anionic oxygen", patterns="[OX1-][#33;!$(*O[#6,#7])]", where="on arsenic", within=("pnictogen oxoanion", "arsenic molecular entity")),
    row("CHEBI:33488", "selenium oxoanion", "anionic oxygen", patterns="[OX1-][#34;!$(*O[#6,#7])]", where="on selenium", within=("selenium molecular entity", "chalcogen oxoanion")),
    row("CHEBI:33444", "bromine oxoanion", "anionic oxygen", patterns="[OX1-][#35;!$(*O[#6,#7])]", where="on bromine", within=("halogen oxoanion", "bromine molecular entity")),
    row("CHEBI:36262", "molybdenum oxoanion", "anionic oxygen", patterns="[OX1-][#42;!$(*O[#6,#7])]", where="on molybdenum", within=("transition element oxoanion", "molybdenum molecular entity")),
    row("CHEBI:36921", "antimony oxoanion", "anionic oxygen", patterns="[OX1-][#51;!$(*O[#6,#7])]", where="on antimony", within=("antimony molecular entity", "pnictogen oxoanion", "inorganic anion")),
    row("CHEBI:33520", "tellurium oxoanion", "anionic oxygen", patterns="[OX1-][#52;!$(*O[#6,#7])]", where="on tellurium", within=("tellurium molecular entity", "chalcogen oxoanion")),
    row("CHEBI:33445", "iodine oxoanion", "anionic oxygen", patterns="[OX1-][#53;!$(*O[#6,#7])]", where="on iodine", within=("halogen oxoanion", "iodine molecular entity")),
    row("CHEBI:36270", "tungsten oxoanion", "anionic oxygen", patterns="[OX1-][#74;!$(*O[#6,#7])]", where="on tungsten", within=("tungsten molecular entity", "transition element oxoanion")),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
