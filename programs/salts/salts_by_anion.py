"""A salt with a stated anion. It may be drawn as the acid, so `[OD1]` stands for OH or O-."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.composition.salts import anion_verdict

METAL = "[+0;!#5;!#6;!#7;!#8;!#14;!#15;!#16;!$(*=*)]"
HALIDE = ("[F,Cl,Br,I;D0]", f"[F,Cl,Br,I]{METAL}")
CHLORIDE = ("[Cl;D0]", f"[Cl]{METAL}")
BROMIDE = ("[Br;D0]", f"[Br]{METAL}")
IODIDE = ("[I;D0]", f"[I]{METAL}")
NITRATE = f"N(=O)([OD1])[O;D1,$(O{METAL})]"
SULFATE = "S(=O)(=O)([OD1])[OD1]"
PHOSPHATE = "P(=O)([OD1])([OD1])[O;!$(O[#6])]"
ORGANIC = ("[#6;!H0,X4,a]", "[#6]~[#6,#15]")
ACID = f"C(=O)[O;D1,$(O{METAL})]"


@series(exact=True, scope="assembly", within="salt", rows=[
    # Halides
    row("CHEBI:33958", "halide salt", "a halide", patterns=HALIDE, within="halide"),
    row("CHEBI:51069", "organic halide salt", "a halide", patterns=HALIDE, within=("halide salt", "organic salt")),
    row("CHEBI:24060", "fluoride salt", "fluoride", patterns=("[F;D0]", f"[F]{METAL}"), within=("halide salt", "fluorine molecular entity")),
    row("CHEBI:23114", "chloride salt", "chloride", patterns=CHLORIDE, within=("halide salt", "chlorine molecular entity")),
    row("CHEBI:36094", "organic chloride salt", "chloride", patterns=CHLORIDE, within=("chloride salt", "organic halide salt")),
    row("CHEBI:22925", "bromide salt", "bromide", patterns=BROMIDE, within=("bromine molecular entity", "halide salt")),
    row("CHEBI:48369", "organic bromide salt", "bromide", patterns=BROMIDE, within=("bromide salt", "organic halide salt")),
    row("CHEBI:24858", "iodide salt", "iodide", patterns=IODIDE, within=("iodine molecular entity", "halide salt")),
    row("CHEBI:50356", "organic iodide salt", "iodide", patterns=IODIDE, within=("iodide salt", "organic halide salt")),
    # Other inorganic anions
    row("CHEBI:51082", "nitrate salt", "nitrate", patterns=NITRATE),
    row("CHEBI:51084", "inorganic nitrate salt", "nitrate", patterns=NITRATE, within=("nitrate salt", "inorganic salt")),
    row("CHEBI:51085", "organic nitrate salt", "nitrate", patterns=NITRATE, within=("nitrate salt", "organic salt")),
    row("CHEBI:35175", "sulfate salt", "sulfate", patterns=SULFATE, within="sulfates"),
    row("CHEBI:24840", "inorganic sulfate salt", "sulfate", patterns=SULFATE, within=("sulfate salt", "inorganic salt")),
    row("CHEBI:51337", "organic sulfate salt", "sulfate", patterns=SULFATE, within=("sulfate salt", "organic salt")),
    row("CHEBI:48857", "sulfite salt", "sulfite", patterns="[SD3](=O)([OD1])[OD1]", within="salt"),
    row("CHEBI:37853", "phosphate salt", "a phosphate", patterns=PHOSPHATE, within="phosphate"),
    row("CHEBI:190300", "inorganic phosphate salt", "a phosphate", patterns=PHOSPHATE, within=("phosphate salt", "inorganic salt")),
    row("CHEBI:46721", "carbonate salt", "carbonate", patterns="C(=O)([OD1])[OD1]", within="carbonates"),
    row("CHEBI:36572", "cyanide salt", "cyanide", patterns="[CD1]#N", within="cyanides"),
    row("CHEBI:36295", "hexacyanoferrate salt", "hexacyanoferrate", patterns="[Fe]([C]#N)([C]#N)([C]#N)([C]#N)([C]#N)[C]#N", within=("heteroatomic molecular entity", "iron molecular entity")),
    row("CHEBI:36294", "hexacyanoferrate(4-) salt", "hexacyanoferrate(4-)", patterns="[Fe-4]([C]#N)([C]#N)([C]#N)([C]#N)([C]#N)[C]#N", within="hexacyanoferrate salt"),
    row("CHEBI:36296", "hexacyanoferrate(3-) salt", "hexacyanoferrate(3-)", patterns="[Fe-3]([C]#N)([C]#N)([C]#N)([C]#N)([C]#N)[C]#N", within="hexacyanoferrate salt"),
    row("CHEBI:36831", "cyanate salt", "cyanate", patterns="[CX2](~[ND1])~[OD1]", within="organonitrogen compound"),
    row("CHEBI:52165", "organic perchlorate salt", "perchlorate", patterns="Cl(~[OD1])(~[OD1])(~[OD1])~[OD1]", within="organic salt"),
    row("CHEBI:61351", "organic tetrafluoroborate salt", "tetrafluoroborate", patterns="B(F)(F)(F)F", within="organic salt"),
    row("CHEBI:33978", "alkali metal hydroxide", "hydroxide", patterns="[OH-]", within=("alkali metal molecular entity", "inorganic hydroxy compound")),
    row("CHEBI:50986", "tetrahydroborate salt", "tetrahydroborate", patterns="[BH4-]", within="boron molecular entity"),
    # Organic anions
    row("CHEBI:52105", "organic lithium salt", "an organic acid", patterns=ORGANIC, within=("lithium salt", "organic salt")),
    row("CHEBI:38700", "organic sodium salt", "an organic acid", patterns=ORGANIC, within=("sodium salt", "organic salt")),
    row("CHEBI:50394", "organic potassium salt", "an organic acid", patterns=ORGANIC, within=("potassium salt", "organic salt")),
    row("CHEBI:51031", "organic calcium salt", "an organic acid", patterns=ORGANIC, within=("calcium salt", "organic salt")),
    row("CHEBI:24997", "lactate salt", "lactate", patterns=f"[CH3][CH]([OH]){ACID}", within="organic salt"),
    row("CHEBI:64148", "oxalate salt", "oxalate", patterns=f"[OD1]C(=O){ACID}", within="organic salt"),
    row("CHEBI:51381", "succinate salt", "succinate", patterns=f"[OD1]C(=O)[CH2][CH2]{ACID}", within="organic salt"),
    row("CHEBI:50221", "maleate salt", "maleate", patterns="[OD1]C(=O)/[CH]=[CH]\\C(=O)[OD1]", within="organic salt"),
    row("CHEBI:50921", "fumarate salt", "fumarate", patterns=f"[OD1]C(=O)/[CH]=[CH]/{ACID}", within="organic salt"),
    row("CHEBI:50220", "malate salt", "malate", patterns=f"[OD1]C(=O)[CH]([OH])[CH2]{ACID}", within="organic salt"),
    row("CHEBI:50562", "tartrate salt", "tartrate", patterns="[OD1]C(=O)[CH]([OH])[CH]([OH])C(=O)[OD1]", within="organic salt"),
    row("CHEBI:50744", "citrate salt", "citrate", patterns=f"[OD1]C(=O)[CH2]C([OD1])({ACID})[CH2]{ACID}", within="organic salt"),
    row("CHEBI:83060", "dithiocarbamate salt", "a dithiocarbamate", patterns=f"[NX3]C(=S)[S;D1,$(S{METAL})]", within="organic salt"),
    row("CHEBI:64382", "organosulfonate salt", "an organosulfonate", patterns="S([#6])(=O)(=O)[OD1]", within=("organic salt", "organosulfur compound")),
    row("CHEBI:38037", "methanesulfonate salt", "methanesulfonate", patterns="S([CH3])(=O)(=O)[OD1]", within=("methanesulfonates", "organosulfonate salt")),
    row("CHEBI:59230", "acetate salt", "acetate", patterns=f"[CH3]{ACID}", within="organic salt"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, *, patterns: tuple[str, ...]) -> Verdict:
    return anion_verdict(molecule, noun, *patterns)
