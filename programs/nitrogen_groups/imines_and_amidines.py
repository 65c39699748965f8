"""Groups with a carbon-nitrogen double bond."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import ORGANYL, group_verdict


@series(exact=True, scope="contains", rows=[
    row("CHEBI:50193", "quinone imine", "quinone imine ring", patterns=("[NX2]=C1[#6]=,:[#6]C(=[O,N])[#6]=,:[#6]1", "[NX2]=C1C(=[O,N])[#6]=,:[#6][#6]=,:[#6]1"), within="imine"),
    row("CHEBI:25750", "oxime", "oxime group", patterns="[NX2](=[#6])[OH]", within=("nitrogen molecular entity", "organic molecular entity")),
    row("CHEBI:22307", "aldoxime", "aldoxime group", patterns="[NX2](=[C;!H0])[OH]", within="oxime"),
    row("CHEBI:82744", "aliphatic aldoxime", "aldoxime group", patterns="[NX2](=[C;H2,$([CH]C)])[OH]", where="on a non-aromatic carbon", within="aldoxime"),
    row("CHEBI:24983", "ketoxime", "ketoxime group", patterns="[NX2](=[#6]([#6])[#6])[OH]", within="oxime"),
    row("CHEBI:36816", "oxime O-ether", "O-substituted oxime group", patterns=f"[OX2]([NX2]=[#6]){ORGANYL}", within=("ether", "organonitrogen compound")),
    row("CHEBI:65234", "amidoxime", "amidoxime group", patterns="[CX3]([#6])(=[NX2][OH])[NX3]", within="amidine"),
    row("CHEBI:38532", "hydrazone", "hydrazone group", patterns="[NX2;!R](=[#6;!$([#6]-,:[!#6;!#1])])[#7X3+0]", within="organonitrogen compound"),
    row("CHEBI:2634", "amidine", "amidine group", patterns="[C,P,S;!$(C[#8,#16]);!$(C(~[#7])(~[#7])~[#7])](=[NX2])[#7X3]", within="nitrogen molecular entity"),
    row("CHEBI:35359", "carboxamidine", "carboxamidine group", patterns="[C;!$(C([!#6;!#1])([!#6;!#1])=N)](=[NX2])[#7X3]", within=("amidine", "organonitrogen compound")),
    row("CHEBI:51917", "formamidines", "formamidine group", patterns="[CH1;!R](=[NX2])[#7X3]", within="carboxamidine"),
    row("CHEBI:24436", "guanidines", "guanidine group", patterns="[CX3](=[NX2])([NX3])[NX3]", within="organonitrogen compound"),
    row("CHEBI:53662", "biguanides", "biguanide unit", patterns="[N;!R]([C;!R](~[N;+0])~[N;+0])~[C;!R](~[N;+0])~[N;+0]", within="guanidines"),
    row("CHEBI:39179", "nitroguanidine", "nitroguanidine group", patterns="[CX3](~N)(~N)~N[N+](=O)[O-]", within="N-nitro compound"),
    row("CHEBI:83991", "imidothioate", "imidothioate group", patterns=f"[C;!$(C-[#7,#8]);!$(C(S)S)](=[NX2])S{ORGANYL}", within=("organic sulfide", "organonitrogen compound")),
    row("CHEBI:136428", "N-hydroxyimidothioate", "N-hydroxy imidothioate group", patterns="C(=N[OH])S[#6]", within="imidothioate"),
    row("CHEBI:39444", "diazo compound", "diazo group", patterns=("[CX3]=[N+]=[N-]", "[CX3-][N+]#N"), within="organonitrogen compound"),
    row("CHEBI:136622", "aci-nitro compound", "aci-nitro group", patterns="C=[N+]([O-])[OH]", within="organonitrogen compound"),
    # Cumulated double bonds
    row("CHEBI:53091", "carbodiimide", "carbodiimide group", patterns="N=C=N", within="organonitrogen compound"),
    row("CHEBI:53212", "isocyanates", "isocyanate group", patterns="[NX2]=C=O", within=("organonitrogen compound", "organooxygen compound")),
    row("CHEBI:52221", "isothiocyanate", "isothiocyanate group", patterns="[NX2]=C=S", within="organosulfur compound"),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
