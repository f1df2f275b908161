-- python -m tests.store.kept.make 0cc1776
BEGIN TRANSACTION;
CREATE TABLE duel_totals (
	game TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	duels BIGINT NOT NULL, 
	CONSTRAINT pk_duel_totals PRIMARY KEY (game, outcome)
);
INSERT INTO "duel_totals" VALUES('logik','white',1);
CREATE TABLE games (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	options JSON NOT NULL, 
	snapshot JSON NOT NULL, 
	version INTEGER NOT NULL, 
	ticking BOOLEAN NOT NULL, 
	bot_due BOOLEAN NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	series JSON NOT NULL, 
	rematch_id TEXT, 
	created_at BIGINT NOT NULL, 
	changed_at BIGINT NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_rematch_id FOREIGN KEY(rematch_id) REFERENCES games (id)
);
INSERT INTO "games" VALUES('a1pOYXlS9Iv9','codebreaker','{"game": "codebreaker", "level": "easy", "rows": null, "secret": "123", "layout": null, "start": null, "no_guess": null}','{"level_name": "easy", "level": {"pegs": 3, "colours": 5, "cap": 1, "rows": 10}, "secret": "123", "practice": true, "guesses": ["321", "123"], "resigned": false}',3,0,0,0,'[0, 0]',NULL,1798213602873,1798213603096);
INSERT INTO "games" VALUES('jDeN74gVJy68','codebreaker','{"game": "codebreaker", "level": "easy", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"level_name": "easy", "level": {"pegs": 3, "colours": 5, "cap": 1, "rows": 10}, "secret": "124", "practice": false, "guesses": ["112"], "resigned": true}',3,0,0,0,'[0, 0]',NULL,1798213603164,1798213603333);
INSERT INTO "games" VALUES('VcwlOJ7jyypJ','codebreaker','{"game": "codebreaker", "level": "easy", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"level_name": "easy", "level": {"pegs": 3, "colours": 5, "cap": 1, "rows": 10}, "secret": "352", "practice": false, "guesses": ["112"], "resigned": false}',2,0,0,0,'[0, 0]',NULL,1798213603390,1798213603471);
INSERT INTO "games" VALUES('gg0pV175FIoz','codebreaker-master','{"game": "codebreaker-master", "level": "easy", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"level_name": "easy", "level": {"pegs": 4, "colours": 6, "cap": 1, "rows": 10}, "secret": "1625", "practice": false, "guesses": ["1123"], "resigned": true}',3,0,0,0,'[0, 0]',NULL,1798213603525,1798213603675);
INSERT INTO "games" VALUES('GUyUAFUNLtPd','codebreaker-master','{"game": "codebreaker-master", "level": "easy", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"level_name": "easy", "level": {"pegs": 4, "colours": 6, "cap": 1, "rows": 10}, "secret": "5632", "practice": false, "guesses": ["1123"], "resigned": false}',2,0,0,0,'[0, 0]',NULL,1798213603729,1798213603835);
INSERT INTO "games" VALUES('4k7WQgVTn6cA','minesweeper','{"game": "minesweeper", "level": null, "rows": null, "secret": null, "layout": ["*..*", "....", "...*"], "start": null, "no_guess": null}','{"level_name": "4x3/3", "level": {"columns": 4, "rows": 3, "mines": 3}, "board": "*HHH112H001H", "layout": "*..*.......*", "practice": true, "first_tap": 8, "clock": {"banked_ms": 61, "running_since": null}, "paused": false, "resigned": false, "no_guess": false}',3,0,0,0,'[0, 0]',NULL,1798213603919,1798213604090);
INSERT INTO "games" VALUES('fjbY1fVYJpPy','minesweeper','{"game": "minesweeper", "level": null, "rows": null, "secret": null, "layout": ["*..*", "....", "...*"], "start": null, "no_guess": null}','{"level_name": "4x3/3", "level": {"columns": 4, "rows": 3, "mines": 3}, "board": "FHHH112H001H", "layout": "*..*.......*", "practice": true, "first_tap": 8, "clock": {"banked_ms": 197, "running_since": null}, "paused": true, "resigned": false, "no_guess": false}',4,0,0,0,'[0, 0]',NULL,1798213604148,1798213604433);
INSERT INTO "games" VALUES('Qr1ZISltXWAQ','minesweeper','{"game": "minesweeper", "level": "beginner", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"level_name": "beginner", "level": {"columns": 9, "rows": 9, "mines": 10}, "board": "HHHHHHH10HHHHHHH10HHHH21110HH1110000HH1000000HH3110000HHHH10000HHHH11221HHHHHHHHH", "layout": "...*........*..*.....*........................*........*.*...............*....**.", "practice": false, "first_tap": 40, "clock": {"banked_ms": 0, "running_since": 1798213604618}, "paused": false, "resigned": false, "no_guess": false}',2,1,0,0,'[0, 0]',NULL,1798213604507,1798213604618);
INSERT INTO "games" VALUES('e8I5ZZETgxps','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"rows": 10, "secrets": ["11223", "12345"], "guesses": ["12345", "88888"], "resigned": null}',7,0,0,0,'[0, 0, 0]','4gTMMq43eqW6',1798213604676,1798213605332);
INSERT INTO "games" VALUES('4gTMMq43eqW6','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"rows": 10, "secrets": [null, null], "guesses": [], "resigned": null}',1,0,0,0,'[0, 1, 0]',NULL,1798213605332,1798213605332);
INSERT INTO "games" VALUES('UgID2WITg8jj','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"rows": 10, "secrets": ["11223", "12345"], "guesses": ["88888", "88888", "12354"], "resigned": null}',7,0,0,0,'[0, 0, 0]',NULL,1798213605422,1798213606104);
INSERT INTO "games" VALUES('OgPyxtqi8UrQ','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"rows": 10, "secrets": ["11223", "12345"], "guesses": ["88888"], "resigned": null}',4,0,0,0,'[0, 0, 0]',NULL,1798213606155,1798213606375);
INSERT INTO "games" VALUES('4VCdoMqNnkmP','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"rows": 10, "secrets": ["11223", null], "guesses": [], "resigned": null}',2,0,0,0,'[0, 0, 0]',NULL,1798213606435,1798213606607);
CREATE TABLE hunchless_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT hunchless_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "hunchless_version" VALUES('0001');
CREATE TABLE moves (
	game_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id TEXT, 
	n INTEGER, 
	move TEXT NOT NULL, 
	made_at BIGINT NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (game_id, version), 
	CONSTRAINT uq_moves_game_id_player_id_n UNIQUE (game_id, player_id, n), 
	CONSTRAINT fk_moves_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_moves_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "moves" VALUES('a1pOYXlS9Iv9',2,0,'pYV34TKj7tbE',0,'321',1798213603006);
INSERT INTO "moves" VALUES('a1pOYXlS9Iv9',3,0,'pYV34TKj7tbE',1,'123',1798213603096);
INSERT INTO "moves" VALUES('jDeN74gVJy68',2,0,'pYV34TKj7tbE',0,'112',1798213603265);
INSERT INTO "moves" VALUES('jDeN74gVJy68',3,0,'pYV34TKj7tbE',1,'resign',1798213603333);
INSERT INTO "moves" VALUES('VcwlOJ7jyypJ',2,0,'pYV34TKj7tbE',0,'112',1798213603471);
INSERT INTO "moves" VALUES('gg0pV175FIoz',2,0,'qEsv1ey7p5Pm',0,'1123',1798213603619);
INSERT INTO "moves" VALUES('gg0pV175FIoz',3,0,'qEsv1ey7p5Pm',1,'resign',1798213603675);
INSERT INTO "moves" VALUES('GUyUAFUNLtPd',2,0,'qEsv1ey7p5Pm',0,'1123',1798213603835);
INSERT INTO "moves" VALUES('4k7WQgVTn6cA',2,0,'pYV34TKj7tbE',0,'open 1,3',1798213604029);
INSERT INTO "moves" VALUES('4k7WQgVTn6cA',3,0,'pYV34TKj7tbE',1,'open 1,1',1798213604090);
INSERT INTO "moves" VALUES('fjbY1fVYJpPy',2,0,'pYV34TKj7tbE',0,'open 1,3',1798213604236);
INSERT INTO "moves" VALUES('fjbY1fVYJpPy',3,0,'pYV34TKj7tbE',1,'flag 1,1',1798213604293);
INSERT INTO "moves" VALUES('fjbY1fVYJpPy',4,0,'pYV34TKj7tbE',NULL,'pause',1798213604433);
INSERT INTO "moves" VALUES('Qr1ZISltXWAQ',2,0,'qEsv1ey7p5Pm',0,'open 5,5',1798213604618);
INSERT INTO "moves" VALUES('e8I5ZZETgxps',3,0,'pYV34TKj7tbE',0,'secret 11223',1798213604884);
INSERT INTO "moves" VALUES('e8I5ZZETgxps',4,1,'qEsv1ey7p5Pm',0,'secret 12345',1798213604980);
INSERT INTO "moves" VALUES('e8I5ZZETgxps',5,0,'pYV34TKj7tbE',1,'12345',1798213605099);
INSERT INTO "moves" VALUES('e8I5ZZETgxps',6,1,'qEsv1ey7p5Pm',1,'88888',1798213605213);
INSERT INTO "moves" VALUES('UgID2WITg8jj',3,0,'pYV34TKj7tbE',0,'secret 11223',1798213605619);
INSERT INTO "moves" VALUES('UgID2WITg8jj',4,1,'qEsv1ey7p5Pm',0,'secret 12345',1798213605720);
INSERT INTO "moves" VALUES('UgID2WITg8jj',5,0,'pYV34TKj7tbE',1,'88888',1798213605839);
INSERT INTO "moves" VALUES('UgID2WITg8jj',6,1,'qEsv1ey7p5Pm',1,'88888',1798213605982);
INSERT INTO "moves" VALUES('UgID2WITg8jj',7,0,'pYV34TKj7tbE',2,'12354',1798213606104);
INSERT INTO "moves" VALUES('OgPyxtqi8UrQ',2,0,'pYV34TKj7tbE',0,'secret 11223',1798213606259);
INSERT INTO "moves" VALUES('OgPyxtqi8UrQ',3,1,'pYV34TKj7tbE',1,'secret 12345',1798213606305);
INSERT INTO "moves" VALUES('OgPyxtqi8UrQ',4,0,'pYV34TKj7tbE',2,'88888',1798213606375);
INSERT INTO "moves" VALUES('4VCdoMqNnkmP',2,0,'pYV34TKj7tbE',0,'secret 11223',1798213606607);
CREATE TABLE players (
	id TEXT NOT NULL, 
	settings JSON NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('pYV34TKj7tbE','{"language": "auto", "theme": "dark", "clue_style": "black-white", "long_press_ms": 350, "sound": false}',1798213602794);
INSERT INTO "players" VALUES('qEsv1ey7p5Pm','{}',1798213603525);
CREATE TABLE seats (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id TEXT, 
	bot TEXT, 
	counts_as TEXT, 
	finished BOOLEAN NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES('a1pOYXlS9Iv9',0,'pYV34TKj7tbE',NULL,NULL,1);
INSERT INTO "seats" VALUES('jDeN74gVJy68',0,'pYV34TKj7tbE',NULL,'easy',1);
INSERT INTO "seats" VALUES('VcwlOJ7jyypJ',0,'pYV34TKj7tbE',NULL,'easy',0);
INSERT INTO "seats" VALUES('gg0pV175FIoz',0,'qEsv1ey7p5Pm',NULL,'easy',1);
INSERT INTO "seats" VALUES('GUyUAFUNLtPd',0,'qEsv1ey7p5Pm',NULL,'easy',0);
INSERT INTO "seats" VALUES('4k7WQgVTn6cA',0,'pYV34TKj7tbE',NULL,NULL,1);
INSERT INTO "seats" VALUES('fjbY1fVYJpPy',0,'pYV34TKj7tbE',NULL,NULL,0);
INSERT INTO "seats" VALUES('Qr1ZISltXWAQ',0,'qEsv1ey7p5Pm',NULL,'beginner',0);
INSERT INTO "seats" VALUES('e8I5ZZETgxps',0,'pYV34TKj7tbE',NULL,'logik',1);
INSERT INTO "seats" VALUES('e8I5ZZETgxps',1,'qEsv1ey7p5Pm',NULL,'logik',1);
INSERT INTO "seats" VALUES('4gTMMq43eqW6',0,'qEsv1ey7p5Pm',NULL,'logik',0);
INSERT INTO "seats" VALUES('4gTMMq43eqW6',1,'pYV34TKj7tbE',NULL,'logik',0);
INSERT INTO "seats" VALUES('UgID2WITg8jj',0,'pYV34TKj7tbE',NULL,'logik',0);
INSERT INTO "seats" VALUES('UgID2WITg8jj',1,'qEsv1ey7p5Pm',NULL,'logik',0);
INSERT INTO "seats" VALUES('OgPyxtqi8UrQ',0,'pYV34TKj7tbE',NULL,NULL,0);
INSERT INTO "seats" VALUES('OgPyxtqi8UrQ',1,'pYV34TKj7tbE',NULL,NULL,0);
INSERT INTO "seats" VALUES('4VCdoMqNnkmP',0,'pYV34TKj7tbE',NULL,'logik',0);
INSERT INTO "seats" VALUES('4VCdoMqNnkmP',1,NULL,NULL,'logik',0);
CREATE TABLE server (
	name TEXT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	CONSTRAINT pk_server PRIMARY KEY (name)
);
INSERT INTO "server" VALUES('0c0f1adf',1798213607605);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "sessions" VALUES('3f4e0801d156e7c3b95bc99e0a55edc9a9dbca59fb3cb5e302da8b6016396f28','pYV34TKj7tbE',1798213602794);
INSERT INTO "sessions" VALUES('47f5c4501d74d6d26062a5939e137cdd4166ee69f8ad2332eb3347c0a44bc153','qEsv1ey7p5Pm',1798213603525);
CREATE TABLE tallies (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	level TEXT NOT NULL, 
	tally JSON NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (player_id, game, level), 
	CONSTRAINT fk_tallies_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tallies" VALUES('pYV34TKj7tbE','codebreaker','easy','{"played": 2, "won": 0, "lost": 1, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": []}');
INSERT INTO "tallies" VALUES('qEsv1ey7p5Pm','codebreaker-master','easy','{"played": 2, "won": 0, "lost": 1, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": []}');
INSERT INTO "tallies" VALUES('qEsv1ey7p5Pm','minesweeper','beginner','{"played": 1, "won": 0, "lost": 0, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": []}');
INSERT INTO "tallies" VALUES('pYV34TKj7tbE','logik','logik','{"played": 2, "won": 1, "lost": 0, "drawn": 0, "streak": 1, "best_streak": 1, "rows_per_win": {"1": 1}, "best_times": []}');
INSERT INTO "tallies" VALUES('qEsv1ey7p5Pm','logik','logik','{"played": 2, "won": 0, "lost": 1, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": []}');
CREATE INDEX ix_sessions_player_id ON sessions (player_id);
CREATE INDEX ix_games_ticking ON games (ticking);
CREATE INDEX ix_games_bot_due ON games (bot_due);
CREATE INDEX ix_seats_player_id_finished ON seats (player_id, finished);
COMMIT;
