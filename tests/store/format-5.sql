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
INSERT INTO "changes" VALUES('8bdc9c2558293ea6ce21542a','name','2b4be3b49021ee22',0,1798888913,'"Anna"');
INSERT INTO "changes" VALUES('491721adf7196c4a5cac9464','name','17755136d75196eb',0,1798888913,'"Bernd"');
INSERT INTO "changes" VALUES('51c2d1062860364cb1cf5c4d','name','7da061deed71f9b1',0,1798888913,'"Carl"');
INSERT INTO "changes" VALUES('516fc570658b8d9f924b1561','name','dbcd89d308f4ad88',0,1798888913,'"D\u00f6rte"');
INSERT INTO "changes" VALUES('bda62409541cf50e826963bf','name','5f061fec33d31a5c',0,1798888913,'"Eke"');
INSERT INTO "changes" VALUES('3af4af15575b65dbfc5ceeb0','name','7b88f3dd6959d323',0,1798888913,'"Frauke"');
INSERT INTO "changes" VALUES('3d3d39cf656a3b05bb09af94','name','0e52e440af097014',0,1798888913,'"Gesche"');
INSERT INTO "changes" VALUES('6bc11d5e25811473bed7a686','name','7b60adc0d4c974b2',0,1798888913,'"Hein"');
INSERT INTO "changes" VALUES('23ba230672f6630f5c1da3bc','first_dealer','7b5d8edb8f0a9f40',0,1798888913,'0');
INSERT INTO "changes" VALUES('23ba230672f6630f5c1da3bc','length','406245dee5b4ac5d',0,1798888913,'{}');
INSERT INTO "changes" VALUES('23ba230672f6630f5c1da3bc','names#0','de28e8c837ad7d31',1,1798888913,'"Anna"');
INSERT INTO "changes" VALUES('23ba230672f6630f5c1da3bc','names#1','12cd61151e76e507',2,1798888913,'"Hein"');
INSERT INTO "changes" VALUES('23ba230672f6630f5c1da3bc','deals#x','3a4223a66b495b9c',1,1798888913,'{"captures":null,"cards":{"points":[20,10],"tie":false},"zwicks":[0,0]}');
INSERT INTO "changes" VALUES('23ba230672f6630f5c1da3bc','rules','9380c6aa57a720ec',0,1798888913,'{"build_limit":40,"builds_in_sums":true,"face_values":"both","jokers":{"15":5,"20":6,"25":7},"layout":3,"most_cards":3,"most_cards_minimum":0,"name":"jensen","owned_builds":true,"pairing":true,"partnerships":true,"per_capture":0,"points":{"10D":3,"10S":1,"2S":1,"AC":1,"AD":1,"AH":1,"AS":1},"subtract":"from-pile","zwick":1}');
INSERT INTO "changes" VALUES('a9f8847545ee4b6628743f38','rules','3a97639cf4cb6743',0,1798888913,'{"build_limit":40,"builds_in_sums":true,"face_values":"both","jokers":{"15":5,"20":6,"25":7},"layout":3,"most_cards":3,"most_cards_minimum":0,"name":"Oma","owned_builds":true,"pairing":true,"partnerships":true,"per_capture":0,"points":{"10D":3,"10S":1,"2S":1,"AC":1,"AD":1,"AH":1,"AS":1},"subtract":"from-pile","zwick":2}');
INSERT INTO "changes" VALUES('ae50c4c24e64412dd7ad1367','name','393bc2ca8d7343f5',0,1798888913,'"Winter"');
INSERT INTO "changes" VALUES('ae50c4c24e64412dd7ad1367','counts','d7341640446e5304',0,1798888913,'"points"');
INSERT INTO "changes" VALUES('ae50c4c24e64412dd7ad1367','dropped','dfdcedb2372f5066',0,1798888913,'0');
INSERT INTO "changes" VALUES('ae50c4c24e64412dd7ad1367','bonus','ce26f549a4e00ceb',0,1798888913,'0');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','entries#3af4af15575b65dbfc5ceeb0','007001de7c091087',6,1798888913,'{"by_sheet":false,"first":1,"last":null,"partner":null}');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','about/day','164a62216ff95cc8',0,1798888913,'"2027-01-15"');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','about/partners','32bd49bffa6426d4',0,1798888913,'"changing"');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','round/1/table/7efcf758f24521b4/deals#y','36a4eb5574eb0145',1,1798888913,'{"players":["bda62409541cf50e826963bf","3af4af15575b65dbfc5ceeb0","3d3d39cf656a3b05bb09af94","6bc11d5e25811473bed7a686"],"tally":{"captures":null,"cards":{"points":[18,12],"tie":false},"zwicks":[0,0]}}');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','about/rounds','36e67cafee7fd7a7',0,1798888913,'2');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','about/deals','3c66dcad9dc0961a',0,1798888913,'4');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','round/1','4141d045806f3285',0,1798888913,'{"byes":[],"tables":[{"key":"144f9694928a334d","players":["8bdc9c2558293ea6ce21542a","491721adf7196c4a5cac9464","51c2d1062860364cb1cf5c4d","516fc570658b8d9f924b1561"]},{"key":"7efcf758f24521b4","players":["bda62409541cf50e826963bf","3af4af15575b65dbfc5ceeb0","3d3d39cf656a3b05bb09af94","6bc11d5e25811473bed7a686"]}]}');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','entries#516fc570658b8d9f924b1561','475350b6ab21251a',4,1798888913,'{"by_sheet":false,"first":1,"last":null,"partner":null}');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','round/1','63c4a864df127664',0,1798888913,'{"byes":[],"tables":[{"key":"144f9694928a334d","players":["8bdc9c2558293ea6ce21542a","491721adf7196c4a5cac9464","51c2d1062860364cb1cf5c4d","516fc570658b8d9f924b1561"]},{"key":"7efcf758f24521b4","players":["bda62409541cf50e826963bf","3af4af15575b65dbfc5ceeb0","3d3d39cf656a3b05bb09af94","6bc11d5e25811473bed7a686"]}]}');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','about/rules','65863e96040cdab8',0,1798888913,'{"build_limit":40,"builds_in_sums":true,"face_values":"both","jokers":{"15":5,"20":6,"25":7},"layout":3,"most_cards":3,"most_cards_minimum":0,"name":"jensen","owned_builds":true,"pairing":true,"partnerships":true,"per_capture":0,"points":{"10D":3,"10S":1,"2S":1,"AC":1,"AD":1,"AH":1,"AS":1},"subtract":"from-pile","zwick":1}');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','about/missed','80e6b815f987c8f0',0,1798888913,'"nothing"');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','about/bye','81f675e29be24775',0,1798888913,'"own"');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','round/1/table/144f9694928a334d','8bcfc21a522be338',0,1798888913,'{"players":["8bdc9c2558293ea6ce21542a","491721adf7196c4a5cac9464","51c2d1062860364cb1cf5c4d","516fc570658b8d9f924b1561"],"typed":[70,55]}');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','round/2','93c2431ec8cd1998',0,1798888913,'{"byes":[],"tables":[{"key":"9bc360b6d831d21f","players":["51c2d1062860364cb1cf5c4d","516fc570658b8d9f924b1561","491721adf7196c4a5cac9464","3d3d39cf656a3b05bb09af94"]},{"key":"ed1903f4da591e34","players":["6bc11d5e25811473bed7a686","8bdc9c2558293ea6ce21542a","3af4af15575b65dbfc5ceeb0","bda62409541cf50e826963bf"]}]}');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','entries#51c2d1062860364cb1cf5c4d','9731755a8309d262',3,1798888913,'{"by_sheet":false,"first":1,"last":null,"partner":null}');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','about/ranking','9e55d6226225f784',0,1798888913,'"points"');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','entries#8bdc9c2558293ea6ce21542a','af250f8c0ee90968',1,1798888913,'{"by_sheet":false,"first":1,"last":null,"partner":null}');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','entries#3d3d39cf656a3b05bb09af94','be596241a146a924',7,1798888913,'{"by_sheet":false,"first":1,"last":null,"partner":null}');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','entries#6bc11d5e25811473bed7a686','cfbea9f8fd613748',8,1798888913,'{"by_sheet":false,"first":1,"last":null,"partner":null}');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','about/draws','d10d49bb5f3034c1',0,1798888913,'1');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','round/1/table/144f9694928a334d','d4f1206a3fbd0e9b',0,1798888913,'{"players":["8bdc9c2558293ea6ce21542a","491721adf7196c4a5cac9464","51c2d1062860364cb1cf5c4d","516fc570658b8d9f924b1561"],"typed":[71,55]}');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','entries#bda62409541cf50e826963bf','d59d5e2a1e1731fc',5,1798888913,'{"by_sheet":false,"first":1,"last":null,"partner":null}');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','entries#491721adf7196c4a5cac9464','ddba5ded24800b41',2,1798888913,'{"by_sheet":false,"first":1,"last":null,"partner":null}');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','about/name','e1b4205cf3339b69',0,1798888913,'"Preiszwickern"');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','about/leftovers','f2a33975c0725dec',0,1798888913,'"threes"');
INSERT INTO "changes" VALUES('de86bf95c8c1015bf37b14d0','about/season','fd167758b3304b9e',0,1798888913,'"ae50c4c24e64412dd7ad1367"');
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
INSERT INTO "decks" VALUES('07be27f6cfb10a92cd8e95a8',1,'9S 8C 9D KC 5C AS QD 3S 10H KS AD J25 10D 8H KH JC 5S 2C 10S 4D 7H AH J15 6D J20 QS JH 2H 4S KD 4H 5D 2S QC 9C 6C 6H 3H JS 5H 7C 8D 7D 2D 4C 3D 8S 10C 7S 9H JD QH AC 3C 6S');
CREATE TABLE deletions (
        device TEXT NOT NULL,
        id TEXT NOT NULL,           -- a thing's, or a match's family
        history TEXT NOT NULL,      -- the ids of its changes or steps
        updated INTEGER NOT NULL,
        PRIMARY KEY (device, id)
    );
INSERT INTO "deletions" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','4f4022bcee3a1e58d3b69f34','152f04ed29832f87 40598994ae5f6172 5bda1b5063a144d8 7fb27374ca3d2185 a1a781a33f81db94',1798888913);
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        ply INTEGER NOT NULL,
        move TEXT NOT NULL, stood_in INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (table_id, ply)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('07be27f6cfb10a92cd8e95a8',0,'5C takes AD KS',0);
INSERT INTO "moves" VALUES('07be27f6cfb10a92cd8e95a8',4,'KC',0);
INSERT INTO "moves" VALUES('07be27f6cfb10a92cd8e95a8',5,'QD',0);
CREATE TABLE preferences (
        device TEXT NOT NULL,
        name TEXT NOT NULL,
        value TEXT NOT NULL,
        updated INTEGER NOT NULL,
        PRIMARY KEY (device, name)
    ) WITHOUT ROWID;
CREATE TABLE progress (
        device TEXT NOT NULL,
        kind TEXT NOT NULL,
        key TEXT NOT NULL,
        value TEXT NOT NULL,
        updated INTEGER NOT NULL,
        PRIMARY KEY (device, kind, key)
    ) WITHOUT ROWID;
CREATE TABLE questions (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        id INTEGER NOT NULL,
        device TEXT,
        content TEXT NOT NULL,      -- JSON
        PRIMARY KEY (table_id, id)
    ) WITHOUT ROWID;
CREATE TABLE recent_progress (
        device TEXT NOT NULL,
        kind TEXT NOT NULL,
        key TEXT NOT NULL,
        PRIMARY KEY (device, kind, key),
        FOREIGN KEY (device, kind) REFERENCES subtotals ON DELETE CASCADE
    ) WITHOUT ROWID;
CREATE TABLE replaced (
        thing TEXT NOT NULL REFERENCES things ON DELETE CASCADE,
        id TEXT NOT NULL,
        PRIMARY KEY (thing, id)
    ) WITHOUT ROWID;
INSERT INTO "replaced" VALUES('23ba230672f6630f5c1da3bc','d03b8767737405e0');
INSERT INTO "replaced" VALUES('de86bf95c8c1015bf37b14d0','0aff99f21044fb85');
INSERT INTO "replaced" VALUES('de86bf95c8c1015bf37b14d0','2851f0e931fc7029');
INSERT INTO "replaced" VALUES('de86bf95c8c1015bf37b14d0','2ec991c921ca4efc');
INSERT INTO "replaced" VALUES('de86bf95c8c1015bf37b14d0','74038a5b10edf77f');
INSERT INTO "replaced" VALUES('de86bf95c8c1015bf37b14d0','836faeeee8026b25');
INSERT INTO "replaced" VALUES('de86bf95c8c1015bf37b14d0','b0a89b13017ba547');
INSERT INTO "replaced" VALUES('de86bf95c8c1015bf37b14d0','cc6032ad7c25038a');
INSERT INTO "replaced" VALUES('de86bf95c8c1015bf37b14d0','d3d9be679346485c');
INSERT INTO "replaced" VALUES('de86bf95c8c1015bf37b14d0','f6e817d0da6bd5a7');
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
        moving_until INTEGER NOT NULL, foreign_stage INTEGER, covered INTEGER NOT NULL DEFAULT 0, saw_result INTEGER NOT NULL DEFAULT 0, finished INTEGER,
        PRIMARY KEY (table_id, seat)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES('07be27f6cfb10a92cd8e95a8',0,'Gesche',NULL,'d2146b38acf2baf6d98968e0b7b380212878810c0752764c6c514e34d6ff1a98','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','32d43de041265c81a8195b79',1,0,NULL,0,NULL,0,0,NULL);
INSERT INTO "seats" VALUES('07be27f6cfb10a92cd8e95a8',1,'','greedy',NULL,NULL,NULL,0,0,NULL,0,NULL,0,0,NULL);
CREATE TABLE subtotals (
        device TEXT NOT NULL,
        kind TEXT NOT NULL,
        content TEXT NOT NULL,      -- JSON: what the rows of this kind come to, except for those in recent_progress
        checksum TEXT NOT NULL,
        PRIMARY KEY (device, kind)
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
INSERT INTO "tables" VALUES('07be27f6cfb10a92cd8e95a8','{"name": "jensen", "jokers": {"15": 5, "20": 6, "25": 7}, "points": {"AC": 1, "AD": 1, "AH": 1, "AS": 1, "2S": 1, "10D": 3, "10S": 1}, "face_values": "both", "most_cards": 3, "most_cards_minimum": 0, "zwick": 1, "per_capture": 0, "layout": 3, "partnerships": true, "subtract": "from-pile", "pairing": true, "owned_builds": true, "build_limit": 40, "builds_in_sums": true}',1,NULL,0,1,0,0,1,6,NULL,0,'[0, 0]',1798888913,NULL,'[[1, 0, "take_back"]]','[0, 1]',0,'[]');
CREATE TABLE taken_back (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        ply INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, ply)
    ) WITHOUT ROWID;
INSERT INTO "taken_back" VALUES('07be27f6cfb10a92cd8e95a8',1,'AS');
INSERT INTO "taken_back" VALUES('07be27f6cfb10a92cd8e95a8',2,'9S');
CREATE TABLE things (
        id TEXT PRIMARY KEY,
        device TEXT NOT NULL,
        kind TEXT NOT NULL,
        updated INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        doubtful INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "things" VALUES('de86bf95c8c1015bf37b14d0','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','evening',1798888913,1798888913528383,1);
INSERT INTO "things" VALUES('8bdc9c2558293ea6ce21542a','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','player',1798888913,1798888913435605,0);
INSERT INTO "things" VALUES('491721adf7196c4a5cac9464','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','player',1798888913,1798888913435629,0);
INSERT INTO "things" VALUES('51c2d1062860364cb1cf5c4d','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','player',1798888913,1798888913435649,0);
INSERT INTO "things" VALUES('516fc570658b8d9f924b1561','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','player',1798888913,1798888913435668,0);
INSERT INTO "things" VALUES('bda62409541cf50e826963bf','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','player',1798888913,1798888913435689,0);
INSERT INTO "things" VALUES('3af4af15575b65dbfc5ceeb0','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','player',1798888913,1798888913435711,0);
INSERT INTO "things" VALUES('3d3d39cf656a3b05bb09af94','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','player',1798888913,1798888913435735,0);
INSERT INTO "things" VALUES('6bc11d5e25811473bed7a686','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','player',1798888913,1798888913435756,0);
INSERT INTO "things" VALUES('23ba230672f6630f5c1da3bc','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','sheet',1798888913,1798888913501038,0);
INSERT INTO "things" VALUES('a9f8847545ee4b6628743f38','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','house_rules',1798888913,1798888913502548,0);
INSERT INTO "things" VALUES('ae50c4c24e64412dd7ad1367','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','season',1798888913,1798888913503897,0);
CREATE TABLE ties (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        place INTEGER NOT NULL,
        kind TEXT NOT NULL,
        device TEXT,
        name TEXT NOT NULL,
        joined INTEGER NOT NULL,
        token_hash TEXT,
        salt TEXT,
        stage INTEGER,
        PRIMARY KEY (table_id, place)
    ) WITHOUT ROWID;
CREATE TABLE uploads (
        id TEXT PRIMARY KEY,
        device TEXT NOT NULL,
        updated INTEGER NOT NULL,
        text TEXT NOT NULL
    );
CREATE INDEX codes_by_table ON codes (table_id);
CREATE INDEX ties_by_device ON ties (device) WHERE device IS NOT NULL;
CREATE INDEX seats_by_device ON seats (device, finished) WHERE device IS NOT NULL;
CREATE INDEX tables_by_day ON tables (day) WHERE day IS NOT NULL;
CREATE INDEX tables_by_rematch ON tables (rematch) WHERE rematch IS NOT NULL;
CREATE INDEX unsummed_tables ON tables (id) WHERE unsummed;
CREATE INDEX unjudged_progress ON progress (device) WHERE kind = 'rated' AND instr(value, '"moves"') = 0;
CREATE INDEX things_by_device ON things (device, kind, revision);
CREATE INDEX doubtful_things ON things (device) WHERE doubtful;
COMMIT;
