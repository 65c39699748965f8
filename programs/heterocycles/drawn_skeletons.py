"""Heterocyclic families whose skeleton has double bonds or groups in stated places."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.terpenoids.natural_products import drawn_skeleton


@series(exact=True, scope="contains", rows=[
    # Beta-lactams
    row("CHEBI:35992", "penams", "penam skeleton", patterns="S1CCN2C(=O)CC12", within=("beta-lactam", "organosulfur heterocyclic compound", "organic heterobicyclic compound")),
    row("CHEBI:25865", "penicillanic acids", "penicillanic acid skeleton", patterns="S1C(C)(C)C(C(=O)[OH])N2C(=O)CC12", within="penams"),
    row("CHEBI:51212", "penicillanic acid ester", "penicillanate ester skeleton", patterns="S1C(C)(C)C(C(=O)O[#6])N2C(=O)CC12", within="penams"),
    row("CHEBI:17334", "penicillin", "6-amidopenicillanic acid skeleton", patterns="S1C([CH3])([CH3])C(C(=O)O)N2C(=O)C([#7;$([#7]C=O),$(N=C[OH])])C12", within="penicillanic acids"),
    row("CHEBI:35996", "penems", "penem skeleton", patterns="S1C=CN2C(=O)CC12", within="beta-lactam"),
    row("CHEBI:64509", "oxapenam", "oxapenam skeleton", patterns="O1CCN2C(=O)CC12", within="beta-lactam"),
    row("CHEBI:46633", "carbapenems", "carbapenem skeleton", patterns=("C1C=CN2C(=O)CC12", "C1=CCN2C(=O)CC12"), within=("beta-lactam", "organic heterobicyclic compound")),
    row("CHEBI:64510", "carbapenam", "carbapenam skeleton", patterns="[CX4]1[CX4][CX4]N2C(=O)CC12", within="beta-lactam"),
    row("CHEBI:38311", "cephem", "cephem skeleton", patterns=("S1CC=CN2C(=O)CC12", "S1C=CCN2C(=O)CC12"), within=("beta-lactam", "organosulfur heterocyclic compound", "organic heterobicyclic compound")),
    row("CHEBI:55429", "cephamycin", "7alpha-methoxycephem-4-carboxylic acid skeleton", patterns="*[C@]1(O[CH3])C(=O)N2C(C(=O)[OH])=C[CH2]S[CH]21", within="cephem"),
    row("CHEBI:50695", "monobactam", "unfused beta-lactam ring", patterns="[N;x2]1C(=O)[C;x2][C;x2]1", within="beta-lactam"),
    row("CHEBI:27933", "beta-lactam antibiotic", "fused or 3-acylamino beta-lactam ring", patterns=("N12C(=O)CC1~*~*~*~2", "N12C(=O)CC1~*~*~*~*~2", "N1C(=O)C([NX3]C=O)C1"), exact=False, scope="is"),
    # Other nitrogen rings
    row("CHEBI:50893", "azaarene", "aromatic ring nitrogen", patterns="n", within=("heteroarene", "organonitrogen heterocyclic compound")),
    row("CHEBI:65061", "2,5-diketopiperazines", "piperazine-2,5-dione ring", patterns="O=[#6]1~[#6]~[#7]~[#6](=O)~[#6]~[#7]~1"),
    row("CHEBI:140155", "tetramic acids", "pyrrolidine-2,4-dione ring, or its enol", patterns="[N;x2]1[C;x2](=O)[C;x2;!$(C=C[O-]);+0]~[CX3;x2](~[O;+0;D1,$(OC=O)])[CX4]1", within="gamma-lactam"),
    row("CHEBI:46809", "1,2,4-oxadiazole", "1,2,4-oxadiazole ring", patterns="o1[nX2][c;x2][n;x2][c;x2;!$(c=N)]1", within="oxadiazole"),
    row("CHEBI:82851", "phthalimides", "phthalimide skeleton", patterns="O=C1NC(=O)c2ccccc12", within="isoindoles"),
    row("CHEBI:86324", "quinolone antibiotic", "4-quinolone-3-carboxylic acid unit", patterns="n1cc(C(=O)[OH,O-])c(=O)c2aaaac12", exact=False),
    row("CHEBI:30436", "tetrahydropterin", "5,6,7,8-tetrahydropterin skeleton", patterns="N~[#6]1~[#7]~[#6](~O)~[#6]2[NX3][CX4][CX4;!$(C@O)][NX3]~[#6]~2~[#7]~1", within="pterins"),
    row("CHEBI:48420", "biphenylyltetrazole", "biphenylyltetrazole unit", patterns=("c1ccccc1-c1ccccc1-c1nnnn1", "c1ccccc1-c1cccc(c1)-c1nnnn1", "c1ccccc1-c1ccc(cc1)-c1nnnn1"), within=("tetrazoles", "biphenyls")),
    # Oxygen rings
    row("CHEBI:32955", "epoxide", "epoxide ring", patterns="[OX2]1[#6][#6]1", within="cyclic ether"),
    row("CHEBI:37410", "arene epoxide", "epoxidised benzene ring", patterns="O1C2[#6X3]=,:[#6X3][#6X3]=,:[#6X3]C12", within="epoxide"),
    row("CHEBI:50523", "butenolide", "furan-2-one ring", patterns=("O1C(=O)C=C[C;!$(C=[O,S,N])]1", "O1C(=O)CC=C1"), within="gamma-lactone"),
    row("CHEBI:83169", "N-acyl homoserine lactone", "N-acyl homoserine lactone unit", patterns="[#6]C(=O)[NH][CH]1[CH2][CH2]OC1=O", within=("butan-4-olide", "carboxamide")),
    row("CHEBI:59770", "cyclic acetal", "cyclic acetal group", patterns="[CX4;!$(C([!#6;!#1])([!#6;!#1])[!#6;!#1])](@[OX2][#6;!$([#6]=[O,S,N])])[OX2][#6;!$([#6]=[O,S,N])]", within="organic heterocyclic compound"),
    row("CHEBI:59779", "cyclic ketal", "cyclic ketal group", patterns="[CX4;$(C([#6])[#6])](@[OX2;!$(O[!#6])])[OX2H0;!$(O[!#6])]", within=("oxacycle", "ketal")),
    row("CHEBI:23230", "chromanes", "chromane skeleton", patterns="O1CCCc2ccccc12", within="1-benzopyran"),
    row("CHEBI:23238", "chromones", "chromone skeleton", patterns="[#8]1~[#6]=,:[#6]~[#6;$(*=O)]~c2ccccc12", within="chromenone"),
    row("CHEBI:38762", "isochromanes", "isochromane skeleton", patterns="C1OCCc2ccccc12", within="2-benzopyran"),
    row("CHEBI:38758", "isocoumarins", "isocoumarin skeleton", patterns="[#6;$(*=O)]1~[#8]~[#6]~[#6]~c2ccccc12", within=("isochromenes", "delta-lactone")),
    row("CHEBI:26369", "psoralens", "psoralen skeleton", patterns="O=[#6]1~[#8]~c2cc3~[#8]~[#6]~[#6]~c3cc2~[#6]~[#6]~1", within="furanocoumarin"),
    row("CHEBI:75939", "depsidones", "depsidone skeleton", patterns="O=C1Oc2ccccc2Oc2ccccc12", within=("lactone", "organic heteropolycyclic compound")),
    row("CHEBI:133135", "chromenochromene", "chromenochromene skeleton", patterns=("c1ccc2~[#8]~[#6]~[#6]3~[#8]~c4ccccc4~[#6]~[#6]~3~c2c1", "c1ccc2~[#8]~[#6]~[#6]3~[#6]~c4ccccc4~[#8]~[#6]~3~c2c1", "c1ccc2~[#8]~[#6]3~[#8]~c4ccccc4~[#6]~[#6]~3~[#6]~c2c1", "c1ccc2~[#8]~[#6]3~[#6]~c4ccccc4~[#8]~[#6]~3~[#6]~c2c1", "c1ccc2~[#8]~[#6]~[#6]3~c4ccccc4~[#8]~[#6]~[#6]~3~c2c1"), within="1-benzopyran"),
    # Sulfur rings
    row("CHEBI:50930", "thioxanthenes", "thioxanthene skeleton", patterns="c1ccc2c(c1)[#6]c1ccccc1[#16]2", within=("organosulfur heterocyclic compound", "organic heterotricyclic compound")),
    row("CHEBI:19281", "2,2'-bithiophenes", "2,2'-bithiophene unit", patterns="s1cccc1-!@c1cccs1", within=("thiophenes", "ring assembly")),
    row("CHEBI:50077", "terthiophene", "chain of three thiophene rings", patterns=("[$(c1cccs1),$(c1ccsc1)]-!@c1ccc(s1)-!@[$(c1cccs1),$(c1ccsc1)]", "[$(c1cccs1),$(c1ccsc1)]-!@c1cc(cs1)-!@[$(c1cccs1),$(c1ccsc1)]", "[$(c1cccs1),$(c1ccsc1)]-!@c1c(ccs1)-!@[$(c1cccs1),$(c1ccsc1)]", "[$(c1cccs1),$(c1ccsc1)]-!@c1c(csc1)-!@[$(c1cccs1),$(c1ccsc1)]"), within="ring assembly"),
    row("CHEBI:51589", "subphthalocyanines", "macrocycle of three isoindole units joined by three nitrogen bridges", patterns="[#7]1~[#6]2~[#7]~[#6](~c3ccccc3~2)~[#7]~[#6]4~[#7]~[#6](~c5ccccc5~4)~[#7]~[#6]6~[#7]~[#6]~1~c7ccccc7~6", within="cyclic tripyrrole"),
    row("CHEBI:55504", "carbacephem", "(6R,7S)-7-acylamino-1-carbacephem-4-carboxylic acid skeleton", patterns="C(=O)N[C@@H]1C(=O)N2C(C(=O)O)=CCC[C@H]12", within=("beta-lactam", "organic heterobicyclic compound")),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, *, patterns: tuple[str, ...]) -> Verdict:
    return drawn_skeleton(molecule, noun, *patterns)
