"""A salt of ammonium or a substituted ammonium, which may be drawn as the base beside an acid."""

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.composition.components import components
from molkind.chem.composition.salts import cation_verdict
from molkind.chem.groups.nitrogen import AMINO, QUATERNARY_AMMONIUM

AMMONIUM = ("[NH4+]", "[NH3+0]")
# ChEBI files the salts of guanidines with those of amines.
SUBSTITUTED = ("[NX4+][#6]", "[NX3+]=C([NX3])[NX3]", "[NX2]=C([NX3])[NX3]")


@series(exact=True, scope="assembly", within="salt", rows=[
    row("CHEBI:35276", "ammonium compound", "ammonium or a substituted ammonium", patterns=("[NX4+]", "[ND0]", *SUBSTITUTED, AMINO), within="nitrogen molecular entity"),
    row("CHEBI:47704", "ammonium salt", "ammonium", patterns=AMMONIUM, within="ammonium compound"),
    row("CHEBI:147406", "inorganic ammonium salt", "ammonium", patterns=AMMONIUM, within=("inorganic salt", "ammonium salt")),
    row("CHEBI:143100", "organic ammonium salt", "ammonium", patterns=AMMONIUM, within=("ammonium salt", "organic salt")),
    row("CHEBI:46850", "organoammonium salt", "a substituted ammonium", patterns=(*SUBSTITUTED, AMINO), within="ammonium compound"),
    row("CHEBI:37852", "organoammonium sulfate salt", "a substituted ammonium", patterns=(*SUBSTITUTED, AMINO), within=("organoammonium salt", "organic sulfate salt")),
    row("CHEBI:38016", "ethanolamine sulfate salt", "a protonated ethanolamine", patterns=f"[N;X4+,$({AMINO})][CX4;!R][CX4;!R][OH]", within="organoammonium sulfate salt"),
    row("CHEBI:46849", "piperazinium salt", "a piperazinium", patterns=f"[N;x2;X4+,$({AMINO})&!$(Nc)]1[CX4;x2][CX4;x2][N;x2][CX4;x2][CX4;x2]1", within="organoammonium salt"),
    row("CHEBI:35273", "quaternary ammonium salt", "a quaternary ammonium", patterns=QUATERNARY_AMMONIUM, within=("organoammonium salt", "quaternary nitrogen compound")),
    row("CHEBI:51992", "tetrabutylammonium salt", "tetrabutylammonium", patterns="[N+](CCC[CH3])(CCC[CH3])(CCC[CH3])CCC[CH3]", within="quaternary ammonium salt"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, *, patterns: tuple[str, ...]) -> Verdict:
    found = cation_verdict(molecule, noun, *patterns)
    if not found or molecule.find("[N+]").intersection(found.atoms):
        return found
    # In a part that is drawn charged, neutral nitrogen counts only if a further acid is drawn.
    cations = [part for part in components(molecule) if set(part.atoms).intersection(found.atoms)]
    if all(part.charge for part in cations) and not molecule.has("[#1+,ClH,BrH,IH]"):
        return no("has neutral amino groups on a cation whose charge lies elsewhere", found.atoms)
    return found
