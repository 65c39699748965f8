"""Acidic groups of oxoacids, and carboxy groups by what they are joined to."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import ALDEHYDE, CARBOXY, KETONE, group_verdict


@series(exact=True, scope="contains", rows=[
    row("CHEBI:24651", "hydroxides", "hydroxy group", patterns=("[OX2H1]", "[OX1H1-]"), where="or hydroxide ion", within=("hydrogen molecular entity", "heteroatomic molecular entity", "oxygen molecular entity")),
    row("CHEBI:24833", "oxoacid", "acidic hydroxy group", patterns=("[OX2H1]*=[O,S,Se]", "[OX2H1][B,#14,P,S,As,Se,Sb,Te,F,Cl,Br,I]", "[OX2H1][OX2]*=O", "[OX2H1]C#N", "[OX2H1]N=N[OX2H1]", "[OX2H1][NX4+;!$(N[#6]);!$(N([O-])[O-])][O-]"), within="hydroxides"),
    row("CHEBI:52094", "peroxy acid", "peroxy acid group", patterns="[OX2H1][OX2][*;!$([CX2])]=O", within="oxoacid"),
    row("CHEBI:35605", "carbon oxoacid", "acidic hydroxy group", patterns=(CARBOXY, "[OX2H1]C#N"), where="on carbon", within=("oxoacid", "organooxygen compound")),
    row("CHEBI:33575", "carboxylic acid", "carboxy group", patterns="[CX3;!$(C(=O)([OD1])[OD1])](=[OX1])[OX2H1]", within=("carbon oxoacid", "organic acid", "carbonyl compound")),
    row("CHEBI:25754", "oxo carboxylic acid", "oxo group", patterns=(KETONE, ALDEHYDE), where="as well as a carboxy group", within="carboxylic acid"),
    row("CHEBI:79020", "alpha,beta-unsaturated monocarboxylic acid", "carboxy group", patterns="C(=O)([OH])C=,#C", where="on a double- or triple-bonded carbon", scope="is", within="monocarboxylic acid"),
    row("CHEBI:23252", "cinnamic acids", "cinnamic acid unit", patterns="C(=O)([OH])C=;!@Cc1ccccc1", scope="is", within=("alpha,beta-unsaturated monocarboxylic acid", "olefinic compound")),
    row("CHEBI:24689", "hydroxycinnamic acid", "cinnamic acid unit", patterns="C(=O)([OH])C=;!@C[c;$(c1c([OH])cccc1),$(c1cc([OH])ccc1),$(c1ccc([OH])cc1)]", where="with a hydroxy group on its ring", scope="is", within="cinnamic acids"),
    row("CHEBI:61407", "methoxycinnamic acid", "cinnamic acid unit", patterns="C(=O)([OH])C=;!@C[c;$(c1c(O[CH3])cccc1),$(c1cc(O[CH3])ccc1),$(c1ccc(O[CH3])cc1)]", where="with a methoxy group on its ring", scope="is", within="cinnamic acids"),
    row("CHEBI:134367", "2-bromocarboxylic acid", "carboxy group", patterns="C(=O)([OH])CBr", where="with bromine on the next carbon", within=("organobromine compound", "carboxylic acid")),
    row("CHEBI:16277", "haloacetic acid", "haloacetic acid unit", patterns="C(=O)([OH])[CH2][F,Cl,Br,I]", scope="is", within=("organohalogen compound", "monocarboxylic acid")),
    row("CHEBI:38269", "boronic acids", "boronic acid group", patterns="[BX3;H1,$(B[#6])]([OH])[OH]", within=("boron molecular entity", "oxoacid")),
    row("CHEBI:22638", "organoarsonic acid", "arsono group", patterns="[AsX4]([#6])(=O)([OH])[OH]", where="on carbon", within="organoarsenic compound"),
    row("CHEBI:50017", "arsonous acids", "arsonous acid group", patterns="[AsX3;H1,$([As][#6])]([OH])[OH]", within=("arsenic molecular entity", "oxoacid")),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
