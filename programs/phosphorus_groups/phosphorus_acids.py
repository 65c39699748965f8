"""The oxoacids of phosphorus, with their esters and amides."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import ORGANYL, PHOSPHORIC_ESTER, group_verdict


@series(exact=True, scope="contains", rows=[
    row("CHEBI:25710", "organophosphorus compound", "phosphorus atom", patterns=("[#15]~[#6]", "[#15][#7,#8,#16]~[#6]"), where="bonded to carbon, directly or as an ester or amide", within=("phosphorus molecular entity", "heteroorganic entity")),
    row("CHEBI:25716", "organothiophosphorus compound", "phosphorus-sulfur bond", patterns="[#15]~[#16]", within=("organophosphorus compound", "sulfur molecular entity")),
    row("CHEBI:36360", "phosphorus oxoacids and derivatives", "phosphorus atom", patterns=("[#15]-[#7,#8]", "[#15](=[O,S])-[#16,F,Cl,Br]"), where="of an oxoacid or its derivative", within="phosphorus molecular entity"),
    # Phosphoric acid
    row("CHEBI:26079", "phosphoric acid derivative", "phosphoryl group", patterns=("[PX4](=[O,S,Se])([!#6;!#1;!#15])([!#6;!#1;!#15])[!#6;!#1;!#15]", "[PX3](=O)(=O)O"), where="with only heteroatom substituents", within="phosphorus oxoacid derivative"),
    row("CHEBI:25703", "organic phosphate", "phosphate group", patterns="[PX4](=[O,S])([O,S])([O,S,#7])[O,S,#7]~[#6]", where="on an organic skeleton", within=("phosphate", "organophosphorus compound")),
    row("CHEBI:37734", "phosphoric ester", "phosphate ester group", patterns=PHOSPHORIC_ESTER, within=("phosphorus oxoacid derivative", "ester")),
    row("CHEBI:22324", "alkyl phosphate", "phosphate group", patterns="[PX4](=O)(O)(O)O[CX4]", where="on a saturated carbon", within=("phosphoric ester", "organic phosphate")),
    row("CHEBI:25381", "monoalkyl phosphate", "phosphate monoester group", patterns="[PX4](=O)([OH])([OH])O[CX4]", where="on a saturated carbon", within="alkyl phosphate"),
    row("CHEBI:37562", "trialkyl phosphate", "phosphate triester group", patterns="[PX4](=O)(O[CX4])(O[CX4])O[CX4]", where="between saturated carbons", within="alkyl phosphate"),
    row("CHEBI:36943", "aryl phosphate", "phosphate group", patterns="[PX4](=O)(O)(O)Oc", where="on an aromatic ring", within=("phosphoric ester", "organic phosphate")),
    row("CHEBI:7794", "phosphate monoester", "phosphate monoester group", patterns=f"[PX4](=O)([OH])([OH])O{ORGANYL}", within=("organic phosphate", "phosphoric ester")),
    row("CHEBI:62894", "organic triphosphate", "triphosphate ester group", patterns="[PX4](=O)(O[#6])OP(=O)OP(=O)([OD1])[O;!$(O(P)P)]", within="organic phosphate"),
    row("CHEBI:62889", "organic diphosphate", "diphosphate ester group", patterns="[PX4](=O)([O;H1,$(O[#6])])(O[#6])OP(=O)([O;H1,$(O[#6])])[O;H1,$(O[#6])]", within="organic phosphate"),
    row("CHEBI:36711", "phosphoethanolamine", "phosphoethanolamine group", patterns="[N;!$([N+;H0])][CH2][CH2]O[PX4](=O)(O)O", within=("phosphoric ester", "organic phosphate")),
    row("CHEBI:36700", "phosphocholines", "phosphocholine group", patterns="[NX4+]([CH3])([CH3])([CH3])[CH2][CH2]O[PX4](=[O,S])([O,S])O", within=("choline ester", "phosphoric ester", "organic phosphate")),
    row("CHEBI:37511", "thiophosphate", "thiophosphate group", patterns=("[PX4](=S)([O,S])([O,S])[O,S,#7]", "[PX4](=O)(S)([O,S])[O,S,#7]"), within="phosphate"),
    row("CHEBI:37512", "organic thiophosphate", "thiophosphate ester group", patterns=f"[PX4;!$(P[#6]);$(P~S)](=[O,S])[O,S;X2]{ORGANYL}", within=("thiophosphate", "organic phosphate", "organothiophosphorus compound")),
    row("CHEBI:17102", "phosphoramide", "phosphoramide group", patterns="[PX4](=[O,S])([#7])([!#6;!#1])[!#6;!#1]", within="primary amide"),
    row("CHEBI:35467", "phosphorodiamide", "phosphorodiamide group", patterns="[PX4](=O)([#7])([#7])[!#6;!#7]", within="phosphoramide"),
    # Phosphonic and phosphinic acids
    row("CHEBI:37588", "phosphonic acid derivative", "phosphonyl group", patterns="[PX4;$(P[#6]),H1](=[O,S])([!#6;!#1])[!#6;!#1]", within="phosphorus oxoacid derivative"),
    row("CHEBI:26069", "phosphonic acids", "phosphonic acid group", patterns="[PX4;$(P[#6]),H1](=O)([OH])[OH]", within="phosphorus oxoacids and derivatives"),
    row("CHEBI:77383", "1,1-bis(phosphonic acid)", "carbon atom", patterns="C(P(=O)([OH])[OH])P(=O)([OH])[OH]", where="with two phosphonic acid groups", within="phosphonic acids"),
    row("CHEBI:26066", "phosphonate", "phosphonate ester or anion group", patterns="[PX4;$(P[#6]),H1](=[O,S])([O,S])[O,S;H0;!$(*(P)P)]", within="phosphonic acid derivative"),
    row("CHEBI:37592", "organic phosphonate", "phosphonate ester or anion group", patterns="[PX4;$(P[#6]),H1](=[O,S])([O,S])[O,S;H0;!$(*(P)P)]", within=("phosphonate", "organophosphorus compound")),
    row("CHEBI:37735", "phosphonic ester", "phosphonate ester group", patterns=f"[PX4;$(P[#6]),H1](=[O,S])([!#6;!#1])O{ORGANYL}", within=("phosphonic acid derivative", "ester")),
    row("CHEBI:91046", "aryl phosphonate", "phosphonate ester group", patterns="[PX4;$(P[#6]),H1](=O)(O)Oc", where="on an aromatic ring", within=("phosphonic ester", "organic phosphonate")),
    row("CHEBI:26044", "phosphinic acids", "phosphinic acid group", patterns="[PX4;H2,$([PH1][#6]),$(P([#6])[#6])](=O)[OH]", within="phosphorus oxoacids and derivatives"),
    # Phosphines
    row("CHEBI:59656", "phosphine oxide", "phosphine oxide group", patterns="[PX4](=O)([#6])([#6])[#6]", within="organic oxo compound"),
    row("CHEBI:35884", "primary phosphine", "primary phosphine group", patterns="[PX3H2][#6]", within="phosphorus molecular entity"),
    row("CHEBI:35886", "tertiary phosphine", "tertiary phosphine group", patterns="[PX3]([#6])([#6])[#6]", within="phosphorus molecular entity"),
    row("CHEBI:16826", "acyl monophosphate", "phosphate group", patterns="[PX4](=O)([OH])([OH])O[CX3]=O", where="on an acyl group, and not ionised", within=("acyclic acid anhydride", "organic phosphate")),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
