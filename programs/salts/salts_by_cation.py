"""A salt with a stated metal as its cation."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.composition.salts import cation_verdict


@series(exact=True, scope="assembly", within="salt", rows=[
    row("CHEBI:35479", "alkali metal salt", "an alkali metal", patterns="[Li,Na,K,Rb,Cs,Fr]", within="alkali metal molecular entity"),
    row("CHEBI:36364", "alkaline earth salt", "an alkaline earth metal", patterns="[Be,Mg,Ca,Sr,Ba,Ra]", within="alkaline earth molecular entity"),
    row("CHEBI:35478", "lithium salt", "lithium", patterns="[Li]", within=("lithium molecular entity", "alkali metal salt")),
    row("CHEBI:26714", "sodium salt", "sodium", patterns="[Na]", within=("sodium molecular entity", "alkali metal salt")),
    row("CHEBI:33975", "magnesium salt", "magnesium", patterns="[Mg]", within=("magnesium molecular entity", "alkaline earth salt")),
    row("CHEBI:26218", "potassium salt", "potassium", patterns="[K]", within=("potassium molecular entity", "alkali metal salt")),
    row("CHEBI:35156", "calcium salt", "calcium", patterns="[Ca]", within=("calcium molecular entity", "alkaline earth salt")),
    row("CHEBI:35698", "cobalt salt", "cobalt", patterns="[Co]", within="cobalt molecular entity"),
    row("CHEBI:33968", "silver salt", "silver", patterns="[Ag]", within="silver molecular entity"),
    row("CHEBI:50293", "cadmium salt", "cadmium", patterns="[Cd]", within="cadmium molecular entity"),
    row("CHEBI:35510", "aluminium salt", "aluminium", patterns=("[Al+3]", "[Al][F,Cl,Br,I]", "[Al]O[#6,#15,#16]=O"), within="aluminium molecular entity"),
    row("CHEBI:63320", "barium salt", "barium", patterns="[Ba]", within=("barium molecular entity", "alkaline earth salt")),
    row("CHEBI:38702", "inorganic sodium salt", "sodium", patterns="[Na]", within=("inorganic salt", "sodium salt")),
    row("CHEBI:190303", "inorganic potassium salt", "potassium", patterns="[K]", within=("potassium salt", "inorganic salt")),
    row("CHEBI:37586", "sodium phosphate", "sodium", patterns="[Na]", within=("inorganic phosphate salt", "inorganic sodium salt")),
    row("CHEBI:190297", "inorganic magnesium salt", "magnesium", patterns="[Mg]", within="inorganic salt"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, *, patterns: tuple[str, ...]) -> Verdict:
    return cation_verdict(molecule, noun, *patterns)
