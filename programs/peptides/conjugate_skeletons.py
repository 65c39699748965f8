"""Small conjugates of amino acids and cofactors that ChEBI defines by a generic structure."""

from molkind.chem import Molecule, Verdict, no, row, series, yes
from molkind.chem.lipids.head_groups import charge_fault
from molkind.chem.wording import with_article

PANTETHEINE = "[#6]C(=O)S[CH2][CH2][NH]C(=O)[CH2][CH2][NH]C(=O)[C@H]([OH])C([CH3])([CH3])[CH2]O"


@series(exact=True, scope="is", rows=[
    row("CHEBI:47910", "S-substituted L-cysteine", "L-cysteine with a group on its sulfur", None, patterns="[NH2][C@@H]([CH2]S*)C(=O)[OX2H]", within="amino acid"),
    row("CHEBI:27532", "L-cysteine thioether", "L-cysteine whose sulfur is a sulfide", None, patterns="[NH2][C@@H]([CH2][SX2][#6;!$(*=[O,S,N])])C(=O)[OX2H]", within="S-substituted L-cysteine"),
    row("CHEBI:143103", "S-substituted L-cysteinylglycine zwitterion", "L-cysteinylglycine zwitterion with a group on its sulfur", 0, patterns="[#6]S[CH2][C@H]([NH3+])C(=O)[NH+0][CH2]C(=O)[O-]", within="organic molecular entity"),
    row("CHEBI:77460", "L-aminoacyl-L-amino acid zwitterion", "zwitterion of two L-alpha-amino acids", 0, patterns="[#6][C@H]([NH3+])C(=O)[NH+0][C@@H]([#6])C(=O)[O-]", within="dipeptide zwitterion"),
    row("CHEBI:142733", "N-acyl-(2S)-hydroxyglycine", "N-acyl-(2S)-2-hydroxyglycine", None, patterns="[#6]C(=O)[NH+0][C@@H]([OH])C(=O)[OH]", scope="contains", within=("organic hydroxy compound", "carboxamide")),
    row("CHEBI:21836", "N(4)-glycosyl-L-asparagine", "L-asparagine with a glycosyl group on its amide", None, patterns="[NH2][C@@H]([CH2]C(=O)[NH]C1OCCCC1)C(=O)[OH]", within=("L-asparagine derivative", "glyco-amino acid", "non-proteinogenic L-alpha-amino acid", "N-glycosyl compound")),
    row("CHEBI:132310", "S-acyl-4'-phosphopantetheine", "acyl group on 4'-phosphopantetheine", None, patterns=f"{PANTETHEINE}P(=O)([OH])[OH]", scope="contains", within=("thioester", "phosphoric ester", "organic phosphate", "carboxamide")),
    row("CHEBI:132023", "S-acyl-4'-phosphopantetheine(2-)", "acyl group on ionised 4'-phosphopantetheine", -2, patterns=f"{PANTETHEINE}P(=O)([O-])[O-]", within="organophosphate oxoanion"),
    row("CHEBI:90779", "S-substituted glutathione(1-)", "glutathione anion with a group on its sulfur", -1, patterns="[!#1][SX2][CH2][C@H]([NH]C(=O)[CH2][CH2][C@H]([NH3+])C(=O)[O-])C(=O)[NH][CH2]C(=O)[O-]", within="peptide anion"),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, charge: int | None, *, patterns: tuple[str, ...]
) -> Verdict:
    atoms = molecule.find(*patterns)
    if not atoms:
        return no(f"has no {noun}")
    if fault := charge_fault(molecule, charge):
        return no(fault, atoms)
    return yes(f"has {with_article(noun)}", atoms)
