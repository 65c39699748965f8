BEGIN TRANSACTION;
CREATE TABLE answers (
    class_id TEXT NOT NULL, molecule TEXT NOT NULL, reviewer TEXT NOT NULL, member INTEGER,
    note TEXT NOT NULL, attempt INTEGER NOT NULL, PRIMARY KEY (class_id, molecule, reviewer)
);
INSERT INTO "answers" VALUES('CHEBI:18379','N#Cc1c(Cl)ccc(Cl)c1Cl','a reviewer',1,'',1);
INSERT INTO "answers" VALUES('CHEBI:18379','STARTER:265','a reviewer',0,'',1);
INSERT INTO "answers" VALUES('CHEBI:18379','CCCCCCCC(C#N)[GeH3]','a reviewer',1,'',1);
INSERT INTO "answers" VALUES('CHEBI:18379','Cc1ccc(Cl)c(C#N)c1Cl','a reviewer',1,'',1);
INSERT INTO "answers" VALUES('CHEBI:18379','N#Cc1c(Cl)cncc1Cl','a reviewer',1,'',1);
INSERT INTO "answers" VALUES('CHEBI:18379','STARTER:241','a reviewer',0,'',1);
INSERT INTO "answers" VALUES('CHEBI:18379','C#CC','a reviewer',0,'',1);
INSERT INTO "answers" VALUES('CHEBI:18379','N#CCO','a reviewer',1,'',1);
INSERT INTO "answers" VALUES('CHEBI:18379','STARTER:253','a reviewer',0,'',1);
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY, class_id TEXT NOT NULL, author TEXT NOT NULL, status TEXT NOT NULL,
    source TEXT NOT NULL, feedback TEXT NOT NULL, score REAL NOT NULL, record TEXT,
    matches_key TEXT, disputes_needed INTEGER NOT NULL, questions TEXT NOT NULL,
    made_at REAL NOT NULL, claimed_by TEXT, claimed_at REAL
);
INSERT INTO "attempts" VALUES(1,'CHEBI:18379','a model','accepted','from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.fusion import fused_rings


@program("CHEBI:18379", "nitrile", exact=True, scope="contains")
def classify(molecule: Molecule) -> Verdict:
    assert fused_rings
    if atoms := molecule.find("[#6]C#N"):
        return yes("has the group", atoms)
    return no("lacks the group")
','Finds 9 of the 9 members that count. Matches 9 molecules, 9 of them filed here; label F1 1.00.',1.0,'{"declaration":{"class_id":"CHEBI:18379","name":"nitrile","exact":true,"scope":"contains","within":[],"screen":[],"uses":[]},"path":"organonitrogen/nitrile_18379.py","scores":{"members":9,"found":9,"matches":9,"members_3star":0,"found_3star":0,"matches_3star":0},"provenance":{"author":"a model","route":"submit","prompt_version":1,"ontology_release":"starter-1","source_hash":"07ef2b12ec1477f7","class_hash":"46d768311568b319","inputs_hash":"fac7605e93cab38c"}}','8beec6e2b6fc05bd',0,'[{"molecule":"N#Cc1c(Cl)ccc(Cl)c1Cl","name":"(edited: a chlorine added)","smiles":"N#Cc1c(Cl)ccc(Cl)c1Cl","formula":"C7H2Cl3N","verdict":true,"reason":"has the group","missed_member":false,"opinions":1},{"molecule":"STARTER:265","name":"2-picoline","smiles":"Cc1ccccn1","formula":"C6H7N","verdict":false,"reason":"lacks the group","missed_member":false,"opinions":1},{"molecule":"CCCCCCCC(C#N)[GeH3]","name":"an edited member","smiles":"CCCCCCC[CH]([GeH3])C#N","formula":"C9H19GeN","verdict":true,"reason":"has the group","missed_member":false,"opinions":2},{"molecule":"Cc1ccc(Cl)c(C#N)c1Cl","name":"(edited: a methyl added)","smiles":"Cc1ccc(Cl)c(C#N)c1Cl","formula":"C8H5Cl2N","verdict":true,"reason":"has the group","missed_member":false,"opinions":1},{"molecule":"N#Cc1c(Cl)cncc1Cl","name":"(edited: an aromatic CH replaced by N)","smiles":"N#Cc1c(Cl)cncc1Cl","formula":"C6H2Cl2N2","verdict":true,"reason":"has the group","missed_member":false,"opinions":1},{"molecule":"STARTER:241","name":"putrescine","smiles":"NCCCCN","formula":"C4H12N2","verdict":false,"reason":"lacks the group","missed_member":false,"opinions":1},{"molecule":"C#CC","name":"(edited: an N replaced by C)","smiles":"C#CC","formula":"C3H4","verdict":false,"reason":"lacks the group","missed_member":false,"opinions":1},{"molecule":"N#CCO","name":"(edited: a hydroxy added)","smiles":"N#CCO","formula":"C2H3NO","verdict":true,"reason":"has the group","missed_member":false,"opinions":1},{"molecule":"STARTER:253","name":"DEET","smiles":"CCN(CC)C(=O)c1cccc(C)c1","formula":"C12H17NO","verdict":false,"reason":"lacks the group","missed_member":false,"opinions":1}]',1.79907628928407907487e+09,'a reviewer',1.79907628930632543565e+09);
INSERT INTO "attempts" VALUES(2,'CHEBI:29256','a model','review','from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:29256", "thiol", exact=True, scope="contains")
def classify(molecule: Molecule) -> Verdict:

    if atoms := molecule.find("[#6;!$(*=*)][SH]"):
        return yes("has the group", atoms)
    return no("lacks the group")
','Finds 10 of the 10 members that count. Matches 10 molecules, 10 of them filed here; label F1 1.00.',1.0,'{"declaration":{"class_id":"CHEBI:29256","name":"thiol","exact":true,"scope":"contains","within":[],"screen":[],"uses":[]},"path":"organic/thiol_29256.py","scores":{"members":10,"found":10,"matches":10,"members_3star":0,"found_3star":0,"matches_3star":0},"provenance":{"author":"a model","route":"submit","prompt_version":1,"ontology_release":"starter-1","source_hash":"1cc3b49a2b028051","class_hash":"b0f98a1254df8e74","inputs_hash":"a53fc5a8bf6ba474"}}','e9a52bc19045c435',0,'[{"molecule":"CC(S)[C@H](N)C(=O)O","name":"(edited: a methyl added)","smiles":"CC(S)[C@H](N)C(=O)O","formula":"C4H9NO2S","verdict":true,"reason":"has the group","missed_member":false,"opinions":1},{"molecule":"N[C@H](C(=O)O)C(O)S","name":"(edited: a hydroxy added)","smiles":"N[C@H](C(=O)O)C(O)S","formula":"C3H7NO3S","verdict":true,"reason":"has the group","missed_member":false,"opinions":1},{"molecule":"N[C@H](C(=O)O)C(=O)S","name":"(edited: a CH2 oxidised to C=O)","smiles":"N[C@H](C(=O)O)C(=O)S","formula":"C3H5NO3S","verdict":false,"reason":"lacks the group","missed_member":false,"opinions":1},{"molecule":"STARTER:202","name":"L-valine","smiles":"CC(C)[C@H](N)C(=O)O","formula":"C5H11NO2","verdict":false,"reason":"lacks the group","missed_member":false,"opinions":1},{"molecule":"N[C@H](CS)C(=O)O","name":"(edited: one stereocentre inverted)","smiles":"N[C@H](CS)C(=O)O","formula":"C3H7NO2S","verdict":true,"reason":"has the group","missed_member":false,"opinions":1},{"molecule":"CC(=O)OC(=O)[C@@H](N)CS","name":"(edited: an OH or NH acetylated)","smiles":"CC(=O)OC(=O)[C@@H](N)CS","formula":"C5H9NO3S","verdict":true,"reason":"has the group","missed_member":false,"opinions":1},{"molecule":"STARTER:12","name":"dimethyl sulfide","smiles":"CSC","formula":"C2H6S","verdict":false,"reason":"lacks the group","missed_member":false,"opinions":1},{"molecule":"CN[C@@H](CS)C(=O)O","name":"(edited: an OH or NH methylated)","smiles":"CN[C@@H](CS)C(=O)O","formula":"C4H9NO2S","verdict":true,"reason":"has the group","missed_member":false,"opinions":1},{"molecule":"STARTER:297","name":"fluorobenzene","smiles":"Fc1ccccc1","formula":"C6H5F","verdict":false,"reason":"lacks the group","missed_member":false,"opinions":1},{"molecule":"N[C@@H](CS)C(=O)S","name":"(edited: an O replaced by S)","smiles":"N[C@@H](CS)C(=O)S","formula":"C3H7NOS2","verdict":true,"reason":"has the group","missed_member":false,"opinions":1},{"molecule":"SCCl","name":"(edited: a chlorine added)","smiles":"SCCl","formula":"CH3ClS","verdict":true,"reason":"has the group","missed_member":false,"opinions":1}]',1.79907628957330441472e+09,NULL,NULL);
INSERT INTO "attempts" VALUES(3,'CHEBI:22339','drafter','review','"""Drafted from what sets the class''s members apart from its siblings."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:22339", "alkyne", exact=True, scope="contains", screen="C#C")
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has("C#C"):
        return no("lacks the fragment C#C")
    atoms = molecule.find("C#C")
    return yes("has the fragment C#C", atoms)
','Finds 7 of the 7 members that count. Matches 7 molecules, 7 of them filed here; label F1 1.00.',1.0,'{"declaration":{"class_id":"CHEBI:22339","name":"alkyne","exact":true,"scope":"contains","within":[],"screen":["C#C"],"uses":[]},"path":"organic/alkyne_22339.py","scores":{"members":7,"found":7,"matches":7,"members_3star":0,"found_3star":0,"matches_3star":0},"provenance":{"author":"drafter","route":"drafter","prompt_version":1,"ontology_release":"starter-1","source_hash":"44e1a55d154c335b","class_hash":"94758598b5e261d2","inputs_hash":"f08ca0ca14665cd8"}}','58888373dbbb1743',0,'[{"molecule":"STARTER:32","name":"ethane","smiles":"CC","formula":"C2H6","verdict":false,"reason":"lacks the fragment C#C","missed_member":false,"opinions":1},{"molecule":"C#CCCCCCCC","name":"(edited: a chain lengthened by CH2)","smiles":"C#CCCCCCCC","formula":"C9H16","verdict":true,"reason":"has the fragment C#C","missed_member":false,"opinions":1},{"molecule":"STARTER:43","name":"dodecane","smiles":"CCCCCCCCCCCC","formula":"C12H26","verdict":false,"reason":"lacks the fragment C#C","missed_member":false,"opinions":1},{"molecule":"STARTER:47","name":"but-1-ene","smiles":"C=CCC","formula":"C4H8","verdict":false,"reason":"lacks the fragment C#C","missed_member":false,"opinions":1},{"molecule":"C#CCCCCC(C)=O","name":"(edited: a CH2 oxidised to C=O)","smiles":"C#CCCCCC(C)=O","formula":"C8H12O","verdict":true,"reason":"has the fragment C#C","missed_member":false,"opinions":1},{"molecule":"C#CCCCCC(C)Cl","name":"(edited: a chlorine added)","smiles":"C#CCCCCC(C)Cl","formula":"C8H13Cl","verdict":true,"reason":"has the fragment C#C","missed_member":false,"opinions":1},{"molecule":"C#CCC(O)CCCC","name":"(edited: a hydroxy added)","smiles":"C#CCC(O)CCCC","formula":"C8H14O","verdict":true,"reason":"has the fragment C#C","missed_member":false,"opinions":1},{"molecule":"C#CCCCC=CC","name":"(edited: a C=C added)","smiles":"C#CCCCC=CC","formula":"C8H12","verdict":true,"reason":"has the fragment C#C","missed_member":false,"opinions":1},{"molecule":"C#CCCCC(C)CC","name":"(edited: a methyl added)","smiles":"C#CCCCC(C)CC","formula":"C9H16","verdict":true,"reason":"has the fragment C#C","missed_member":false,"opinions":1},{"molecule":"C#CCCOCCC","name":"(edited: a CH2 replaced by O)","smiles":"C#CCCOCCC","formula":"C7H12O","verdict":true,"reason":"has the fragment C#C","missed_member":false,"opinions":1}]',1799076290.641,NULL,NULL);
CREATE TABLE calls (
    id INTEGER PRIMARY KEY, run INTEGER NOT NULL, class_id TEXT NOT NULL, label TEXT NOT NULL,
    model TEXT NOT NULL, instructions TEXT NOT NULL, prompt TEXT NOT NULL, reply TEXT NOT NULL,
    finish TEXT, tokens INTEGER NOT NULL, cost REAL NOT NULL, made_at REAL NOT NULL
);
CREATE TABLE instructions (hash TEXT PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE runs (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL, settings TEXT NOT NULL, tasks TEXT NOT NULL,
    levels_done INTEGER NOT NULL, started_at REAL NOT NULL
);
INSERT INTO "runs" VALUES(1,'308870a73a0a7597','{"models":[],"attempts":6,"drafts":2}','[{"class_id":"CHEBI:22339","level":0,"before":null,"before_source":""}]',1,1.79907628989315152164e+09);
CREATE TABLE steps (
    run INTEGER NOT NULL, class_id TEXT NOT NULL, number INTEGER NOT NULL, tier INTEGER NOT NULL,
    parent INTEGER, attempt INTEGER NOT NULL, PRIMARY KEY (run, class_id, number)
);
INSERT INTO "steps" VALUES(1,'CHEBI:22339',1,0,NULL,3);
CREATE INDEX attempts_by_class ON attempts (class_id);
CREATE INDEX attempts_by_status ON attempts (status);
CREATE INDEX calls_by_label ON calls (run, class_id, label);
COMMIT;
PRAGMA user_version = 1;
