-- python -m tests.store.kept.make 7560c5d
BEGIN TRANSACTION;
CREATE TABLE accounts (
	player_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_accounts PRIMARY KEY (player_id), 
	CONSTRAINT fk_accounts_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_accounts_name_key UNIQUE (name_key)
);
INSERT INTO "accounts" VALUES('TYHxsjyTBk6M','Äijä','äijä','$argon2id$v=19$m=65536,t=3,p=4$cMa9ljPt7ZwPHAEkiTbIZA$Zu2AuT+tbk1wv4EfRqqXgh/eQelZcn3mB6LJ55PY8vk',1798214139631);
INSERT INTO "accounts" VALUES('XefswKzRivHr','สมชาย','สมชาย','$argon2id$v=19$m=65536,t=3,p=4$U/SK/29KtcjaRcERjxhR6w$kHbVzQJM0wsoLlnY74Y6JjwUpG1ruoCY0tzYcrm9pWY',1798214140243);
CREATE TABLE duel_totals (
	game TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	duels BIGINT NOT NULL, 
	CONSTRAINT pk_duel_totals PRIMARY KEY (game, outcome)
);
INSERT INTO "duel_totals" VALUES('logik','white',2);
CREATE TABLE failed_sign_ins (
	"key" TEXT NOT NULL, 
	failures INTEGER NOT NULL, 
	last_at BIGINT NOT NULL, 
	CONSTRAINT pk_failed_sign_ins PRIMARY KEY ("key")
);
INSERT INTO "failed_sign_ins" VALUES('d97ea12dfd1238501faca5f270a318efa9c2c8bd0159855d406a892562a4742a',2,1798214139073);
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
	changed_at BIGINT NOT NULL, terms JSON DEFAULT '{}' NOT NULL, deadline BIGINT, expires_at BIGINT, listed TEXT, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_rematch_id FOREIGN KEY(rematch_id) REFERENCES games (id)
);
INSERT INTO "games" VALUES('r5sTLuUkwx5K','codebreaker','{"game": "codebreaker", "level": "easy", "rows": null, "secret": "123", "layout": null, "start": null, "no_guess": null}','{"level_name": "easy", "level": {"pegs": 3, "colours": 5, "cap": 1, "rows": 10}, "secret": "123", "practice": true, "guesses": ["321", "123"], "resigned": false}',3,0,0,0,'[0, 0]',NULL,1798214138219,1798214138277,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('sUs5uT9DXkxA','codebreaker','{"game": "codebreaker", "level": "easy", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"level_name": "easy", "level": {"pegs": 3, "colours": 5, "cap": 1, "rows": 10}, "secret": "542", "practice": false, "guesses": ["112"], "resigned": true}',3,0,0,0,'[0, 0]',NULL,1798214138291,1798214138331,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('oCKbcXcJ9Bnf','codebreaker','{"game": "codebreaker", "level": "easy", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"level_name": "easy", "level": {"pegs": 3, "colours": 5, "cap": 1, "rows": 10}, "secret": "153", "practice": false, "guesses": ["112"], "resigned": false}',2,0,0,0,'[0, 0]',NULL,1798214138343,1798214138367,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('ZWuKN6Zgko83','codebreaker-master','{"game": "codebreaker-master", "level": "easy", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"level_name": "easy", "level": {"pegs": 4, "colours": 6, "cap": 1, "rows": 10}, "secret": "2534", "practice": false, "guesses": ["1123"], "resigned": true}',3,0,0,0,'[0, 0]',NULL,1798214138379,1798214138410,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('FixdBC6lIpwF','codebreaker-master','{"game": "codebreaker-master", "level": "easy", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"level_name": "easy", "level": {"pegs": 4, "colours": 6, "cap": 1, "rows": 10}, "secret": "1245", "practice": false, "guesses": ["1123"], "resigned": false}',2,0,0,0,'[0, 0]',NULL,1798214138431,1798214138447,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('7Tvx0mYloo31','minesweeper','{"game": "minesweeper", "level": null, "rows": null, "secret": null, "layout": ["*..*", "....", "...*"], "start": null, "no_guess": null}','{"level_name": "4x3/3", "level": {"columns": 4, "rows": 3, "mines": 3}, "board": "*HHH112H001H", "layout": "*..*.......*", "practice": true, "first_tap": 8, "clock": {"banked_ms": 13, "running_since": null}, "paused": false, "resigned": false, "no_guess": false}',3,0,0,0,'[0, 0]',NULL,1798214138468,1798214138499,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('8QZmrZRClGDG','minesweeper','{"game": "minesweeper", "level": null, "rows": null, "secret": null, "layout": ["*..*", "....", "...*"], "start": null, "no_guess": null}','{"level_name": "4x3/3", "level": {"columns": 4, "rows": 3, "mines": 3}, "board": "FHHH112H001H", "layout": "*..*.......*", "practice": true, "first_tap": 8, "clock": {"banked_ms": 27, "running_since": null}, "paused": true, "resigned": false, "no_guess": false}',4,0,0,0,'[0, 0]',NULL,1798214138511,1798214138551,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('bvHhNmYDJBev','minesweeper','{"game": "minesweeper", "level": "beginner", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"level_name": "beginner", "level": {"columns": 9, "rows": 9, "mines": 10}, "board": "H1001HHHHH2001122HH2000002HH2100001HHH100001HHH210001HHHH10001HH21100011H10000000", "layout": ".....*.*.*.......**................*.*..................*.....**.................", "practice": false, "first_tap": 40, "clock": {"banked_ms": 0, "running_since": 1798214138578}, "paused": false, "resigned": false, "no_guess": false}',2,1,0,0,'[0, 0]',NULL,1798214138560,1798214138578,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('ofWJ0F1SogTZ','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"rows": 10, "secrets": ["11223", "12345"], "guesses": ["12345", "88888"], "resigned": null, "timed_out": null, "called_off": null}',7,0,0,0,'[0, 0, 0]','FcegooAbkity',1798214138594,1798214138706,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('FcegooAbkity','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"rows": 10, "secrets": [null, null], "guesses": [], "resigned": null, "timed_out": null, "called_off": null}',1,0,0,0,'[0, 1, 0]',NULL,1798214138706,1798214138706,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,1798818938706,NULL);
INSERT INTO "games" VALUES('DunoQ14dDhdk','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"rows": 10, "secrets": ["11223", "12345"], "guesses": ["88888", "88888", "12354"], "resigned": null, "timed_out": null, "called_off": null}',7,0,0,0,'[0, 0, 0]',NULL,1798214138727,1798214138896,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('1a5cdjEftNMc','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"rows": 10, "secrets": ["11223", "12345"], "guesses": ["88888"], "resigned": null, "timed_out": null, "called_off": null}',4,0,0,0,'[0, 0, 0]',NULL,1798214138919,1798214138974,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('nUkvdE4HANyy','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"rows": 10, "secrets": ["11223", null], "guesses": [], "resigned": null, "timed_out": null, "called_off": null}',2,0,0,0,'[0, 0, 0]',NULL,1798214138987,1798214139014,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,1798818939014,NULL);
INSERT INTO "games" VALUES('LrEKU3euSXF0','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"rows": 10, "secrets": ["11223", "12345"], "guesses": ["12345", "88888"], "resigned": null, "timed_out": null, "called_off": null}',6,0,0,0,'[0, 0, 0]',NULL,1798214140267,1798214140399,'{"minutes_per_move": 5, "days_per_move": null, "public": false, "rated": true}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('8FFOsZV8C7hJ','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"rows": 10, "secrets": ["11223", "12345"], "guesses": ["88888"], "resigned": null, "timed_out": null, "called_off": null}',5,0,0,0,'[0, 0, 0]',NULL,1798214140439,1798214140600,'{"minutes_per_move": null, "days_per_move": 3, "public": true, "rated": true}',1798473340600,NULL,'live');
INSERT INTO "games" VALUES('aUa4bGX2p9KY','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null}','{"rows": 10, "secrets": [null, null], "guesses": [], "resigned": null, "timed_out": null, "called_off": null}',1,0,0,0,'[0, 0, 0]',NULL,1798214140667,1798214140667,'{"minutes_per_move": null, "days_per_move": 1, "public": true, "rated": false}',NULL,1798818940667,'open');
CREATE TABLE hunchless_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT hunchless_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "hunchless_version" VALUES('0002');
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
INSERT INTO "moves" VALUES('r5sTLuUkwx5K',2,0,'ZQmYdLN73bpX',0,'321',1798214138255);
INSERT INTO "moves" VALUES('r5sTLuUkwx5K',3,0,'ZQmYdLN73bpX',1,'123',1798214138277);
INSERT INTO "moves" VALUES('sUs5uT9DXkxA',2,0,'ZQmYdLN73bpX',0,'112',1798214138311);
INSERT INTO "moves" VALUES('sUs5uT9DXkxA',3,0,'ZQmYdLN73bpX',1,'resign',1798214138331);
INSERT INTO "moves" VALUES('oCKbcXcJ9Bnf',2,0,'ZQmYdLN73bpX',0,'112',1798214138367);
INSERT INTO "moves" VALUES('ZWuKN6Zgko83',2,0,'8rBe3hYGmjLY',0,'1123',1798214138400);
INSERT INTO "moves" VALUES('ZWuKN6Zgko83',3,0,'8rBe3hYGmjLY',1,'resign',1798214138410);
INSERT INTO "moves" VALUES('FixdBC6lIpwF',2,0,'8rBe3hYGmjLY',0,'1123',1798214138447);
INSERT INTO "moves" VALUES('7Tvx0mYloo31',2,0,'ZQmYdLN73bpX',0,'open 1,3',1798214138486);
INSERT INTO "moves" VALUES('7Tvx0mYloo31',3,0,'ZQmYdLN73bpX',1,'open 1,1',1798214138499);
INSERT INTO "moves" VALUES('8QZmrZRClGDG',2,0,'ZQmYdLN73bpX',0,'open 1,3',1798214138524);
INSERT INTO "moves" VALUES('8QZmrZRClGDG',3,0,'ZQmYdLN73bpX',1,'flag 1,1',1798214138539);
INSERT INTO "moves" VALUES('8QZmrZRClGDG',4,0,'ZQmYdLN73bpX',NULL,'pause',1798214138551);
INSERT INTO "moves" VALUES('bvHhNmYDJBev',2,0,'8rBe3hYGmjLY',0,'open 5,5',1798214138578);
INSERT INTO "moves" VALUES('ofWJ0F1SogTZ',3,0,'ZQmYdLN73bpX',0,'secret 11223',1798214138627);
INSERT INTO "moves" VALUES('ofWJ0F1SogTZ',4,1,'8rBe3hYGmjLY',0,'secret 12345',1798214138647);
INSERT INTO "moves" VALUES('ofWJ0F1SogTZ',5,0,'ZQmYdLN73bpX',1,'12345',1798214138668);
INSERT INTO "moves" VALUES('ofWJ0F1SogTZ',6,1,'8rBe3hYGmjLY',1,'88888',1798214138686);
INSERT INTO "moves" VALUES('DunoQ14dDhdk',3,0,'ZQmYdLN73bpX',0,'secret 11223',1798214138789);
INSERT INTO "moves" VALUES('DunoQ14dDhdk',4,1,'8rBe3hYGmjLY',0,'secret 12345',1798214138815);
INSERT INTO "moves" VALUES('DunoQ14dDhdk',5,0,'ZQmYdLN73bpX',1,'88888',1798214138844);
INSERT INTO "moves" VALUES('DunoQ14dDhdk',6,1,'8rBe3hYGmjLY',1,'88888',1798214138871);
INSERT INTO "moves" VALUES('DunoQ14dDhdk',7,0,'ZQmYdLN73bpX',2,'12354',1798214138896);
INSERT INTO "moves" VALUES('1a5cdjEftNMc',2,0,'ZQmYdLN73bpX',0,'secret 11223',1798214138936);
INSERT INTO "moves" VALUES('1a5cdjEftNMc',3,1,'ZQmYdLN73bpX',1,'secret 12345',1798214138947);
INSERT INTO "moves" VALUES('1a5cdjEftNMc',4,0,'ZQmYdLN73bpX',2,'88888',1798214138974);
INSERT INTO "moves" VALUES('nUkvdE4HANyy',2,0,'ZQmYdLN73bpX',0,'secret 11223',1798214139014);
INSERT INTO "moves" VALUES('LrEKU3euSXF0',3,0,'TYHxsjyTBk6M',0,'secret 11223',1798214140311);
INSERT INTO "moves" VALUES('LrEKU3euSXF0',4,1,'XefswKzRivHr',0,'secret 12345',1798214140331);
INSERT INTO "moves" VALUES('LrEKU3euSXF0',5,0,'TYHxsjyTBk6M',1,'12345',1798214140368);
INSERT INTO "moves" VALUES('LrEKU3euSXF0',6,1,'XefswKzRivHr',1,'88888',1798214140399);
INSERT INTO "moves" VALUES('8FFOsZV8C7hJ',3,0,'TYHxsjyTBk6M',0,'secret 11223',1798214140523);
INSERT INTO "moves" VALUES('8FFOsZV8C7hJ',4,1,'XefswKzRivHr',0,'secret 12345',1798214140571);
INSERT INTO "moves" VALUES('8FFOsZV8C7hJ',5,0,'TYHxsjyTBk6M',1,'88888',1798214140600);
CREATE TABLE players (
	id TEXT NOT NULL, 
	settings JSON NOT NULL, 
	created_at BIGINT NOT NULL, expires_at BIGINT, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('ZQmYdLN73bpX','{"language": "auto", "theme": "dark", "clue_style": "black-white", "long_press_ms": 350, "sound": false}',1798214138183,1800806138183);
INSERT INTO "players" VALUES('8rBe3hYGmjLY','{}',1798214138379,1800806138379);
INSERT INTO "players" VALUES('TYHxsjyTBk6M','{}',1798214139631,1800806139631);
INSERT INTO "players" VALUES('XefswKzRivHr','{}',1798214140243,1800806140243);
CREATE TABLE ratings (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	duels INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (player_id, game), 
	CONSTRAINT fk_ratings_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "ratings" VALUES('TYHxsjyTBk6M','logik',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES('XefswKzRivHr','logik',2.23646105068595026912e+01,8.06590141354368,1);
CREATE TABLE seats (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id TEXT, 
	bot TEXT, 
	counts_as TEXT, 
	finished BOOLEAN NOT NULL, finished_at BIGINT, rating INTEGER, rating_change INTEGER, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES('r5sTLuUkwx5K',0,'ZQmYdLN73bpX',NULL,NULL,1,1798214138277,NULL,NULL);
INSERT INTO "seats" VALUES('sUs5uT9DXkxA',0,'ZQmYdLN73bpX',NULL,'easy',1,1798214138331,NULL,NULL);
INSERT INTO "seats" VALUES('oCKbcXcJ9Bnf',0,'ZQmYdLN73bpX',NULL,'easy',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('ZWuKN6Zgko83',0,'8rBe3hYGmjLY',NULL,'easy',1,1798214138410,NULL,NULL);
INSERT INTO "seats" VALUES('FixdBC6lIpwF',0,'8rBe3hYGmjLY',NULL,'easy',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('7Tvx0mYloo31',0,'ZQmYdLN73bpX',NULL,NULL,1,1798214138499,NULL,NULL);
INSERT INTO "seats" VALUES('8QZmrZRClGDG',0,'ZQmYdLN73bpX',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('bvHhNmYDJBev',0,'8rBe3hYGmjLY',NULL,'beginner',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('ofWJ0F1SogTZ',0,'ZQmYdLN73bpX',NULL,'logik',1,1798214138686,NULL,NULL);
INSERT INTO "seats" VALUES('ofWJ0F1SogTZ',1,'8rBe3hYGmjLY',NULL,'logik',1,1798214138686,NULL,NULL);
INSERT INTO "seats" VALUES('FcegooAbkity',0,'8rBe3hYGmjLY',NULL,'logik',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('FcegooAbkity',1,'ZQmYdLN73bpX',NULL,'logik',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('DunoQ14dDhdk',0,'ZQmYdLN73bpX',NULL,'logik',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('DunoQ14dDhdk',1,'8rBe3hYGmjLY',NULL,'logik',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('1a5cdjEftNMc',0,'ZQmYdLN73bpX',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('1a5cdjEftNMc',1,'ZQmYdLN73bpX',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('nUkvdE4HANyy',0,'ZQmYdLN73bpX',NULL,'logik',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('nUkvdE4HANyy',1,NULL,NULL,'logik',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('LrEKU3euSXF0',0,'TYHxsjyTBk6M',NULL,'logik',1,1798214140399,1500,105);
INSERT INTO "seats" VALUES('LrEKU3euSXF0',1,'XefswKzRivHr',NULL,'logik',1,1798214140399,1500,-105);
INSERT INTO "seats" VALUES('8FFOsZV8C7hJ',0,'TYHxsjyTBk6M',NULL,'logik',0,NULL,1605,NULL);
INSERT INTO "seats" VALUES('8FFOsZV8C7hJ',1,'XefswKzRivHr',NULL,'logik',0,NULL,1395,NULL);
INSERT INTO "seats" VALUES('aUa4bGX2p9KY',0,'XefswKzRivHr',NULL,'logik',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('aUa4bGX2p9KY',1,NULL,NULL,'logik',0,NULL,NULL,NULL);
CREATE TABLE server (
	name TEXT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	CONSTRAINT pk_server PRIMARY KEY (name)
);
INSERT INTO "server" VALUES('f8d41c8d',1798214141115);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "sessions" VALUES('fcff694cf49e9d6d0df7fdc6915a3a528bc6feada56d37987eeaf03a4d75753a','ZQmYdLN73bpX',1798214138183);
INSERT INTO "sessions" VALUES('d0201f36f579e683daf9bdd730b3ea236f2e61a1ab66fa85b64c3aea7560919a','8rBe3hYGmjLY',1798214138379);
INSERT INTO "sessions" VALUES('ce84d455e8a89fe773d82776b26c2fb7f0ec9b167bcbb70f79cb997daac46d70','TYHxsjyTBk6M',1798214139631);
INSERT INTO "sessions" VALUES('3727cf451b46a2f8f1897c5a95ddcc8b848fd090352cded3bdde5b1ee762b129','XefswKzRivHr',1798214140243);
CREATE TABLE tallies (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	level TEXT NOT NULL, 
	tally JSON NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (player_id, game, level), 
	CONSTRAINT fk_tallies_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tallies" VALUES('ZQmYdLN73bpX','codebreaker','easy','{"played": 2, "won": 0, "lost": 1, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": []}');
INSERT INTO "tallies" VALUES('8rBe3hYGmjLY','codebreaker-master','easy','{"played": 2, "won": 0, "lost": 1, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": []}');
INSERT INTO "tallies" VALUES('8rBe3hYGmjLY','minesweeper','beginner','{"played": 1, "won": 0, "lost": 0, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": []}');
INSERT INTO "tallies" VALUES('8rBe3hYGmjLY','logik','logik','{"played": 2, "won": 0, "lost": 1, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": []}');
INSERT INTO "tallies" VALUES('ZQmYdLN73bpX','logik','logik','{"played": 2, "won": 1, "lost": 0, "drawn": 0, "streak": 1, "best_streak": 1, "rows_per_win": {"1": 1}, "best_times": []}');
INSERT INTO "tallies" VALUES('TYHxsjyTBk6M','logik','logik','{"played": 2, "won": 1, "lost": 0, "drawn": 0, "streak": 1, "best_streak": 1, "rows_per_win": {"1": 1}, "best_times": []}');
INSERT INTO "tallies" VALUES('XefswKzRivHr','logik','logik','{"played": 2, "won": 0, "lost": 1, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": []}');
CREATE INDEX ix_sessions_player_id ON sessions (player_id);
CREATE INDEX ix_games_ticking ON games (ticking);
CREATE INDEX ix_games_bot_due ON games (bot_due);
CREATE INDEX ix_seats_player_id_finished ON seats (player_id, finished);
CREATE INDEX ix_players_expires_at ON players (expires_at);
CREATE INDEX ix_games_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX ix_games_expires_at ON games (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX ix_games_listed ON games (listed) WHERE listed IS NOT NULL;
CREATE INDEX ix_games_rematch_id ON games (rematch_id) WHERE rematch_id IS NOT NULL;
CREATE INDEX ix_moves_player_id ON moves (player_id);
CREATE INDEX ix_seats_player_id_counts_as_finished_at ON seats (player_id, counts_as, finished_at);
CREATE INDEX ix_failed_sign_ins_last_at ON failed_sign_ins (last_at);
COMMIT;
