-- A database in format 1. Every later release must open it, so it never changes.
PRAGMA application_id=1515668299;
PRAGMA user_version=1;
BEGIN TRANSACTION;
CREATE TABLE codes (
        code TEXT PRIMARY KEY,
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        expires INTEGER NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "codes" VALUES('88372694','5399470de0396aed8b1cd4c3',1798169215);
CREATE TABLE decks (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        deal INTEGER NOT NULL,
        cards TEXT NOT NULL,
        PRIMARY KEY (table_id, deal)
    ) WITHOUT ROWID;
INSERT INTO "decks" VALUES('0338bd9a7ee6ad59726b6a4c',1,'AH 4C AC 6S 7H 8S 8D 2D 9H 2H QD KC 3H 7C 5S 10S 9S 5C 6D 2S J15 KD J20 J25 6C 8H 7S 6H 3S AS 10D KS 3C JC QS 10C 10H 9D 9C QH JH 4S 3D 7D 4D KH AD JD 2C QC 5H 8C 5D 4H JS');
INSERT INTO "decks" VALUES('5399470de0396aed8b1cd4c3',1,'9D 10C QD 4C QS JH 8C 3S 3C 10D JS KH 4S 5C 5S 6S 6H KS AD 7S QC 4D 6D 9C 6C 3D 5H JC 3H 2C 10H KC 8H J15 4H J25 JD AH 7D 7H AC QH 2S 10S 7C 9S 9H J20 2D AS 5D 8D 2H KD 8S');
INSERT INTO "decks" VALUES('b830b05c26c4ae4b3aa3b987',1,'8H 2S AC 6C 4C 9H 6H QH 3S KS AH 5S J20 7D 10D 7C AD 2D JH 9S 10C 3D 6S 2C QD KH KC 4D 10H 5C JD 8D 9D JS 3H JC 9C 5H 4S 4H 7S 7H J15 KD 3C QS 2H 6D 8S 8C QC AS J25 10S 5D');
INSERT INTO "decks" VALUES('b830b05c26c4ae4b3aa3b987',2,'4S 10H J25 2D 7C QH J20 6C 9D QS 3D 4D AD KH QD JC 6H AH 3H 5D JS 7D 6D 2H 9C KC 3S 7H QC KD 5H 10D J15 8S JH 4H AC 7S 9H 2S 8H 8D 8C 3C 2C KS 4C JD 5S AS 9S 6S 5C 10C 10S');
INSERT INTO "decks" VALUES('e8e29eda277f1f04ea160e08',1,'QD 3C 4C AC QC 2S KH 7S 5H 8C 10S 5D 3S 4S KC 8H 10C 9H 6H 6C 7C 7D QH 6S JS 8D 9S JH J15 8S AD 2D 4D JD JC 6D AH 5S 3H 2C 5C 4H 10H AS 10D J20 KD KS 9D J25 3D 7H QS 9C 2H');
CREATE TABLE house_rules (
        device TEXT NOT NULL,
        name TEXT NOT NULL,
        rules TEXT NOT NULL,
        updated INTEGER NOT NULL,
        PRIMARY KEY (device, name)
    ) WITHOUT ROWID;
INSERT INTO "house_rules" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','Oma','{"name": "Oma", "jokers": {"15": 5, "20": 6, "25": 7}, "points": {"AC": 1, "AD": 1, "AH": 1, "AS": 1, "2S": 1, "10D": 3, "10S": 1}, "face_values": "both", "most_cards": 3, "most_cards_minimum": 0, "zwick": 2, "per_capture": 0, "layout": 3, "partnerships": true, "subtract": "from-pile", "pairing": true, "owned_builds": true, "build_limit": 40, "builds_in_sums": true}',1798165617);
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        ply INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, ply)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('0338bd9a7ee6ad59726b6a4c',0,'AC takes 2H 9H');
INSERT INTO "moves" VALUES('0338bd9a7ee6ad59726b6a4c',1,'6S');
INSERT INTO "moves" VALUES('0338bd9a7ee6ad59726b6a4c',4,'8D');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',0,'3S takes AD JH');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',1,'2S takes 2D');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',2,'6H');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',3,'6C takes 6H');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',4,'8H');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',5,'7D');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',6,'AC');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',7,'7C takes 7D');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',8,'4C');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',9,'9H takes AC 8H');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',10,'AH');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',11,'5S takes AH 4C');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',12,'J20');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',13,'KS');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',14,'10D');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',15,'QH');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',16,'4D takes KS');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',17,'QD takes 10D QH');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',18,'5C');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',19,'KC');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',20,'9S takes 5C KC');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',21,'10C');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',22,'JS');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',23,'JD takes 10C JS');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',24,'8D');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',25,'9D');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',26,'3D');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',27,'3H takes 3D');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',28,'2C');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',29,'10H takes 2C 8D');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',30,'KH');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',31,'6S');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',32,'6D takes 6S');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',33,'9C takes 9D');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',34,'7H');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',35,'4S takes KH');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',36,'KD');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',37,'7S takes 7H');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',38,'5H');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',39,'5D takes 5H');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',40,'4H takes KD');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',41,'3C');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',42,'QS takes 3C');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',43,'QC');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',44,'JC');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',45,'J25 takes JC QC J20');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',46,'8C');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',47,'2H');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',48,'AS');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',49,'8S takes 8C');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',50,'10S');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',51,'J15');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',52,'AD takes AH');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',53,'QH takes 3H');
INSERT INTO "moves" VALUES('b830b05c26c4ae4b3aa3b987',54,'3D');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',0,'QC takes 5H 8C');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',1,'3C');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',2,'QD takes 3C 10S');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',3,'7S');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',4,'KH');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',5,'AC takes 7S KH');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',6,'4C');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',7,'2S');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',8,'4S takes 4C');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',9,'3S');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',10,'5D takes 2S 3S');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',11,'KC');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',12,'9H');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',13,'6H');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',14,'8H');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',15,'10C takes 6H KC');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',16,'8D takes 8H');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',17,'9S takes 9H');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',18,'6S');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',19,'7C');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',20,'7D takes 7C');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',21,'JS');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',22,'6C takes 6S');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',23,'QH');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',24,'JD takes JS');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',25,'4D');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',26,'8S');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',27,'J15 takes 4D 8S QH');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',28,'2D');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',29,'JC takes 2D');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',30,'JH');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',31,'AD');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',32,'AS takes AD');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',33,'10H');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',34,'2C takes JH');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',35,'10D takes 10H');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',36,'4H');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',37,'5C');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',38,'5S takes 5C');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',39,'3H');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',40,'6D');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',41,'AH');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',42,'J20 takes AH 3H 6D');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',43,'KD takes 4H');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',44,'9C');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',45,'9D takes 9C');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',46,'7H');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',47,'QS');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',48,'KS');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',49,'3D takes QS');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',50,'J25');
INSERT INTO "moves" VALUES('e8e29eda277f1f04ea160e08',51,'2H');
CREATE TABLE preferences (
        device TEXT NOT NULL,
        name TEXT NOT NULL,
        value TEXT NOT NULL,
        updated INTEGER NOT NULL,
        PRIMARY KEY (device, name)
    ) WITHOUT ROWID;
INSERT INTO "preferences" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','name','"\u00c4nne"',1798165617);
INSERT INTO "preferences" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','pace','"slow"',1798165617);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        name TEXT NOT NULL,
        bot TEXT,
        token_hash TEXT,
        device TEXT,
        salt TEXT,
        joined INTEGER NOT NULL,
        scores_read INTEGER NOT NULL,
        moving_hash TEXT,
        moving_until INTEGER NOT NULL,
        PRIMARY KEY (table_id, seat)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES('0338bd9a7ee6ad59726b6a4c',0,'Anna 0',NULL,'f1da9132baf7d830d39c662d2557bcda874ab80596dbd36a1f29558ac16d2cd0','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','e9d2633662b2f2b74a25819b',1,0,NULL,0);
INSERT INTO "seats" VALUES('0338bd9a7ee6ad59726b6a4c',1,'Anna 1',NULL,'337b30836eb1a7e04161d85560c25764128a5452da7d0cd7d371647e88a48243','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','2989774d79c09f99ecce189f',2,0,NULL,0);
INSERT INTO "seats" VALUES('5399470de0396aed8b1cd4c3',0,'Anna 0',NULL,'f27097bc6f4ec8ba6d6b1a3645864a3f4eb69611e84e36e7659a4759d7cde809','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','c8d5f967b8cd0575272ae7f1',1,0,NULL,0);
INSERT INTO "seats" VALUES('5399470de0396aed8b1cd4c3',1,'',NULL,NULL,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES('5399470de0396aed8b1cd4c3',2,'','greedy',NULL,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES('b830b05c26c4ae4b3aa3b987',0,'Anna 0',NULL,'c53129fb5150447e800283987312a7acbadbca92fa53bc71d899eaf73c5ca247','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','b5d718fe1a90585aab68d653',1,0,NULL,0);
INSERT INTO "seats" VALUES('b830b05c26c4ae4b3aa3b987',1,'Anna 1',NULL,'dd533396728dfc74bfe5f7e2f4c621b9ddcc7bf0c09f087f6bf4cb87e3aa0292',NULL,'5ba232a8ed539d8c0860d19f',2,0,NULL,0);
INSERT INTO "seats" VALUES('b830b05c26c4ae4b3aa3b987',2,'Anna 2',NULL,'370c916b2d4868032ed25a85f4d892a6964bc6b0110c9d0544a8338f0ebe12da',NULL,'6792bfd473472cfb10d827b3',3,0,NULL,0);
INSERT INTO "seats" VALUES('b830b05c26c4ae4b3aa3b987',3,'Anna 3',NULL,'520f2f7e4ce3ddc6eabd4e8d8f2b3e285834476b26354d0f7f912ef9844060fd',NULL,'e36b3d6f1061cbd177b9d67c',4,0,NULL,0);
INSERT INTO "seats" VALUES('e8e29eda277f1f04ea160e08',0,'Anna 0',NULL,'023ae6979aa855362c7844d366f22bc86caae4306a46ce047ad4773a6379fd7b','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','27e7d1017fd22efa0749c674',1,0,NULL,0);
INSERT INTO "seats" VALUES('e8e29eda277f1f04ea160e08',1,'','greedy',NULL,NULL,NULL,0,0,NULL,0);
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        rules TEXT NOT NULL,        -- every option, so that a corrected preset changes no stored match
        deals INTEGER,
        target INTEGER,
        first_dealer INTEGER NOT NULL,
        aids INTEGER NOT NULL,
        lobby INTEGER NOT NULL,
        practice INTEGER NOT NULL,
        started INTEGER NOT NULL,
        ply INTEGER NOT NULL,
        rematch TEXT,
        over INTEGER NOT NULL,      -- this and totals repeat what the moves say, for lists
        totals TEXT NOT NULL,
        updated INTEGER NOT NULL    -- Unix time
    );
INSERT INTO "tables" VALUES('5399470de0396aed8b1cd4c3','{"name": "house", "jokers": {"15": 5, "20": 6, "25": 7}, "points": {"AC": 1, "AD": 1, "AH": 1, "AS": 1, "2S": 1, "10D": 3, "10S": 1}, "face_values": "both", "most_cards": 1, "most_cards_minimum": 28, "zwick": 7, "per_capture": 0, "layout": 3, "partnerships": true, "subtract": "from-pile", "pairing": false, "owned_builds": false, "build_limit": 40, "builds_in_sums": true}',NULL,200,2,0,1,0,0,0,NULL,0,'[0, 0, 0]',1798165615);
INSERT INTO "tables" VALUES('b830b05c26c4ae4b3aa3b987','{"name": "jensen", "jokers": {"15": 5, "20": 6, "25": 7}, "points": {"AC": 1, "AD": 1, "AH": 1, "AS": 1, "2S": 1, "10D": 3, "10S": 1}, "face_values": "both", "most_cards": 3, "most_cards_minimum": 0, "zwick": 1, "per_capture": 0, "layout": 3, "partnerships": true, "subtract": "from-pile", "pairing": true, "owned_builds": true, "build_limit": 40, "builds_in_sums": true}',2,NULL,2,0,0,0,1,55,NULL,0,'[33, 1]',1798165616);
INSERT INTO "tables" VALUES('e8e29eda277f1f04ea160e08','{"name": "jensen", "jokers": {"15": 5, "20": 6, "25": 7}, "points": {"AC": 1, "AD": 1, "AH": 1, "AS": 1, "2S": 1, "10D": 3, "10S": 1}, "face_values": "both", "most_cards": 3, "most_cards_minimum": 0, "zwick": 1, "per_capture": 0, "layout": 3, "partnerships": true, "subtract": "from-pile", "pairing": true, "owned_builds": true, "build_limit": 40, "builds_in_sums": true}',1,NULL,0,1,0,0,1,52,NULL,1,'[23, 16]',1798165617);
INSERT INTO "tables" VALUES('0338bd9a7ee6ad59726b6a4c','{"name": "jensen", "jokers": {"15": 5, "20": 6, "25": 7}, "points": {"AC": 1, "AD": 1, "AH": 1, "AS": 1, "2S": 1, "10D": 3, "10S": 1}, "face_values": "both", "most_cards": 3, "most_cards_minimum": 0, "zwick": 1, "per_capture": 0, "layout": 3, "partnerships": true, "subtract": "from-pile", "pairing": true, "owned_builds": true, "build_limit": 40, "builds_in_sums": true}',2,NULL,1,0,0,0,1,5,NULL,0,'[0, 0]',1798165617);
CREATE INDEX seats_by_device ON seats (device) WHERE device IS NOT NULL;
CREATE INDEX codes_by_table ON codes (table_id);
CREATE TABLE progress (
        device TEXT NOT NULL,
        kind TEXT NOT NULL,
        key TEXT NOT NULL,
        value TEXT NOT NULL,
        updated INTEGER NOT NULL,
        PRIMARY KEY (device, kind, key)
    ) WITHOUT ROWID;
INSERT INTO "progress" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','deal','e8e29eda277f1f04ea160e08/1','{"table": "e8e29eda277f1f04ea160e08", "deal": 1, "seat": 0, "when": 1798165617, "level": "greedy", "lead": 7.0, "won": true, "zwicks": 7, "loss": 4.5}',1798165617);
INSERT INTO "progress" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','lesson','matching','true',1798165617);
INSERT INTO "progress" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','puzzle','404d2b5f','{"grade": 1, "kind": "zwick"}',1798165617);
CREATE TABLE sheets (
        id TEXT PRIMARY KEY,
        device TEXT NOT NULL,
        updated INTEGER NOT NULL,
        content TEXT NOT NULL       -- JSON: every option of the rules, the names, and what was entered for each deal
    );
INSERT INTO "sheets" VALUES('7c1f0b5a9e3d4c2b8a6f1e0d','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1798165617,'{"rules":{"name":"jensen","jokers":{"15":5,"20":6,"25":7},"points":{"AC":1,"AD":1,"AH":1,"AS":1,"2S":1,"10D":3,"10S":1},"face_values":"both","most_cards":3,"most_cards_minimum":0,"zwick":1,"per_capture":0,"layout":3,"partnerships":true,"subtract":"from-pile","pairing":true,"owned_builds":true,"build_limit":40,"builds_in_sums":true},"names":["\u00c4nne","Hein"],"first_dealer":1,"length":{"deals":2,"target":null},"deals":{"a":{"cards":{"points":[18,12],"tie":false},"zwicks":[1,0],"captures":null},"b":{"cards":{"owners":{"J25":0,"J20":1,"J15":1,"10D":1,"AC":1,"AD":1,"AH":1,"AS":1,"2S":1,"10S":1},"most":1},"zwicks":[0,2],"captures":null}}}');
CREATE INDEX sheets_by_device ON sheets (device);
CREATE TABLE uploads (
        id TEXT PRIMARY KEY,
        device TEXT NOT NULL,
        updated INTEGER NOT NULL,
        text TEXT NOT NULL
    );
INSERT INTO "uploads" VALUES('3d9a41c07be25f68a1c4e7b2','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1798165617,'Zwicker record 1
Seat 0: "Änne"
Seat 1: "Antje"
Deals: 1
Dealer: 0
Rules: jensen
  jokers = {15 = 5, 20 = 6, 25 = 7}
  points = {AC = 1, AD = 1, AH = 1, AS = 1, 2S = 1, 10D = 3, 10S = 1}; most_cards = 3
  most_cards_minimum = 0; zwick = 1; per_capture = 0; layout = 3; build_limit = 40
  face_values = both; subtract = from-pile; partnerships = true; pairing = true; owned_builds = true
  builds_in_sums = true

# Deal 1
Deck: QD 3C 4C AC QC 2S KH 7S 5H 8C 10S 5D 3S 4S KC 8H 10C 9H 6H 6C 7C 7D QH 6S JS 8D 9S JH J15 8S AD 2D 4D JD JC 6D AH 5S 3H 2C 5C 4H 10H AS 10D J20 KD KS 9D J25 3D 7H QS 9C 2H
1. QC takes 5H 8C; 3C
3. QD takes 3C 10S; 7S
5. KH; AC takes 7S KH
7. 4C; 2S
9. 4S takes 4C; 3S
11. 5D takes 2S 3S; KC
13. 9H; 6H
15. 8H; 10C takes 6H KC
17. 8D takes 8H; 9S takes 9H
19. 6S; 7C
21. 7D takes 7C; JS
23. 6C takes 6S; QH
25. JD takes JS; 4D
27. 8S; J15 takes 4D 8S QH
29. 2D; JC takes 2D
31. JH; AD
33. AS takes AD; 10H
35. 2C takes JH; 10D takes 10H
37. 4H; 5C
39. 5S takes 5C; 3H
41. 6D; AH
43. J20 takes AH 3H 6D; KD takes 4H
45. 9C; 9D takes 9C
47. 7H; QS
49. KS; 3D takes QS
51. J25; 2H
# Scores: 23 16
');
COMMIT;
