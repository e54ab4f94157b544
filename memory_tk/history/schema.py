"""The tables. Step N takes a file from version N to N + 1; a released step is never edited."""

MIGRATIONS: list[tuple[str, ...]] = [
    (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            state TEXT NOT NULL CHECK (state IN ('open', 'left', 'finished')),
            saved REAL NOT NULL,
            theme TEXT NOT NULL,
            board_rows INTEGER NOT NULL,
            board_columns INTEGER NOT NULL,
            pairs INTEGER NOT NULL,
            two_sided INTEGER NOT NULL,
            deal INTEGER,
            replay INTEGER NOT NULL,
            starter INTEGER NOT NULL,
            seed INTEGER NOT NULL,
            flip_count INTEGER NOT NULL,
            seconds REAL NOT NULL,
            slips REAL
        )""",
        "CREATE INDEX open_games ON games (saved) WHERE state = 'open'",
        "CREATE INDEX games_by_deal ON games (deal)",
        """CREATE TABLE seats (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            name TEXT NOT NULL,
            level TEXT NOT NULL,
            score INTEGER,
            PRIMARY KEY (game, seat)
        ) WITHOUT ROWID""",
        """CREATE TABLE cards (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            position INTEGER NOT NULL,
            name TEXT NOT NULL,
            partner TEXT NOT NULL,
            side INTEGER NOT NULL,
            picture TEXT NOT NULL,
            PRIMARY KEY (game, position)
        ) WITHOUT ROWID""",
        """CREATE TABLE flips (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            number INTEGER NOT NULL,
            position INTEGER NOT NULL,
            seconds REAL NOT NULL,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID""",
    ),
]
