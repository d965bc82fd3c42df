-- A database of format 5, with what that format added. Never change this file.
PRAGMA application_id=1515668299;
PRAGMA user_version=5;
BEGIN TRANSACTION;
CREATE TABLE changes (
        thing TEXT NOT NULL REFERENCES things ON DELETE CASCADE,
        field TEXT NOT NULL,
        id TEXT NOT NULL,
        place INTEGER NOT NULL,
        made INTEGER NOT NULL,
        value TEXT NOT NULL,        -- JSON
        PRIMARY KEY (thing, field, id)
    );
INSERT INTO "changes" VALUES('452e0b3b83be30b340a482c3','name','1ac9b90c4085f84f',0,1798890090,'"Anna"');
INSERT INTO "changes" VALUES('1ed86474ef624d4b9a3fcd1a','name','f0ef6d959dd3c015',0,1798890090,'"Bernd"');
INSERT INTO "changes" VALUES('08822c651dad43a2c68d1866','name','f4d46ae1d0e314db',0,1798890090,'"Carl"');
INSERT INTO "changes" VALUES('b2f7f4c4c542efaeefc19c83','name','57d36dd0775b4cff',0,1798890090,'"D\u00f6rte"');
INSERT INTO "changes" VALUES('8f78cf217de390a1fad083a9','name','bf83fc0ef3957d77',0,1798890090,'"Eke"');
INSERT INTO "changes" VALUES('db2378957091615f5c066376','name','c15e3786ea66eafe',0,1798890090,'"Frauke"');
INSERT INTO "changes" VALUES('1a34a494de9a5ab1e869619f','name','4cb9cfd0db050e6b',0,1798890090,'"Gesche"');
INSERT INTO "changes" VALUES('0be885d70b9edfa9d8c0fc6e','name','18b7d6f286696d03',0,1798890090,'"Hein"');
INSERT INTO "changes" VALUES('e90bd3833dbfc31cb6e2ab42','first_dealer','2153c6e771615971',0,1798890090,'0');
INSERT INTO "changes" VALUES('e90bd3833dbfc31cb6e2ab42','names#0','b81f0d02fd77d8ca',1,1798890090,'"Anna"');
INSERT INTO "changes" VALUES('e90bd3833dbfc31cb6e2ab42','names#1','3760732776a59920',2,1798890090,'"Hein"');
INSERT INTO "changes" VALUES('e90bd3833dbfc31cb6e2ab42','deals#x','06fd8c7835793902',1,1798890091,'{"captures":null,"cards":{"points":[20,10],"tie":false},"zwicks":[0,0]}');
INSERT INTO "changes" VALUES('e90bd3833dbfc31cb6e2ab42','order','71b2cb43eeb27dbe',0,1798890090,'[]');
INSERT INTO "changes" VALUES('e90bd3833dbfc31cb6e2ab42','rules','53f09470025f7704',0,1798890090,'{"build_limit":40,"builds_in_sums":true,"face_values":"both","jokers":{"15":5,"20":6,"25":7},"layout":3,"most_cards":3,"most_cards_minimum":0,"name":"jensen","owned_builds":true,"pairing":true,"partnerships":true,"per_capture":0,"points":{"10D":3,"10S":1,"2S":1,"AC":1,"AD":1,"AH":1,"AS":1},"subtract":"from-pile","zwick":1}');
INSERT INTO "changes" VALUES('e90bd3833dbfc31cb6e2ab42','length','4cc8de356dd2eaa2',0,1798890090,'{}');
INSERT INTO "changes" VALUES('d24559072af14c8d1ee69154','rules','7765301cb8675d09',0,1798890091,'{"build_limit":40,"builds_in_sums":true,"face_values":"both","jokers":{"15":5,"20":6,"25":7},"layout":3,"most_cards":3,"most_cards_minimum":0,"name":"Oma","owned_builds":true,"pairing":true,"partnerships":true,"per_capture":0,"points":{"10D":3,"10S":1,"2S":1,"AC":1,"AD":1,"AH":1,"AS":1},"subtract":"from-pile","zwick":2}');
INSERT INTO "changes" VALUES('998aea68f89210e14e645e65','name','a717545a7c4b5d43',0,1798890091,'"Winter"');
INSERT INTO "changes" VALUES('998aea68f89210e14e645e65','counts','b21e79e38f6883d4',0,1798890091,'"points"');
INSERT INTO "changes" VALUES('998aea68f89210e14e645e65','dropped','750941bb2d350931',0,1798890091,'0');
INSERT INTO "changes" VALUES('998aea68f89210e14e645e65','bonus','d3d88b037edd3ea0',0,1798890091,'0');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','about/ranking','01ab8e54460e9062',0,1798890090,'"points"');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','about/rules','040ae647d5c015c9',0,1798890090,'{"build_limit":40,"builds_in_sums":true,"face_values":"both","jokers":{"15":5,"20":6,"25":7},"layout":3,"most_cards":3,"most_cards_minimum":0,"name":"jensen","owned_builds":true,"pairing":true,"partnerships":true,"per_capture":0,"points":{"10D":3,"10S":1,"2S":1,"AC":1,"AD":1,"AH":1,"AS":1},"subtract":"from-pile","zwick":1}');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','round/1','05e0f2fec867e91d',0,1798890090,'{"byes":[],"tables":[{"key":"492d3b12bed45c2b","players":["452e0b3b83be30b340a482c3","1ed86474ef624d4b9a3fcd1a","08822c651dad43a2c68d1866","b2f7f4c4c542efaeefc19c83"]},{"key":"52a0212e659fed3b","players":["8f78cf217de390a1fad083a9","db2378957091615f5c066376","1a34a494de9a5ab1e869619f","0be885d70b9edfa9d8c0fc6e"]}]}');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','entries#8f78cf217de390a1fad083a9','1d271b762473a0aa',5,1798890090,'{"by_sheet":false,"first":1,"last":null,"partner":null}');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','about/draws','1fd1e089df60f529',0,1798890090,'1');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','entries#b2f7f4c4c542efaeefc19c83','200be0d25bc5d635',4,1798890090,'{"by_sheet":false,"first":1,"last":null,"partner":null}');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','about/day','25b692c591436f8f',0,1798890090,'"2027-01-15"');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','entries#db2378957091615f5c066376','290e57f02f8dd8c4',6,1798890090,'{"by_sheet":false,"first":1,"last":null,"partner":null}');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','about/deals','2f4d2a6121c2de80',0,1798890090,'4');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','round/1/table/492d3b12bed45c2b','32c10d06e8926185',0,1798890091,'{"players":["452e0b3b83be30b340a482c3","1ed86474ef624d4b9a3fcd1a","08822c651dad43a2c68d1866","b2f7f4c4c542efaeefc19c83"],"typed":[70,55]}');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','entries#1ed86474ef624d4b9a3fcd1a','3d0d3e343f92fe80',2,1798890090,'{"by_sheet":false,"first":1,"last":null,"partner":null}');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','entries#452e0b3b83be30b340a482c3','3d8ca8422287ca57',1,1798890090,'{"by_sheet":false,"first":1,"last":null,"partner":null}');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','round/1','4211acdb5816d384',0,1798890090,'{"byes":[],"tables":[{"key":"492d3b12bed45c2b","players":["452e0b3b83be30b340a482c3","1ed86474ef624d4b9a3fcd1a","08822c651dad43a2c68d1866","b2f7f4c4c542efaeefc19c83"]},{"key":"52a0212e659fed3b","players":["8f78cf217de390a1fad083a9","db2378957091615f5c066376","1a34a494de9a5ab1e869619f","0be885d70b9edfa9d8c0fc6e"]}]}');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','about/leftovers','5962e76a2a864298',0,1798890090,'"threes"');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','about/deals','676df558f5d6d7b0',0,1798890090,'4');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','about/season','687fc4bb8447550b',0,1798890091,'"998aea68f89210e14e645e65"');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','about/partners','704800802aa78519',0,1798890090,'"changing"');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','about/leftovers','8f9025559f96e2ff',0,1798890090,'"threes"');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','entries#08822c651dad43a2c68d1866','903835dad772775a',3,1798890090,'{"by_sheet":false,"first":1,"last":null,"partner":null}');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','about/missed','93f3c596bf0867be',0,1798890090,'"nothing"');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','about/rounds','9b37555c7df73715',0,1798890090,'2');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','about/rules','9d401a01c59eacef',0,1798890090,'{"build_limit":40,"builds_in_sums":true,"face_values":"both","jokers":{"15":5,"20":6,"25":7},"layout":3,"most_cards":3,"most_cards_minimum":0,"name":"jensen","owned_builds":true,"pairing":true,"partnerships":true,"per_capture":0,"points":{"10D":3,"10S":1,"2S":1,"AC":1,"AD":1,"AH":1,"AS":1},"subtract":"from-pile","zwick":1}');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','entries#1a34a494de9a5ab1e869619f','a49e43df17673fd4',7,1798890090,'{"by_sheet":false,"first":1,"last":null,"partner":null}');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','about/bye','a7e8ffa0911b8d44',0,1798890090,'"own"');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','about/missed','ac82e43e59b0fbc0',0,1798890090,'"nothing"');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','about/bye','acebf6b46a6f4e50',0,1798890090,'"own"');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','about/name','b7d7cde9912ef31c',0,1798890090,'"Preiszwickern"');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','about/partners','bc4c9427d019a767',0,1798890090,'"changing"');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','round/2','c4c474085e5de848',0,1798890090,'{"byes":[],"tables":[{"key":"91472d3c1afc1620","players":["452e0b3b83be30b340a482c3","0be885d70b9edfa9d8c0fc6e","8f78cf217de390a1fad083a9","db2378957091615f5c066376"]},{"key":"f11cfb9ac40dc75b","players":["08822c651dad43a2c68d1866","1ed86474ef624d4b9a3fcd1a","b2f7f4c4c542efaeefc19c83","1a34a494de9a5ab1e869619f"]}]}');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','round/1/table/492d3b12bed45c2b','df6f5fd504db4469',0,1798890091,'{"players":["452e0b3b83be30b340a482c3","1ed86474ef624d4b9a3fcd1a","08822c651dad43a2c68d1866","b2f7f4c4c542efaeefc19c83"],"typed":[71,55]}');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','entries#0be885d70b9edfa9d8c0fc6e','e4fd6ddd268c08f0',8,1798890090,'{"by_sheet":false,"first":1,"last":null,"partner":null}');
INSERT INTO "changes" VALUES('f91b2ade14f8822d72b9e251','round/1/table/52a0212e659fed3b/deals#y','f1f8b017f4460dfd',1,1798890091,'{"players":["8f78cf217de390a1fad083a9","db2378957091615f5c066376","1a34a494de9a5ab1e869619f","0be885d70b9edfa9d8c0fc6e"],"tally":{"captures":null,"cards":{"points":[18,12],"tie":false},"zwicks":[0,0]}}');
CREATE TABLE codes (
        code TEXT PRIMARY KEY,
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        expires INTEGER NOT NULL
    ) WITHOUT ROWID;
CREATE TABLE decks (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        deal INTEGER NOT NULL,
        cards TEXT NOT NULL,
        PRIMARY KEY (table_id, deal)
    ) WITHOUT ROWID;
INSERT INTO "decks" VALUES('aefa6785392c80786269dfe6',1,'10H QH AD QS AH 9C 3H 4H 10S 8S 6S 2H 5C 6H 6D 3S JS 7H JC 3D 5S KC 2C 7D 8C 9D 5D J15 JH 10C 5H QC 4S 10D 9S 3C 7C J20 AS 4D 8H 7S KD J25 9H 2S 2D AC 8D KS QD KH 4C 6C JD');
CREATE TABLE deletions (
        owner TEXT NOT NULL,
        id TEXT NOT NULL,           -- a thing's, or a match's family
        history TEXT NOT NULL,      -- the ids of its changes or steps
        updated INTEGER NOT NULL,
        PRIMARY KEY (owner, id)
    );
INSERT INTO "deletions" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','cffcf9c698698218673f7cfd','2a20c6dbaf2f7361 72e62264f27383fc 79811288e49e22fe a38ec1dcd22c3977 d11f2fec83cf6528 fd3738460bed5b74',1798890091);
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        ply INTEGER NOT NULL,
        move TEXT NOT NULL, stood_in INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (table_id, ply)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('aefa6785392c80786269dfe6',0,'10H takes 10S',0);
INSERT INTO "moves" VALUES('aefa6785392c80786269dfe6',4,'QS on 6S = 9',0);
INSERT INTO "moves" VALUES('aefa6785392c80786269dfe6',5,'3H',0);
CREATE TABLE preferences (
        owner TEXT NOT NULL,
        name TEXT NOT NULL,
        value TEXT NOT NULL,
        updated INTEGER NOT NULL,
        PRIMARY KEY (owner, name)
    ) WITHOUT ROWID;
CREATE TABLE progress (
        owner TEXT NOT NULL,
        kind TEXT NOT NULL,
        key TEXT NOT NULL,
        value TEXT NOT NULL,
        updated INTEGER NOT NULL,
        PRIMARY KEY (owner, kind, key)
    ) WITHOUT ROWID;
CREATE TABLE questions (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        id INTEGER NOT NULL,
        owner TEXT,
        content TEXT NOT NULL,      -- JSON
        PRIMARY KEY (table_id, id)
    ) WITHOUT ROWID;
CREATE TABLE recent_progress (
        owner TEXT NOT NULL,
        kind TEXT NOT NULL,
        key TEXT NOT NULL,
        PRIMARY KEY (owner, kind, key),
        FOREIGN KEY (owner, kind) REFERENCES subtotals ON DELETE CASCADE
    ) WITHOUT ROWID;
CREATE TABLE replaced (
        thing TEXT NOT NULL REFERENCES things ON DELETE CASCADE,
        id TEXT NOT NULL,
        PRIMARY KEY (thing, id)
    ) WITHOUT ROWID;
INSERT INTO "replaced" VALUES('e90bd3833dbfc31cb6e2ab42','0b200bba9047cd92');
INSERT INTO "replaced" VALUES('e90bd3833dbfc31cb6e2ab42','3aeb6e409303043e');
INSERT INTO "replaced" VALUES('e90bd3833dbfc31cb6e2ab42','6739272ad77c7bd3');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','1e35d3a089bd2643');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','1eabb96c7ab9a593');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','1ed5261b4b8bccbe');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','2f04c7fb2151824d');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','313bd6856af6b263');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','368928768fd2a188');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','3c0e0d0f1d33af89');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','456e01c1e5801769');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','623ff29fcd488f7d');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','67bb50e49b76a16f');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','6b19bc4c89293867');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','771c28adb6f501d1');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','7d4808b0a92edffc');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','8e20a49826838da4');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','986f13c838599fcf');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','d17a03f538691941');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','db62e88fab6d2e8c');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','dc94a3600266c621');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','e2f59255c5bd7762');
INSERT INTO "replaced" VALUES('f91b2ade14f8822d72b9e251','e6ae0e6faf739136');
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        name TEXT NOT NULL,
        bot TEXT,
        token_hash TEXT,
        owner TEXT,
        salt TEXT,
        joined INTEGER NOT NULL,
        scores_read INTEGER NOT NULL,
        moving_hash TEXT,
        moving_until INTEGER NOT NULL, foreign_stage INTEGER, covered INTEGER NOT NULL DEFAULT 0, saw_result INTEGER NOT NULL DEFAULT 0, finished INTEGER,
        PRIMARY KEY (table_id, seat)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES('aefa6785392c80786269dfe6',0,'Gesche',NULL,'c528320b3d8e5427357ede26d1cbb988703be0a1617164dffab4f484e386d7cf','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','c0a763c55c65ac2ddaeaf011',1,0,NULL,0,NULL,0,0,NULL);
INSERT INTO "seats" VALUES('aefa6785392c80786269dfe6',1,'','greedy',NULL,NULL,NULL,0,0,NULL,0,NULL,0,0,NULL);
CREATE TABLE subtotals (
        owner TEXT NOT NULL,
        kind TEXT NOT NULL,
        content TEXT NOT NULL,      -- JSON: what the rows of this kind come to, except for those in recent_progress
        checksum TEXT NOT NULL,
        PRIMARY KEY (owner, kind)
    );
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
    , day TEXT, helped TEXT NOT NULL DEFAULT '[]', running TEXT, unsummed INTEGER NOT NULL DEFAULT 0, earlier_wins TEXT NOT NULL DEFAULT '[]');
INSERT INTO "tables" VALUES('aefa6785392c80786269dfe6','{"name": "jensen", "jokers": {"15": 5, "20": 6, "25": 7}, "points": {"AC": 1, "AD": 1, "AH": 1, "AS": 1, "2S": 1, "10D": 3, "10S": 1}, "face_values": "both", "most_cards": 3, "most_cards_minimum": 0, "zwick": 1, "per_capture": 0, "layout": 3, "partnerships": true, "subtract": "from-pile", "pairing": true, "owned_builds": true, "build_limit": 40, "builds_in_sums": true}',1,NULL,0,1,0,0,1,6,NULL,0,'[0, 0]',1798890091,NULL,'[[1, 0, "take_back"]]','[0, 1]',0,'[]');
CREATE TABLE taken_back (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        ply INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, ply)
    ) WITHOUT ROWID;
INSERT INTO "taken_back" VALUES('aefa6785392c80786269dfe6',1,'4H');
INSERT INTO "taken_back" VALUES('aefa6785392c80786269dfe6',2,'3H');
CREATE TABLE things (
        id TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        kind TEXT NOT NULL,
        updated INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        doubtful INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "things" VALUES('f91b2ade14f8822d72b9e251','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','evening',1798890091,1798890091086466,1);
INSERT INTO "things" VALUES('452e0b3b83be30b340a482c3','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','player',1798890090,1798890090845990,0);
INSERT INTO "things" VALUES('1ed86474ef624d4b9a3fcd1a','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','player',1798890090,1798890090846013,0);
INSERT INTO "things" VALUES('08822c651dad43a2c68d1866','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','player',1798890090,1798890090846033,0);
INSERT INTO "things" VALUES('b2f7f4c4c542efaeefc19c83','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','player',1798890090,1798890090846051,0);
INSERT INTO "things" VALUES('8f78cf217de390a1fad083a9','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','player',1798890090,1798890090846072,0);
INSERT INTO "things" VALUES('db2378957091615f5c066376','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','player',1798890090,1798890090846093,0);
INSERT INTO "things" VALUES('1a34a494de9a5ab1e869619f','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','player',1798890090,1798890090846114,0);
INSERT INTO "things" VALUES('0be885d70b9edfa9d8c0fc6e','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','player',1798890090,1798890090846134,0);
INSERT INTO "things" VALUES('e90bd3833dbfc31cb6e2ab42','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','sheet',1798890091,1798890091004010,0);
INSERT INTO "things" VALUES('d24559072af14c8d1ee69154','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','house_rules',1798890091,1798890091011667,0);
INSERT INTO "things" VALUES('998aea68f89210e14e645e65','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','season',1798890091,1798890091016093,0);
CREATE TABLE ties (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        place INTEGER NOT NULL,
        kind TEXT NOT NULL,
        owner TEXT,
        name TEXT NOT NULL,
        joined INTEGER NOT NULL,
        token_hash TEXT,
        salt TEXT,
        stage INTEGER,
        PRIMARY KEY (table_id, place)
    ) WITHOUT ROWID;
CREATE TABLE uploads (
        id TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        updated INTEGER NOT NULL,
        text TEXT NOT NULL
    );
CREATE INDEX codes_by_table ON codes (table_id);
CREATE INDEX ties_by_owner ON ties (owner) WHERE owner IS NOT NULL;
ALTER TABLE seats DROP moving_hash;
ALTER TABLE seats DROP moving_until;
ALTER TABLE seats ADD portrait TEXT NOT NULL DEFAULT '';
ALTER TABLE seats ADD companion INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET portrait = 'pearls' WHERE name = 'Gesche';
CREATE INDEX seats_by_owner ON seats (owner, finished) WHERE owner IS NOT NULL;
CREATE INDEX tables_by_day ON tables (day) WHERE day IS NOT NULL;
CREATE INDEX tables_by_rematch ON tables (rematch) WHERE rematch IS NOT NULL;
CREATE INDEX unsummed_tables ON tables (id) WHERE unsummed;
CREATE INDEX unjudged_progress ON progress (owner) WHERE kind = 'rated' AND instr(value, '"moves"') = 0;
CREATE INDEX things_by_owner ON things (owner, kind, revision);
CREATE INDEX doubtful_things ON things (owner) WHERE doubtful;
CREATE TABLE organisers (
        club TEXT NOT NULL,         -- the owner of its things
        owner TEXT NOT NULL,
        since INTEGER NOT NULL,     -- Unix time
        is_founder INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (club, owner)
    ) WITHOUT ROWID;
CREATE INDEX organisers_by_owner ON organisers (owner);
CREATE TABLE club_invitations (
        secret_hash TEXT PRIMARY KEY,
        club TEXT NOT NULL,
        inviter TEXT NOT NULL,
        guest TEXT,
        expires INTEGER NOT NULL
    ) WITHOUT ROWID;
CREATE INDEX deletions_by_id ON deletions (id);
INSERT INTO "organisers" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','e81d3b0e9d82feaaf5f6e55bdff24731d7eee08632ffa63801e6397290c5d20a',1798890095,0);
INSERT INTO "club_invitations" VALUES('a3013c082c75edc913598c3baac1afa18f7633fe8f014896ab2f1a72ff83d8ba','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','e81d3b0e9d82feaaf5f6e55bdff24731d7eee08632ffa63801e6397290c5d20a',1799494895);
ALTER TABLE tables ADD alone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD excerpt INTEGER NOT NULL DEFAULT 0;
ALTER TABLE deletions ADD kind TEXT NOT NULL DEFAULT '';
CREATE TABLE pocket_secret (secret TEXT NOT NULL);
UPDATE deletions SET kind = 'sheet';
INSERT INTO pocket_secret VALUES ('aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa');
CREATE TABLE cards (
        owner TEXT PRIMARY KEY,
        number_hash TEXT NOT NULL UNIQUE,
        sealed_secret TEXT NOT NULL,
        sealed_number TEXT NOT NULL,
        renewed INTEGER NOT NULL,
        removed TEXT NOT NULL,
        is_shown INTEGER NOT NULL
    );
CREATE TABLE sign_ins (
        device TEXT NOT NULL,
        owner TEXT NOT NULL,
        id TEXT NOT NULL,
        sealed_secret TEXT NOT NULL,
        chosen INTEGER NOT NULL,
        label TEXT NOT NULL,
        seen INTEGER NOT NULL,
        PRIMARY KEY (device, owner)
    ) WITHOUT ROWID;
CREATE INDEX sign_ins_by_owner ON sign_ins (owner);
CREATE TABLE former_players (id TEXT PRIMARY KEY, fate TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE receipt_key (key TEXT NOT NULL);
INSERT INTO "cards" VALUES('e81d3b0e9d82feaaf5f6e55bdff24731d7eee08632ffa63801e6397290c5d20a','a4b91c78a61c53e4d52e8d1c84fad74d5e5f64480f1de3a4ed47a08970a6044a','576738421882e8205747f25d6e0e712e649f0dd2051b8ba3a3c2b1326149b2b9d21a','8c57b2a7b85065a3e6af5b3153478de9f10541820ca491d82813247e387ded6eb21b4ac8df5870591d09f8bd020cb883be6462d5ca',1798890096,'0123456789abcdef01234567',1);
INSERT INTO "sign_ins" VALUES('45569da57f4b7bf472d7a864ef4781451cae6383fee9fb0ae40c59aa1ce475b7','e81d3b0e9d82feaaf5f6e55bdff24731d7eee08632ffa63801e6397290c5d20a','89abcdef0123456789abcdef','3a3bed407da5cc0227bd1147ce9f8352729712bac3f1b936426f2eea7b5f269fd18d',1798890096,'iPhone, Safari',1798890096);
INSERT INTO "former_players" VALUES('fedcba9876543210','deleted');
INSERT INTO "receipt_key" VALUES('2c70e12b7a0646f92279f427c7b38e7334d8e5389cff167a1dc30e73f826b683');
CREATE TABLE journal (
        owner TEXT NOT NULL,
        kind TEXT NOT NULL,
        id TEXT NOT NULL,
        serial INTEGER NOT NULL,
        PRIMARY KEY (owner, kind, id)
    ) WITHOUT ROWID;
CREATE INDEX journal_by_serial ON journal (owner, serial);
CREATE TABLE marks (
        owner TEXT NOT NULL,
        id TEXT NOT NULL,
        line TEXT NOT NULL,
        newest INTEGER NOT NULL,
        backlog INTEGER NOT NULL,
        PRIMARY KEY (owner, id)
    );
CREATE TABLE links (
        owner TEXT PRIMARY KEY,
        mark TEXT NOT NULL,
        player TEXT NOT NULL,
        missed TEXT NOT NULL        -- JSON
    ) WITHOUT ROWID;
CREATE TABLE server_tables (
        id TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        finished INTEGER NOT NULL,
        updated INTEGER NOT NULL,
        day TEXT,
        content TEXT NOT NULL       -- JSON
    );
CREATE INDEX server_tables_by_owner ON server_tables (owner, finished, updated);
INSERT INTO journal VALUES ('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0', 'thing', '998aea68f89210e14e645e65', 1);
INSERT INTO marks VALUES ('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0', '0c7d5be1a9f34e6b82d1c0aa', '5f1e9b7c3a20', 1, 0);
INSERT INTO links VALUES ('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0', '7a41c9e05b3d48f2a6e1b7c4', '2b9f0d6c4e8a41f7b3c5d1e9a7f60c28', '[]');
INSERT INTO server_tables VALUES ('c41f7a09e2b65d38a0c7f1e4', '66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0', 0, 1798890099, NULL, '{"rules": {"name": "jensen", "jokers": {"15": 5, "20": 6, "25": 7}, "points": {"AC": 1, "AD": 1, "AH": 1, "AS": 1, "2S": 1, "10D": 3, "10S": 1}, "face_values": "both", "most_cards": 3, "most_cards_minimum": 0, "zwick": 1, "per_capture": 0, "layout": 3, "partnerships": true, "subtract": "from-pile", "pairing": true, "owned_builds": true, "build_limit": 40, "builds_in_sums": true}, "seats": [["Anna", null, true, true], ["Hein", null, true, false]], "seat": 0, "started": true, "over": false, "totals": [12, 7], "updated": 1798890099, "day": null, "practice": false, "is_finished": false}');
CREATE TABLE dismissals (
        owner TEXT NOT NULL,        -- an organiser who knows of it
        membership TEXT NOT NULL,   -- a digest of the one that has ended
        UNIQUE (owner, membership)
    );
INSERT INTO dismissals VALUES ('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0', '9d2c5e7f1a4b8036');
-- Tables by turns
CREATE TABLE turns (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        days_a_move INTEGER NOT NULL,
        due INTEGER,
        turn INTEGER,               -- the seat of the person who is to move
        asked TEXT NOT NULL,        -- JSON: the seats for which a question waits
        alarm INTEGER               -- when the table must be loaded, for a bot's move or a question
    ) WITHOUT ROWID;
CREATE INDEX turns_by_alarm ON turns (alarm) WHERE alarm IS NOT NULL;
INSERT INTO turns VALUES ('aefa6785392c80786269dfe6', 3, 1799149299, 0, '[]', NULL);
-- Push notices
CREATE TABLE push_key (key TEXT NOT NULL);
CREATE TABLE subscriptions (
        id TEXT PRIMARY KEY,
        device TEXT NOT NULL,
        owner TEXT NOT NULL,
        player TEXT NOT NULL,
        kinds TEXT NOT NULL,
        endpoint TEXT NOT NULL,
        service TEXT NOT NULL,
        public_key TEXT NOT NULL,
        auth TEXT NOT NULL,
        site TEXT NOT NULL,
        language TEXT NOT NULL,
        zone TEXT NOT NULL,
        failures INTEGER NOT NULL DEFAULT 0,
        rests_until INTEGER NOT NULL DEFAULT 0,
        last_call INTEGER NOT NULL DEFAULT 0,
        UNIQUE (device, owner)
    );
CREATE INDEX subscriptions_by_owner ON subscriptions (owner);
CREATE TABLE notices (
        id TEXT PRIMARY KEY,
        subscription TEXT NOT NULL REFERENCES subscriptions ON DELETE CASCADE,
        next_look INTEGER NOT NULL,
        kind TEXT NOT NULL,
        address TEXT NOT NULL,
        due INTEGER NOT NULL,
        expires INTEGER NOT NULL,
        table_id TEXT REFERENCES tables ON DELETE CASCADE,
        is_live INTEGER NOT NULL,
        UNIQUE (subscription, address, kind)
    );
CREATE INDEX notices_by_time ON notices (next_look);
CREATE INDEX notices_by_table ON notices (table_id);
INSERT INTO push_key VALUES ('5b0e7c1d9a4f42368e1f0b7a6c3d5e9280f4a1b6c7d3e5f9021a4b8c6d7e9f13');
INSERT INTO subscriptions VALUES ('e1a7c4095b3d48f2a6e1b7c9', '66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0', '66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0', '3f6b1c0d9e8a7254', 'question reminder start turn', 'https://push.example.org/sample', 'google', 'BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4', 'BTBZMqHH6r4Tts7J_aSIgg', 'https://zwicker.example.org/', 'de', 'Europe/Berlin', 0, 0, 0);
INSERT INTO notices VALUES ('0b9d4e7a1c3f42658d2e6f10', 'e1a7c4095b3d48f2a6e1b7c9', 1798890104, 'start', '', 1798890104, 1798890999, NULL, 1);
-- Groups and their members
CREATE TABLE groups (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        founder TEXT NOT NULL,      -- a member's id
        rules TEXT NOT NULL,        -- every option
        deals INTEGER,
        target INTEGER,
        level TEXT NOT NULL,
        days_a_move INTEGER,
        zone TEXT NOT NULL,
        language TEXT NOT NULL,
        secret TEXT NOT NULL UNIQUE,  -- not a hash, since every member can pass the link on
        updated INTEGER NOT NULL,
        next_date INTEGER,          -- Unix time
        date_sequence INTEGER NOT NULL,
        successor TEXT,             -- the member who has offered to take over
        successor_due INTEGER       -- Unix time
    );
CREATE TABLE group_members (
        id TEXT NOT NULL UNIQUE,
        group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
        owner TEXT,
        name TEXT NOT NULL,
        portrait TEXT NOT NULL,
        has_left INTEGER NOT NULL DEFAULT 0,
        joined_to TEXT,
        UNIQUE (owner, group_id)
    );
CREATE INDEX members_by_group ON group_members (group_id);
INSERT INTO groups VALUES ('5b0e7c1d9a3f4e62b8d07a15', 'Sonntagsrunde', 'a1c94e07b25d6f38', '{"name": "jensen", "jokers": {"15": 5, "20": 6, "25": 7}, "points": {"AC": 1, "AD": 1, "AH": 1, "AS": 1, "2S": 1, "10D": 3, "10S": 1}, "face_values": "both", "most_cards": 3, "most_cards_minimum": 0, "zwick": 1, "per_capture": 0, "layout": 3, "partnerships": true, "subtract": "from-pile", "pairing": true, "owned_builds": true, "build_limit": 40, "builds_in_sums": true}', 4, NULL, 'club', 3, 'Europe/Berlin', 'de', '8e2f60b7c4a95d13f7b0e6c2', 1798890099, 1798984800, 1, NULL, NULL);
INSERT INTO group_members VALUES ('a1c94e07b25d6f38', '5b0e7c1d9a3f4e62b8d07a15', '66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0', 'Anna', 'pearls', 0, NULL);
INSERT INTO group_members VALUES ('d70b3f82e6a1c549', '5b0e7c1d9a3f4e62b8d07a15', NULL, '', '', 1, 'a1c94e07b25d6f38');
-- A group's matches
CREATE TABLE group_rounds (
        group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
        number INTEGER NOT NULL,
        seating TEXT NOT NULL,      -- JSON: each table's members and bots
        watchers TEXT NOT NULL,     -- JSON
        PRIMARY KEY (group_id, number)
    ) WITHOUT ROWID;
CREATE TABLE group_matches (
        id INTEGER PRIMARY KEY,
        group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
        round INTEGER NOT NULL,
        table_id TEXT UNIQUE REFERENCES tables ON DELETE SET NULL,
        played INTEGER NOT NULL,    -- Unix time of the draw, of a person's last move, or of a switch of pace
        finished INTEGER,           -- Unix time
        totals TEXT,                -- JSON, by side
        ply INTEGER                 -- the table's, at the end
    );
CREATE INDEX matches_by_group ON group_matches (group_id, finished);
CREATE TABLE group_seats (
        match INTEGER NOT NULL REFERENCES group_matches ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        since INTEGER NOT NULL,     -- the ply at which the member got it
        member TEXT NOT NULL,
        PRIMARY KEY (match, seat, since)
    ) WITHOUT ROWID;
INSERT INTO group_rounds VALUES ('5b0e7c1d9a3f4e62b8d07a15', 1, '[["a1c94e07b25d6f38", "bot 1", "bot 2", "bot 3"]]', '[]');
INSERT INTO group_matches VALUES (1, '5b0e7c1d9a3f4e62b8d07a15', 1, NULL, 1798892490, 1798892499, '[71, 58]', 192);
INSERT INTO group_seats VALUES (1, 0, 0, 'a1c94e07b25d6f38');
CREATE TABLE usage (
        owner TEXT PRIMARY KEY,
        bytes INTEGER NOT NULL,
        since INTEGER NOT NULL      -- Unix time
    ) WITHOUT ROWID;
INSERT INTO usage VALUES ('e81d3b0e9d82feaaf5f6e55bdff24731d7eee08632ffa63801e6397290c5d20a', 8192, 1798890099);
ALTER TABLE tables ADD inn TEXT;
COMMIT;
