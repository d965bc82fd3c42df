"""The database's tables, as the scripts that lead from each format to the next."""

# Entry n migrates format n to n + 1. Never change a released entry; append a new one.
MIGRATIONS = (
    """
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
    CREATE INDEX seats_by_device ON seats (device) WHERE device IS NOT NULL;
    CREATE TABLE decks (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        deal INTEGER NOT NULL,
        cards TEXT NOT NULL,
        PRIMARY KEY (table_id, deal)
    ) WITHOUT ROWID;
    CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        ply INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, ply)
    ) WITHOUT ROWID;
    CREATE TABLE codes (
        code TEXT PRIMARY KEY,
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        expires INTEGER NOT NULL
    ) WITHOUT ROWID;
    CREATE INDEX codes_by_table ON codes (table_id);
    CREATE TABLE progress (
        device TEXT NOT NULL,
        kind TEXT NOT NULL,
        key TEXT NOT NULL,
        value TEXT NOT NULL,
        updated INTEGER NOT NULL,
        PRIMARY KEY (device, kind, key)
    ) WITHOUT ROWID;
    CREATE TABLE sheets (
        id TEXT PRIMARY KEY,
        device TEXT NOT NULL,
        updated INTEGER NOT NULL,
        content TEXT NOT NULL       -- JSON: every option of the rules, the names, and what was entered for each deal
    );
    CREATE INDEX sheets_by_device ON sheets (device);
    CREATE TABLE uploads (
        id TEXT PRIMARY KEY,
        device TEXT NOT NULL,
        updated INTEGER NOT NULL,
        text TEXT NOT NULL
    );
    CREATE TABLE house_rules (
        device TEXT NOT NULL,
        name TEXT NOT NULL,
        rules TEXT NOT NULL,
        updated INTEGER NOT NULL,
        PRIMARY KEY (device, name)
    ) WITHOUT ROWID;
    CREATE TABLE preferences (
        device TEXT NOT NULL,
        name TEXT NOT NULL,
        value TEXT NOT NULL,
        updated INTEGER NOT NULL,
        PRIMARY KEY (device, name)
    ) WITHOUT ROWID;
    """,
    """
    ALTER TABLE seats ADD foreign_stage INTEGER;
    ALTER TABLE seats ADD covered INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE moves ADD stood_in INTEGER NOT NULL DEFAULT 0;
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
    CREATE INDEX ties_by_device ON ties (device) WHERE device IS NOT NULL;
    CREATE TABLE questions (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        id INTEGER NOT NULL,
        device TEXT,
        content TEXT NOT NULL,      -- JSON
        PRIMARY KEY (table_id, id)
    ) WITHOUT ROWID;
    """,
    """
    ALTER TABLE tables ADD day TEXT;
    ALTER TABLE tables ADD helped TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE tables ADD running TEXT;
    ALTER TABLE tables ADD unsummed INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tables ADD earlier_wins TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE seats ADD saw_result INTEGER NOT NULL DEFAULT 0;
    UPDATE seats SET saw_result = 1 WHERE table_id IN (SELECT id FROM tables WHERE over);
    UPDATE tables SET unsummed = 1 WHERE started AND NOT practice AND EXISTS (
        SELECT 1 FROM seats WHERE table_id = id AND device IS NOT NULL AND NOT EXISTS (
            SELECT 1 FROM progress WHERE progress.device = seats.device AND kind = 'deal'
            AND key = id || '/' || (SELECT max(deal) FROM decks WHERE decks.table_id = id)
        )
    );
    """,
    """
    CREATE TABLE evenings (
        id TEXT PRIMARY KEY,
        device TEXT NOT NULL,
        updated INTEGER NOT NULL,
        name TEXT NOT NULL,
        day TEXT NOT NULL,
        season TEXT,
        content TEXT NOT NULL       -- JSON: the rules, the settings, who takes part, and each round's tables
    );
    CREATE INDEX evenings_by_device ON evenings (device);
    CREATE TABLE club_players (
        id TEXT PRIMARY KEY,
        device TEXT NOT NULL,
        updated INTEGER NOT NULL,
        name TEXT NOT NULL,
        unlike TEXT NOT NULL        -- the ids of those who have a similar name, but are somebody else
    );
    CREATE INDEX club_players_by_device ON club_players (device);
    CREATE TABLE seasons (
        id TEXT PRIMARY KEY,
        device TEXT NOT NULL,
        updated INTEGER NOT NULL,
        content TEXT NOT NULL       -- JSON: its name and settings
    );
    CREATE INDEX seasons_by_device ON seasons (device);
    """,
    """
    -- What belonged to a device belongs to a player, who can have several.
    ALTER TABLE seats RENAME device TO owner;
    ALTER TABLE ties RENAME device TO owner;
    ALTER TABLE questions RENAME device TO owner;
    UPDATE questions SET content = replace(content, '"device":', '"owner":');
    ALTER TABLE progress RENAME device TO owner;
    ALTER TABLE preferences RENAME device TO owner;
    ALTER TABLE uploads RENAME device TO owner;
    DROP INDEX ties_by_device;
    CREATE INDEX ties_by_owner ON ties (owner) WHERE owner IS NOT NULL;
    -- Once the seat's owner has been shown the match's result, this repeats the table's `updated`, for lists.
    ALTER TABLE seats ADD finished INTEGER;
    UPDATE seats SET finished = (SELECT updated FROM tables WHERE id = table_id AND over) WHERE EXISTS (
        SELECT 1 FROM seats own WHERE own.table_id = seats.table_id AND own.owner = seats.owner AND own.saw_result
    );
    DROP INDEX seats_by_device;
    CREATE INDEX seats_by_owner ON seats (owner, finished) WHERE owner IS NOT NULL;
    CREATE INDEX tables_by_day ON tables (day) WHERE day IS NOT NULL;
    CREATE INDEX tables_by_rematch ON tables (rematch) WHERE rematch IS NOT NULL;
    CREATE INDEX unsummed_tables ON tables (id) WHERE unsummed;
    CREATE INDEX unjudged_progress ON progress (owner) WHERE kind = 'rated' AND instr(value, '"moves"') = 0;
    -- These two only spare reading all of a player's progress. They are made again if their rows are deleted.
    CREATE TABLE subtotals (
        owner TEXT NOT NULL,
        kind TEXT NOT NULL,
        content TEXT NOT NULL,      -- JSON: what the rows of this kind come to, except for those in recent_progress
        checksum TEXT NOT NULL,
        PRIMARY KEY (owner, kind)
    );
    CREATE TABLE recent_progress (
        owner TEXT NOT NULL,
        kind TEXT NOT NULL,
        key TEXT NOT NULL,
        PRIMARY KEY (owner, kind, key),
        FOREIGN KEY (owner, kind) REFERENCES subtotals ON DELETE CASCADE
    ) WITHOUT ROWID;
    -- store/format_4.py fills these, and drops the tables that they replace.
    CREATE TABLE things (
        id TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        kind TEXT NOT NULL,
        updated INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        doubtful INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX things_by_owner ON things (owner, kind, revision);
    CREATE INDEX doubtful_things ON things (owner) WHERE doubtful;
    CREATE TABLE changes (
        thing TEXT NOT NULL REFERENCES things ON DELETE CASCADE,
        field TEXT NOT NULL,
        id TEXT NOT NULL,
        place INTEGER NOT NULL,
        made INTEGER NOT NULL,
        value TEXT NOT NULL,        -- JSON
        PRIMARY KEY (thing, field, id)
    );
    CREATE TABLE replaced (
        thing TEXT NOT NULL REFERENCES things ON DELETE CASCADE,
        id TEXT NOT NULL,
        PRIMARY KEY (thing, id)
    ) WITHOUT ROWID;
    CREATE TABLE deletions (
        owner TEXT NOT NULL,
        id TEXT NOT NULL,           -- a thing's, or a match's family
        history TEXT NOT NULL,      -- the ids of its changes or steps
        updated INTEGER NOT NULL,
        PRIMARY KEY (owner, id)
    );
    CREATE TABLE taken_back (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        ply INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, ply)
    ) WITHOUT ROWID;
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
    ALTER TABLE seats DROP moving_hash;
    ALTER TABLE seats DROP moving_until;
    ALTER TABLE seats ADD portrait TEXT NOT NULL DEFAULT '';
    ALTER TABLE seats ADD companion INTEGER NOT NULL DEFAULT 0;
    UPDATE seats SET companion = 1 WHERE EXISTS (
        SELECT 1 FROM seats own
        WHERE own.table_id = seats.table_id AND +own.owner = seats.owner AND own.joined < seats.joined
    );
    ALTER TABLE tables ADD alone INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tables ADD excerpt INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE deletions ADD kind TEXT NOT NULL DEFAULT '';
    CREATE TABLE pocket_secret (secret TEXT NOT NULL);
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
    CREATE TABLE dismissals (
        owner TEXT NOT NULL,        -- an organiser who knows of it
        membership TEXT NOT NULL,   -- a digest of the one that has ended
        UNIQUE (owner, membership)
    );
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
    -- Allowances of storage
    CREATE TABLE usage (
        owner TEXT PRIMARY KEY,
        bytes INTEGER NOT NULL,
        since INTEGER NOT NULL      -- Unix time
    ) WITHOUT ROWID;
    -- Prize evenings at the inn
    ALTER TABLE tables ADD inn TEXT;
    """,
)
