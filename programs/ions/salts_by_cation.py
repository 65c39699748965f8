"""A salt with a stated cation."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.composition.salts import cation_verdict
from molkind.chem.groups.nitrogen import AMINO, QUATERNARY_AMMONIUM


@series(exact=True, scope="assembly", within="salt", rows=[
    row("CHEBI:35479", "alkali metal salt", "an alkali metal", patterns="[Li,Na,K,Rb,Cs,Fr]", within="alkali metal molecular entity"),
    row("CHEBI:36364", "alkaline earth salt", "an alkaline earth metal", patterns="[Be,Mg,Ca,Sr,Ba,Ra]", within="alkaline earth molecular entity"),
    row("CHEBI:26714", "sodium salt", "sodium", patterns="[Na]", within=("sodium molecular entity", "alkali metal salt")),
    row("CHEBI:33975", "magnesium salt", "magnesium", patterns="[Mg]", within=("magnesium molecular entity", "alkaline earth salt")),
    row("CHEBI:26218", "potassium salt", "potassium", patterns="[K]", within=("potassium molecular entity", "alkali metal salt")),
    row("CHEBI:35156", "calcium salt", "calcium", patterns="[Ca]", within=("calcium molecular entity", "alkaline earth salt")),
    row("CHEBI:38702", "inorganic sodium salt", "sodium", patterns="[Na]", within=("inorganic salt", "sodium salt")),
    # Nitrogen
    row("CHEBI:35276", "ammonium compound", "ammonium or a substituted ammonium", patterns=("[NX4+]", AMINO, "[ND0]"), within="nitrogen molecular entity"),
    row("CHEBI:46850", "organoammonium salt", "a substituted ammonium", patterns=("[NX4+][#6]", AMINO), within="ammonium compound"),
    row("CHEBI:35273", "quaternary ammonium salt", "a quaternary ammonium", patterns=QUATERNARY_AMMONIUM, within=("organoammonium salt", "quaternary nitrogen compound")),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, *, patterns: tuple[str, ...]) -> Verdict:
    return cation_verdict(molecule, noun, *patterns)
