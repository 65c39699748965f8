"""Benzene rings by several groups on one ring, or by the places of these."""

from collections.abc import Callable

from molkind.chem import Molecule, Verdict, perception, row, series
from molkind.chem.groups.functional import KETONE
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import Search, benzene
from molkind.chem.rings.substituents import Substituent, bears

ANY_RING = benzene
FREE_RING = perception(
    lambda molecule: benzene(molecule).pick(is_free, "only within a larger ring system")
)
NUMBERED = perception(lambda molecule: benzene(molecule, numbered=True))
FREE_NUMBERED = perception(
    lambda molecule: NUMBERED(molecule).pick(is_free, "only within a larger ring system")
)
ONE_METHYL = bears("methyl", times=1)
ONE_METHOXY = bears("methoxy", times=1)
CATECHOL = bears("hydroxy", at=(1, 2))
QUINOL = bears("hydroxy", at=(1, 4))
AMINOETHYL = "[CX4][CX4;!$(CC=O)][NX3+0;!$(N[#6]=[O,S,N]);!$(N~[!#6;!#1])]"
POLYPRENYL = "[CH2][CH]=C([CX4;H3,$([CH2]O)])[CH2][CH2][C;!R]~[C;!R](C)C"


@series(exact=True, scope="contains", rows=[
    # Phenols with halogens
    row("CHEBI:38856", "halophenol", ANY_RING, bears("hydroxy"), bears("halo"), within="phenols", screen="c[F,Cl,Br,I]"),
    row("CHEBI:53291", "2-halophenol", NUMBERED, bears("hydroxy", at=1), bears("halo", at=2), within="halophenol"),
    row("CHEBI:142486", "fluorophenol", FREE_RING, bears("hydroxy"), bears("fluoro"), within=("halophenol", "fluorobenzenes")),
    row("CHEBI:23150", "chlorophenol", FREE_RING, bears("hydroxy"), bears("chloro"), within=("halophenol", "chlorobenzenes")),
    row("CHEBI:38857", "monochlorophenol", FREE_RING, bears("hydroxy"), bears("chloro", times=1), within=("chlorophenol", "monochlorobenzenes")),
    row("CHEBI:23702", "dichlorophenol", FREE_RING, bears("hydroxy"), bears("chloro", times=2), within=("chlorophenol", "dichlorobenzene")),
    row("CHEBI:52049", "tetrachlorophenol", FREE_RING, bears("hydroxy"), bears("chloro", times=4), within=("chlorophenol", "tetrachlorobenzene")),
    row("CHEBI:33624", "bromophenol", FREE_RING, bears("hydroxy"), bears("bromo"), within=("halophenol", "bromobenzenes")),
    row("CHEBI:33625", "dibromophenol", FREE_RING, bears("hydroxy"), bears("bromo", times=2), within="bromophenol"),
    row("CHEBI:24863", "iodophenol", FREE_RING, bears("hydroxy"), bears("iodo"), within=("halophenol", "organoiodine compound")),
    # Phenols with nitrogen
    row("CHEBI:28829", "aminophenol", FREE_RING, bears("hydroxy"), bears("amino"), within=("substituted aniline", "phenols")),
    row("CHEBI:25562", "nitrophenol", ANY_RING, bears("hydroxy"), bears("nitro"), within="phenols", screen="c[N+][O-]"),
    row("CHEBI:39362", "mononitrophenol", ANY_RING, bears("hydroxy"), bears("nitro", times=1), within="nitrophenol"),
    row("CHEBI:86421", "2-nitrophenols", NUMBERED, bears("hydroxy", at=1), bears("nitro", at=2), within="mononitrophenol"),
    row("CHEBI:88313", "3-nitrophenols", NUMBERED, bears("hydroxy", at=1), bears("nitro", at=3), within="mononitrophenol"),
    row("CHEBI:88306", "4-nitrophenols", FREE_NUMBERED, bears("hydroxy", at=1), bears("nitro", at=4), within="mononitrophenol"),
    row("CHEBI:39352", "dinitrophenol", ANY_RING, bears("hydroxy"), bears("nitro", times=2), within="nitrophenol"),
    # Phenols with carbon or more oxygen
    row("CHEBI:134251", "guaiacols", NUMBERED, bears("hydroxy", at=1), bears("methoxy", at=2), within="phenols", screen="[OH]ccO[CH3]"),
    row("CHEBI:33566", "catechols", NUMBERED, CATECHOL, within="phenols", screen="[OH]cc[OH]"),
    row("CHEBI:23138", "chlorocatechol", FREE_NUMBERED, CATECHOL, bears("chloro"), within=("catechols", "chlorobenzenes")),
    row("CHEBI:23699", "dichlorocatechol", FREE_NUMBERED, CATECHOL, bears("chloro", times=2), within=("chlorocatechol", "dichlorobenzene")),
    row("CHEBI:27097", "trichlorocatechol", FREE_NUMBERED, CATECHOL, bears("chloro", times=3), within=("chlorocatechol", "trichlorobenzene")),
    row("CHEBI:33567", "catecholamine", FREE_NUMBERED, bears("2-aminoethyl", AMINOETHYL, at=1), bears("hydroxy", at=(3, 4)), within=("catechols", "monoamine")),
    row("CHEBI:33572", "resorcinols", NUMBERED, bears("hydroxy", at=(1, 3)), bears("hydroxy", times=2), within="benzenediols", screen="[OH]ccc[OH]"),
    row("CHEBI:24646", "hydroquinones", NUMBERED, QUINOL, within="phenols", screen="[OH]c1ccc([OH])cc1"),
    row("CHEBI:23147", "chlorohydroquinones", FREE_NUMBERED, QUINOL, bears("chloro"), within=("chlorobenzenes", "hydroquinones")),
    row("CHEBI:23700", "dichlorohydroquinone", FREE_NUMBERED, QUINOL, bears("chloro", times=2), within=("chlorohydroquinones", "dichlorobenzene")),
    row("CHEBI:26253", "polyprenylhydroquinone", NUMBERED, QUINOL, bears("polyprenyl", POLYPRENYL), within="hydroquinones"),
    row("CHEBI:134316", "2-acylphloroglucinol", FREE_NUMBERED, bears("hydroxy", at=(1, 3, 5)), bears("acyl", KETONE, at=2), within=("benzenetriol", "aromatic ketone")),
    # Anisoles, anilines and toluenes
    row("CHEBI:48726", "nitroanisoles", FREE_RING, ONE_METHOXY, bears("nitro"), within="monomethoxybenzene", screen="c[N+][O-]"),
    row("CHEBI:48721", "mononitroanisoles", FREE_RING, ONE_METHOXY, bears("nitro", times=1), within="nitroanisoles"),
    row("CHEBI:48974", "3-nitroanisoles", FREE_NUMBERED, bears("methoxy", at=1), bears("nitro", at=3), within="mononitroanisoles"),
    row("CHEBI:48976", "4-nitroanisoles", FREE_NUMBERED, bears("methoxy", at=1), bears("nitro", at=4), within="mononitroanisoles"),
    row("CHEBI:84580", "dinitroanisoles", FREE_RING, ONE_METHOXY, bears("nitro", times=2), within="nitroanisoles"),
    row("CHEBI:24069", "fluoroaniline", FREE_RING, bears("amino"), bears("fluoro"), within=("substituted aniline", "organofluorine compound")),
    row("CHEBI:23130", "chloroaniline", FREE_RING, bears("amino"), bears("chloro"), within=("substituted aniline", "chlorobenzenes")),
    row("CHEBI:23696", "dichloroaniline", FREE_RING, bears("amino"), bears("chloro", times=2), within=("chloroaniline", "dichlorobenzene")),
    row("CHEBI:25550", "nitroaniline", FREE_RING, bears("amino"), bears("nitro"), within=("substituted aniline", "C-nitro compound")),
    row("CHEBI:22531", "aminotoluene", FREE_RING, ONE_METHYL, bears("amino"), within=("toluenes", "substituted aniline")),
    row("CHEBI:25566", "nitrotoluene", FREE_RING, ONE_METHYL, bears("nitro"), within="toluenes"),
    row("CHEBI:23822", "dinitrotoluene", FREE_RING, ONE_METHYL, bears("nitro", times=2), within="nitrotoluene"),
    row("CHEBI:22482", "amino-nitrotoluene", FREE_RING, ONE_METHYL, bears("nitro"), bears("amino"), within=("nitrotoluene", "substituted aniline")),
    # Benzaldehydes and benzoic acids
    row("CHEBI:24673", "hydroxybenzaldehyde", FREE_RING, bears("formyl"), bears("hydroxy"), within=("benzaldehydes", "phenols")),
    row("CHEBI:50196", "dihydroxybenzaldehyde", FREE_RING, bears("formyl"), bears("hydroxy", times=2), within=("benzaldehydes", "benzenediols")),
    row("CHEBI:24676", "hydroxybenzoic acid", FREE_RING, bears("carboxy"), bears("hydroxy"), within=("benzoic acids", "phenols")),
    row("CHEBI:25389", "monohydroxybenzoic acid", FREE_RING, bears("carboxy"), bears("hydroxy", times=1), within="hydroxybenzoic acid"),
    row("CHEBI:23778", "dihydroxybenzoic acid", FREE_RING, bears("carboxy"), bears("hydroxy", times=2), within="hydroxybenzoic acid"),
    row("CHEBI:25238", "methoxybenzoic acid", FREE_RING, bears("carboxy"), bears("methoxy"), within=("benzoic acids", "methoxybenzenes")),
    row("CHEBI:149777", "methoxysalicylic acid", FREE_NUMBERED, bears("carboxy", at=1), bears("hydroxy", at=2), bears("methoxy"), within=("monohydroxybenzoic acid", "methoxybenzoic acid")),
    row("CHEBI:23984", "ethoxybenzoic acid", FREE_RING, bears("carboxy"), bears("ethoxy", "O[CH2][CH3]"), within="benzoic acids"),
    row("CHEBI:70862", "2-halobenzoic acid", FREE_NUMBERED, bears("carboxy", at=1), bears("halo", at=2), within=("benzoic acids", "organohalogen compound")),
    row("CHEBI:24071", "fluorobenzoic acid", FREE_RING, bears("carboxy"), bears("fluoro"), within=("benzoic acids", "organofluorine compound")),
    row("CHEBI:23134", "chlorobenzoic acid", FREE_RING, bears("carboxy"), bears("chloro"), within="benzoic acids"),
    row("CHEBI:51967", "monochlorobenzoic acid", FREE_RING, bears("carboxy"), bears("chloro", times=1), within=("chlorobenzoic acid", "monochlorobenzenes")),
    row("CHEBI:60714", "bromobenzoic acid", FREE_RING, bears("carboxy"), bears("bromo"), within=("benzoic acids", "organobromine compound")),
    row("CHEBI:59121", "iodobenzoic acid", FREE_RING, bears("carboxy"), bears("iodo"), within=("benzoic acids", "organoiodine compound")),
    row("CHEBI:48470", "amidobenzoic acid", FREE_RING, bears("carboxy"), bears("amido", "[NX3][CX3]=O"), within="benzoic acids"),
    row("CHEBI:25553", "nitrobenzoic acid", FREE_RING, bears("carboxy"), bears("nitro"), within="benzoic acids"),
    row("CHEBI:26825", "sulfobenzoic acid", FREE_RING, bears("carboxy"), bears("sulfo"), within=("benzoic acids", "arenesulfonic acid")),
    row("CHEBI:25280", "methylbenzoic acid", FREE_RING, bears("carboxy"), bears("methyl"), within="benzoic acids"),
    row("CHEBI:50735", "carbamoylbenzoic acid", FREE_RING, bears("carboxy"), bears("carbamoyl", "[CX3](=O)[NX3;!$(N[#7,#8])]"), within="benzoic acids"),
    row("CHEBI:141493", "carboxybiphenyl", FREE_RING, bears("carboxy"), bears("phenyl"), within=("biphenyls", "benzoic acids")),
    row("CHEBI:61409", "dihydroxyphenylacetic acid", FREE_RING, bears("carboxymethyl"), bears("hydroxy", times=2), within=("phenylacetic acids", "dihydroxy monocarboxylic acid")),
    # Esters and amides
    row("CHEBI:79323", "4-hydroxybenzoate ester", FREE_NUMBERED, bears("carboxylic ester", at=1), bears("hydroxy", at=4), within=("benzoate ester", "phenols")),
    row("CHEBI:35484", "phthalate ester", FREE_NUMBERED, bears("carboxylic ester", at=1), bears("carboxy or ester", "C(=O)O", at=2), within="benzoate ester", screen="OC(=O)ccC(=O)O"),
    row("CHEBI:132610", "phthalic acid monoester", FREE_NUMBERED, bears("carboxylic ester", at=1), bears("carboxy", at=2), within=("phthalate ester", "benzoic acids")),
    row("CHEBI:53443", "salicylamides", FREE_NUMBERED, bears("carboxamide", at=1), bears("hydroxy", at=2), within="benzamides", screen="[OH]ccC(=O)[#7]"),
    row("CHEBI:53468", "salicylanilides", FREE_NUMBERED, bears("anilide", "C(=O)[NX3]c1ccccc1", at=1), bears("hydroxy", at=2), within=("salicylamides", "anilide")),
    row("CHEBI:25289", "methylcatechol", FREE_NUMBERED, CATECHOL, bears("methyl"), within="catechols"),
    row("CHEBI:48727", "2-nitroanisoles", FREE_NUMBERED, ONE_METHOXY, bears("nitro", times=1), bears("methoxy", at=1), bears("nitro", at=2), within="mononitroanisoles"),
    row("CHEBI:15258", "trichlorophenols", FREE_RING, bears("hydroxy"), bears("chloro", times=3), within=("chlorophenol", "trichlorobenzene")),
])  # fmt: skip
def classify(
    molecule: Molecule, rings: Callable[[Molecule], Search], *groups: Substituent
) -> Verdict:
    return rings(molecule).bearing_all(*groups).decide()
