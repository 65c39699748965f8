"""Alkaloids, polyketides and phenylpropanoids that one drawn skeleton marks.

A `natural` family refuses compounds with a group that is typical of synthesis.
"""

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.terpenoids.natural_products import SYNTHETIC_GROUP, drawn_skeleton

METHYL_OR_H = "[n;D2,$(n[CH3])]"
AVERMECTIN = "O=C1OC2CC(CC~CCCC~CC~C~[#6]~[#6]1)OC3(C2)OCC~CC3"


@series(exact=False, scope="contains", rows=[
    # Indole alkaloids
    row("CHEBI:61379", "harmala alkaloid", "1-alkyl-beta-carboline skeleton", patterns="[#6]-!@[#6]1~[#7;x2]~[#6]~[#6]~c2c~1nc1ccccc12"),
    row("CHEBI:27358", "yohimban alkaloid", "yohimban or 18-oxayohimban skeleton", patterns="c1ccc2c(c1)nc1c2[CH2][CH2][NX3;x3]2[C;x2]~[C;x3]3~[C;x2]~[C,O;x2]~[C;x2]~[C;x2]~[C;x3]3[C;x2][C;x3]12", within="monoterpenoid indole alkaloid"),
    row("CHEBI:142772", "Aspidosperma alkaloid", "aspidospermidine skeleton", patterns="CC12C~C~C3~Nc4ccccc4C33C~CN(C~C~C1)C23", exact=True),
    row("CHEBI:27288", "vinca alkaloid", "indole unit on the benzene ring of a vindoline skeleton", patterns="c1c2ccccc2nc1Cc1ccc2NC3CCC4C~CCN5CCC3(C45)c2c1"),
    row("CHEBI:25904", "peptide ergot alkaloid", "lysergamide of a cyclol tripeptide", patterns="O=C(NC1OC2(O)N(C1=O)CC(=O)NC2)C1CNC2Cc3cnc4cccc(c34)C2~C1"),
    row("CHEBI:37697", "indolocarbazole alkaloid", "indolo[2,3-a]carbazole skeleton", patterns="c1ccc2c(c1)nc1c2ccc2c3ccccc3nc12", exact=True),
    row("CHEBI:83956", "cladoniamide", "indolotryptoline skeleton", patterns="OC1Cn2c(cc3ccccc32)-c2nc3ccccc3c21"),
    row("CHEBI:51880", "asterriquinones", "2,5-di(indol-3-yl)-1,4-benzoquinone skeleton", patterns="O=C1C=C(c2cnc3ccccc23)C(=O)C=C1c1cnc2ccccc12", exact=True),
    row("CHEBI:38968", "calycanthaceous alkaloid", "pair of tryptamine units joined from C-3 to C-3' and closed to aminals", patterns=("[N;x2]1~C~CC2(c3ccccc3NC12)C12C~C~[N;x2]C1Nc1ccccc12", "[N;x2]1~C~CC23c4ccccc4NC1C21C~C~[N;x2]C3Nc2ccccc21"), exact=True),
    row("CHEBI:48274", "tryptamine alkaloid", "tryptamine skeleton with a methylated side-chain nitrogen", patterns="[CH3][NX3,NX4;!R;!$(NC=O)][CH2][CH2]c1[cH][nH]c2ccccc12", within="indole alkaloid"),
    # Other alkaloids
    row("CHEBI:51323", "cinchona alkaloid", "cinchonan skeleton", patterns="n1ccc(c2ccccc12)~C~C1CC2CCN1CC2", exact=True),
    row("CHEBI:38517", "benzophenanthridine alkaloid", "benzo[c]phenanthridine skeleton", patterns="c1ccc2c(c1)~[#6]~[#7]~[#6]1~[#6]~2~[#6]~[#6]~c2ccccc2~1", exact=True),
    row("CHEBI:132998", "oxoaporphine alkaloid", "7-oxoaporphine skeleton", patterns="O=[#6]1c2ccccc2~c2cccc3ccnc~1c23", exact=True, within="aporphine alkaloid"),
    row("CHEBI:192382", "Erythrina alkaloid", "erythrinan skeleton", patterns="C1~C~C~C2~C~C~N3CCc4ccccc4C23C1", exact=True),
    row("CHEBI:38511", "indolizidine alkaloid", "isolated indolizidine skeleton", patterns="[CX4;x2]1[CX4;x2][CX4;x2]N2[CX4;x2][CX4;x2][CX4;x2][CH]2[CX4;x2]1", natural=True),
    row("CHEBI:38521", "pyrrolizine alkaloid", "esterified necine or otonecine base", patterns=("O=CO[CH2]C1~C[CH2]N2[CH2]CC[CH]12", "O=CO[CH2]C1=CCN([CH3])CCC(O)C1=O"), within="alkaloid"),
    row("CHEBI:26385", "purine alkaloid", "xanthine skeleton with only methyl groups on its nitrogens", patterns=f"O=c1{METHYL_OR_H}c(=O)c2{METHYL_OR_H}[cH]{METHYL_OR_H}c2{METHYL_OR_H}1", within="methylxanthine"),
    row("CHEBI:25357", "mitomycin", "mitosane quinone skeleton", patterns="O=C1C=CC(=O)C2=C1C(COC(N)=O)C1C3NC3CN21"),
    row("CHEBI:194147", "aristolochic acids", "nitrophenanthrodioxole carboxylic acid skeleton", patterns="OC(=O)c1cc2OCOc2c2c1c([N+](=O)[O-])cc1ccccc12"),
    row("CHEBI:156445", "loline alkaloid", "loline skeleton", patterns="C1C2CN3CCC(O2)C13", exact=True, within=("cyclic ether", "organic heterotricyclic compound", "organonitrogen compound")),
    row("CHEBI:37332", "tropane alkaloid", "3-oxygenated tropane skeleton", patterns="[#8]~[C;x2]1[C;x2][C;x3]2CC[C;x3]([C;x2]1)[N;x2;+0,H0]2", natural=True, scope="is"),
    # Macrolides
    row("CHEBI:23953", "erythromycins", "erythronolide ring with desosamine on O-5", patterns="CCC1OC(=O)C(C)C(~O)C(C)C(OC2OC(C)CC(N)C2O)C(C)CC(C)C(~[O,N])C(C)C(O)C1C", exact=True),
    row("CHEBI:60831", "epothilone", "epothilone ring", patterns="O=C1CCC(C)(C)C(=O)C(C)C(O)CCC~CC~CCC[O,N]1"),
    row("CHEBI:82599", "avermectin analogue", "spiroketal macrolide skeleton of the avermectins", patterns=AVERMECTIN, within="macrolide"),
    row("CHEBI:50345", "milbemycin", "spiroketal macrolide skeleton of the milbemycins", patterns=AVERMECTIN, within="avermectin analogue"),
    row("CHEBI:3200", "bryostatins", "tripyran lactone of the bryostatins", patterns="O=C1CC(O)CC2CCC(C)(C)C(O2)CC2CC(=C)CC(O2)C=CC(C)(C)C2CC(=C)CC(O2)CCO1"),
    row("CHEBI:39207", "spinosyn", "as-indacene macrolide skeleton of the spinosyns", patterns="O=C1C~C2~C(~C~C3~C4~C~C~C~C~4~C~C~C~2~3)~C(~O)~C~C~C~C~C~CO1", exact=True, within="glycoside"),
    # Aromatic polyketides
    row("CHEBI:48120", "anthracycline", "oxygenated tetrahydrotetracenequinone skeleton", patterns="O=C1c2ccccc2C(=O)c2cc3CCCC(O)c3cc12"),
    row("CHEBI:48130", "angucycline", "oxygenated benz[a]anthracene skeleton", patterns="[#8]~[#6]1~c2c(O)cccc2~[#6](~[#8])~[#6]2~[#6]3~[#6]~[#6]~[#6](C)~[#6]~[#6]~3~[#6]~[#6]~[#6]~1~2"),
    row("CHEBI:48207", "kinamycin", "diazobenzo[b]fluorene skeleton", patterns="N~N~[#6]1~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~2~[#6]2~[#6]~c3ccccc3~[#6]~[#6]~1~2"),
    row("CHEBI:26895", "tetracyclines", "tetracene-2-carboxamide skeleton", patterns="N~C(~O)~[#6]1~[#6](~O)~[#6]~[#6]2~[#6]~[#6]3~[#6]~c4ccccc4~[#6]~[#6]~3~[#6]~[#6]~2~[#6]~1~O"),
    row("CHEBI:48132", "tetracenomycin", "oxygenated 1-methyltetracene skeleton", patterns="[CH3]c1cc(O)cc2cc3~[#6]~[#6]4~[#6]~[#6](~[#8])~[#6]~[#6](~[#8])~[#6]~4~[#6](~[#8])~c3c(O)c12"),
    row("CHEBI:48129", "benzoisochromanequinone", "benzo[g]isochromanequinone skeleton", patterns=("C1OC(C)~CC2=C1C(=O)c1ccccc1C2=O", "C1OC(C)~Cc2cc3C(=O)C=CC(=O)c3cc12")),
    row("CHEBI:38230", "solanapyrone", "decalinylpyranone skeleton", patterns="CC1C=CC2CCCCC2C1c1cc([O,N])cc(=O)o1"),
    row("CHEBI:22271", "aflatoxin", "furofurocoumarin skeleton of the aflatoxins", patterns="O=c1ccc2c(O)cc3OC4O[#6]~[#6]C4c3c2o1", exact=True),
    row("CHEBI:133070", "yanuthones", "farnesylated epoxycyclohexenone skeleton", patterns="O=C1C=CC(~O)C2OC12CC=C(C)CCC=C(C)C"),
    row("CHEBI:85511", "6-(acylmethyl)-4-hydroxy-2H-pyran-2-one", "4-hydroxy-2-pyranone ring with only an acylmethyl group at C-6", patterns="[#6]C(=O)[CH2]c1[cH]c([OH])[cH]c(=O)o1", exact=True, scope="is"),
    # Phenylpropanoids
    row("CHEBI:71222", "phlorotannin", "pair of phloroglucinol units linked by an ether bond", patterns="[OX2]c1cc([OX2])cc(c1)Oc1c([OX2])cc([OX2])cc1[OX2]"),
    row("CHEBI:23909", "ellagitannin", "hexahydroxydiphenoyl group, or its dehydro form, on a sugar or polyol", patterns="O[#6][CX4]OC(=O)c1cc(O)c(O)c(O)c1-[#6]1~[#6](~O)~[#6](~O)~[#6](~O)~[#6]~[#6]~1C(=O)[O,N]", exact=True),
    row("CHEBI:53629", "norlignan", "oxygenated 1,3-diphenylpentane skeleton", patterns="Oc1ccc(cc1)[CH,CH2]~[CH,CH2][CH]([CH]~[CH2])c1ccc(O)cc1"),
    row("CHEBI:36087", "cinnamate ester", "cinnamate ester group", patterns="C(=O)(-!@O[#6;!$(*=O)])C=!@C-!@c1ccccc1", exact=True),
    row("CHEBI:65331", "alkyl caffeate ester", "caffeoyl group on an alkyl oxygen", patterns="[CX4]OC(=O)[CH]=[CH]c1[cH][cH]c([OH])c([OH])[cH]1", exact=True, within="cinnamate ester"),
    row("CHEBI:64292", "coniferyl ester", "acylated coniferyl alcohol unit", patterns="O=CO[CH2][CH]=[CH]c1[cH][cH]c([OH])c(O[CH3])[cH]1", exact=True, within=("phenols", "carboxylic ester")),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], natural: bool = False
) -> Verdict:
    found = drawn_skeleton(molecule, noun, *patterns)
    if found and natural and (synthetic := molecule.anchors(SYNTHETIC_GROUP)):
        return no(
            f"{found.reason}, but also a group that is typical of synthetic compounds", synthetic
        )
    return found
