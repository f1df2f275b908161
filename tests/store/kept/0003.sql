-- python -m tests.store.kept.make b260567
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
INSERT INTO "accounts" VALUES('DsyjMYamn947','Äijä','äijä','$argon2id$v=19$m=65536,t=3,p=4$NN1QrkAjcjfoz7IUYKcaNQ$rknxRk+e/XJLrHlNwMdzS20rw6MgPsZE9CinkzDOjuY',1798223501312);
INSERT INTO "accounts" VALUES('rnFPQaIHniBm','สมชาย','สมชาย','$argon2id$v=19$m=65536,t=3,p=4$VDtx607GxLkMJlGQ/OSUlg$eM8NS+jAsVQxd6ZK2/WB49ka6TOXpD7Gzrsp5HIr+pc',1798223501936);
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
INSERT INTO "failed_sign_ins" VALUES('d97ea12dfd1238501faca5f270a318efa9c2c8bd0159855d406a892562a4742a',2,1798223500598);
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
	changed_at BIGINT NOT NULL, terms JSON DEFAULT '{}' NOT NULL, deadline BIGINT, expires_at BIGINT, listed TEXT, puzzle JSON DEFAULT '{}' NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_rematch_id FOREIGN KEY(rematch_id) REFERENCES games (id)
);
INSERT INTO "games" VALUES('MWr8GAFxxvqA','codebreaker','{"game": "codebreaker", "level": "easy", "rows": null, "secret": "123", "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "easy", "level": {"pegs": 3, "colours": 5, "cap": 1, "rows": 10}, "secret": "123", "practice": true, "guesses": ["321", "123"], "resigned": false}',3,0,0,0,'[0, 0]',NULL,1798223499746,1798223499799,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('ZsITkixfaiQF','codebreaker','{"game": "codebreaker", "level": "easy", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "easy", "level": {"pegs": 3, "colours": 5, "cap": 1, "rows": 10}, "secret": "324", "practice": false, "guesses": ["112"], "resigned": true}',3,0,0,0,'[0, 0]',NULL,1798223499815,1798223499856,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('7DuqVlvV9nsl','codebreaker','{"game": "codebreaker", "level": "easy", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "easy", "level": {"pegs": 3, "colours": 5, "cap": 1, "rows": 10}, "secret": "125", "practice": false, "guesses": ["112"], "resigned": false}',2,0,0,0,'[0, 0]',NULL,1798223499874,1798223499892,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('VuW24BbusFiB','codebreaker-master','{"game": "codebreaker-master", "level": "easy", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "easy", "level": {"pegs": 4, "colours": 6, "cap": 1, "rows": 10}, "secret": "5614", "practice": false, "guesses": ["1123"], "resigned": true}',3,0,0,0,'[0, 0]',NULL,1798223499910,1798223499938,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('0EgOD97eb6Sl','codebreaker-master','{"game": "codebreaker-master", "level": "easy", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "easy", "level": {"pegs": 4, "colours": 6, "cap": 1, "rows": 10}, "secret": "4326", "practice": false, "guesses": ["1123"], "resigned": false}',2,0,0,0,'[0, 0]',NULL,1798223499952,1798223499968,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('AnCLL2rsBSE6','minesweeper','{"game": "minesweeper", "level": null, "rows": null, "secret": null, "layout": ["*..*", "....", "...*"], "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "4x3/3", "level": {"columns": 4, "rows": 3, "mines": 3}, "board": "*HHH112H001H", "layout": "*..*.......*", "practice": true, "first_tap": 8, "clock": {"banked_ms": 15, "running_since": null}, "paused": false, "resigned": false, "no_guess": false, "fixed_start": false}',3,0,0,0,'[0, 0]',NULL,1798223499979,1798223500031,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('hfnkq0ZcwHYe','minesweeper','{"game": "minesweeper", "level": null, "rows": null, "secret": null, "layout": ["*..*", "....", "...*"], "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "4x3/3", "level": {"columns": 4, "rows": 3, "mines": 3}, "board": "FHHH112H001H", "layout": "*..*.......*", "practice": true, "first_tap": 8, "clock": {"banked_ms": 26, "running_since": null}, "paused": true, "resigned": false, "no_guess": false, "fixed_start": false}',4,0,0,0,'[0, 0]',NULL,1798223500044,1798223500088,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('t4srnhdQiAza','minesweeper','{"game": "minesweeper", "level": "beginner", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "beginner", "level": {"columns": 9, "rows": 9, "mines": 10}, "board": "00001HHHH00001HHHH0000111HH1100001HHH100002HHH211113HHHHHHHHHHHHHHHHHHHHHHHHHHHHH", "layout": "..............*...........*.........*......*........*...*..*....**........*......", "practice": false, "first_tap": 40, "clock": {"banked_ms": 0, "running_since": 1798223500114}, "paused": false, "resigned": false, "no_guess": false, "fixed_start": false}',2,1,0,0,'[0, 0]',NULL,1798223500099,1798223500114,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('a4VrcEZMJMHt','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"rows": 10, "secrets": ["11223", "12345"], "guesses": ["12345", "88888"], "resigned": null, "timed_out": null, "called_off": null, "aborted_by": null}',7,0,0,0,'[0, 0, 0]','2cbN8s9yo4hb',1798223500127,1798223500268,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('2cbN8s9yo4hb','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"rows": 10, "secrets": [null, null], "guesses": [], "resigned": null, "timed_out": null, "called_off": null, "aborted_by": null}',1,0,0,0,'[0, 1, 0]',NULL,1798223500268,1798223500268,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,1798828300268,NULL,'{}');
INSERT INTO "games" VALUES('vmYg0vHUpS6F','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"rows": 10, "secrets": ["11223", "12345"], "guesses": ["88888", "88888", "12354"], "resigned": null, "timed_out": null, "called_off": null, "aborted_by": null}',7,0,0,0,'[0, 0, 0]',NULL,1798223500287,1798223500415,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('wdhSMBFK5lUT','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"rows": 10, "secrets": ["11223", "12345"], "guesses": ["88888"], "resigned": null, "timed_out": null, "called_off": null, "aborted_by": null}',4,0,0,0,'[0, 0, 0]',NULL,1798223500431,1798223500483,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('6afLaedAiSrE','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"rows": 10, "secrets": ["11223", null], "guesses": [], "resigned": null, "timed_out": null, "called_off": null, "aborted_by": null}',2,0,0,0,'[0, 0, 0]',NULL,1798223500497,1798223500525,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,1798828300525,NULL,'{}');
INSERT INTO "games" VALUES('eYDAlQGm31LY','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"rows": 10, "secrets": ["11223", "12345"], "guesses": ["12345", "88888"], "resigned": null, "timed_out": null, "called_off": null, "aborted_by": null}',6,0,0,0,'[0, 0, 0]',NULL,1798223501974,1798223502159,'{"minutes_per_move": 5, "days_per_move": null, "public": false, "rated": true}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('AfxbZeFmfviu','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"rows": 10, "secrets": ["11223", "12345"], "guesses": ["88888"], "resigned": null, "timed_out": null, "called_off": null, "aborted_by": null}',5,0,0,0,'[0, 0, 0]',NULL,1798223502191,1798223502345,'{"minutes_per_move": null, "days_per_move": 3, "public": true, "rated": true}',1798482702345,NULL,'live','{}');
INSERT INTO "games" VALUES('9PrD99JP18lR','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"rows": 10, "secrets": [null, null], "guesses": [], "resigned": null, "timed_out": null, "called_off": null, "aborted_by": null}',1,0,0,0,'[0, 0, 0]',NULL,1798223502376,1798223502376,'{"minutes_per_move": null, "days_per_move": 1, "public": true, "rated": false}',NULL,1798828302376,'open','{}');
INSERT INTO "games" VALUES('oElFixQ5LXjW','codebreaker','{"game": "codebreaker", "level": "medium", "rows": null, "secret": "4615", "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "medium", "level": {"pegs": 4, "colours": 6, "cap": 1, "rows": 8}, "secret": "4615", "practice": true, "guesses": ["1122"], "resigned": true}',3,0,0,0,'[0, 0]',NULL,1798223502541,1798223502675,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{"id": "codebreaker-2026-12-25", "day": "2026-12-25", "counted": true}');
INSERT INTO "games" VALUES('8RBHeON4KXY0','codebreaker','{"game": "codebreaker", "level": "medium", "rows": null, "secret": "4615", "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "medium", "level": {"pegs": 4, "colours": 6, "cap": 1, "rows": 8}, "secret": "4615", "practice": true, "guesses": ["4615"], "resigned": false}',2,0,0,0,'[0, 0]',NULL,1798223502708,1798223502772,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{"id": "codebreaker-2026-12-25", "day": "2026-12-25", "counted": true}');
INSERT INTO "games" VALUES('NaZCpI0mBTHj','minesweeper','{"game": "minesweeper", "level": null, "rows": null, "secret": null, "layout": ["...*......*.........*.....*...", "...............*..*...........", ".............*..*..*....*....*", "......*.......*........*....*.", "..**.**...*...................", ".........*....................", ".*....**......................", "*...*...........*...*....*....", ".......***.*...........*......", "....*.....*...........*.*.....", ".*....................*.......", "............*............*....", "......*.*.*..*........*.......", "..........*.*.....**....***...", ".......*.*...*....*......*.*..", ".............................."], "start": [15, 8], "no_guess": null, "fixed_start": true}','{"level_name": "expert", "level": {"columns": 30, "rows": 16, "mines": 60}, "board": "HHHHHHHHHHHHHHHHHHHHH10001HHHHHHHHHHHHHHHHHHHHHHHH21011211HHHHHHHHHHHHHHHHHHHHHH1012H101HHHHHHHHHHHHH112H21111101H2101HHHHHHHHHHHHH1011100000011100111HHHHHHHHHH21000000000000000000HHHHHHHHHH10000111011100111000HHHHHHHHHH211001H101H1112H1000HHHHHHHHHHHH1001110112HHH21000HHHHHHHHHHHH1000000002HHH10000HHHHHHHHHHHH1100000002HHH21000HHHHHHHHHHHHH210000002HHHH1000HHHHHHHHHHHHHH10012211HHHH3100HHHHHHHHHHHHHH2002HHHHHHHHH210HHHHHHHHHHHHHH1002HHHHHHHHHH10HHHHHHHHHHHHHH1001HHHHHHHHHH10", "layout": "...*......*.........*.....*..................*..*........................*..*..*....*....*......*.......*........*....*...**.**...*............................*.....................*....**......................*...*...........*...*....*...........***.*...........*..........*.....*...........*.*......*....................*...................*............*..........*.*.*..*........*.................*.*.....**....***..........*.*...*....*......*.*................................", "practice": true, "first_tap": 224, "clock": {"banked_ms": 23, "running_since": null}, "paused": true, "resigned": false, "no_guess": false, "fixed_start": true}',3,0,0,0,'[0, 0]',NULL,1798223502826,1798223502890,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{"id": "zuh6fdQBeN0P", "day": null, "counted": true}');
INSERT INTO "games" VALUES('92bq09vmzZsa','codebreaker','{"game": "codebreaker", "level": "easy", "rows": null, "secret": "123", "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "easy", "level": {"pegs": 3, "colours": 5, "cap": 1, "rows": 10}, "secret": "123", "practice": true, "guesses": ["321", "123"], "resigned": false}',3,0,0,0,'[0, 0]',NULL,1798223502928,1798223503000,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{"id": "lRyGScb90JOA", "day": null, "counted": true}');
INSERT INTO "games" VALUES('c99BkQY29ZOF','codebreaker','{"game": "codebreaker", "level": "easy", "rows": null, "secret": "123", "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "easy", "level": {"pegs": 3, "colours": 5, "cap": 1, "rows": 10}, "secret": "123", "practice": true, "guesses": ["321"], "resigned": false}',2,0,0,0,'[0, 0]',NULL,1798223503033,1798223503074,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{"id": "lRyGScb90JOA", "day": null, "counted": true}');
INSERT INTO "games" VALUES('mPfV9Z1hkUEs','minesweeper','{"game": "minesweeper", "level": "9x9/60", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "9x9/60", "level": {"columns": 9, "rows": 9, "mines": 60}, "board": "*HHHHHHHHHHHHHHHHHHHHHHHHHHHHH435HHHHHH303HHHHHH413HHHHHHHHHHHHHHHHHHHHHHHHHHHHHH", "layout": "********.****...*.**.******..*...******...******...*******..*.****.**************", "practice": false, "first_tap": 40, "clock": {"banked_ms": 40, "running_since": null}, "paused": false, "resigned": false, "no_guess": false, "fixed_start": false}',3,0,0,0,'[0, 0]',NULL,1798223503099,1798223503172,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
CREATE TABLE hunchless_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT hunchless_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "hunchless_version" VALUES('0003');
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
INSERT INTO "moves" VALUES('MWr8GAFxxvqA',2,0,'arqnODNko59y',0,'321',1798223499777);
INSERT INTO "moves" VALUES('MWr8GAFxxvqA',3,0,'arqnODNko59y',1,'123',1798223499799);
INSERT INTO "moves" VALUES('ZsITkixfaiQF',2,0,'arqnODNko59y',0,'112',1798223499834);
INSERT INTO "moves" VALUES('ZsITkixfaiQF',3,0,'arqnODNko59y',1,'resign',1798223499856);
INSERT INTO "moves" VALUES('7DuqVlvV9nsl',2,0,'arqnODNko59y',0,'112',1798223499892);
INSERT INTO "moves" VALUES('VuW24BbusFiB',2,0,'FvP3QCWPeJsm',0,'1123',1798223499928);
INSERT INTO "moves" VALUES('VuW24BbusFiB',3,0,'FvP3QCWPeJsm',1,'resign',1798223499938);
INSERT INTO "moves" VALUES('0EgOD97eb6Sl',2,0,'FvP3QCWPeJsm',0,'1123',1798223499968);
INSERT INTO "moves" VALUES('AnCLL2rsBSE6',2,0,'arqnODNko59y',0,'open 1,3',1798223500016);
INSERT INTO "moves" VALUES('AnCLL2rsBSE6',3,0,'arqnODNko59y',1,'open 1,1',1798223500031);
INSERT INTO "moves" VALUES('hfnkq0ZcwHYe',2,0,'arqnODNko59y',0,'open 1,3',1798223500062);
INSERT INTO "moves" VALUES('hfnkq0ZcwHYe',3,0,'arqnODNko59y',1,'flag 1,1',1798223500074);
INSERT INTO "moves" VALUES('hfnkq0ZcwHYe',4,0,'arqnODNko59y',NULL,'pause',1798223500088);
INSERT INTO "moves" VALUES('t4srnhdQiAza',2,0,'FvP3QCWPeJsm',0,'open 5,5',1798223500114);
INSERT INTO "moves" VALUES('a4VrcEZMJMHt',3,0,'arqnODNko59y',0,'secret 11223',1798223500187);
INSERT INTO "moves" VALUES('a4VrcEZMJMHt',4,1,'FvP3QCWPeJsm',0,'secret 12345',1798223500205);
INSERT INTO "moves" VALUES('a4VrcEZMJMHt',5,0,'arqnODNko59y',1,'12345',1798223500228);
INSERT INTO "moves" VALUES('a4VrcEZMJMHt',6,1,'FvP3QCWPeJsm',1,'88888',1798223500255);
INSERT INTO "moves" VALUES('vmYg0vHUpS6F',3,0,'arqnODNko59y',0,'secret 11223',1798223500316);
INSERT INTO "moves" VALUES('vmYg0vHUpS6F',4,1,'FvP3QCWPeJsm',0,'secret 12345',1798223500329);
INSERT INTO "moves" VALUES('vmYg0vHUpS6F',5,0,'arqnODNko59y',1,'88888',1798223500355);
INSERT INTO "moves" VALUES('vmYg0vHUpS6F',6,1,'FvP3QCWPeJsm',1,'88888',1798223500383);
INSERT INTO "moves" VALUES('vmYg0vHUpS6F',7,0,'arqnODNko59y',2,'12354',1798223500415);
INSERT INTO "moves" VALUES('wdhSMBFK5lUT',2,0,'arqnODNko59y',0,'secret 11223',1798223500451);
INSERT INTO "moves" VALUES('wdhSMBFK5lUT',3,1,'arqnODNko59y',1,'secret 12345',1798223500465);
INSERT INTO "moves" VALUES('wdhSMBFK5lUT',4,0,'arqnODNko59y',2,'88888',1798223500483);
INSERT INTO "moves" VALUES('6afLaedAiSrE',2,0,'arqnODNko59y',0,'secret 11223',1798223500525);
INSERT INTO "moves" VALUES('eYDAlQGm31LY',3,0,'DsyjMYamn947',0,'secret 11223',1798223502055);
INSERT INTO "moves" VALUES('eYDAlQGm31LY',4,1,'rnFPQaIHniBm',0,'secret 12345',1798223502095);
INSERT INTO "moves" VALUES('eYDAlQGm31LY',5,0,'DsyjMYamn947',1,'12345',1798223502116);
INSERT INTO "moves" VALUES('eYDAlQGm31LY',6,1,'rnFPQaIHniBm',1,'88888',1798223502159);
INSERT INTO "moves" VALUES('AfxbZeFmfviu',3,0,'DsyjMYamn947',0,'secret 11223',1798223502264);
INSERT INTO "moves" VALUES('AfxbZeFmfviu',4,1,'rnFPQaIHniBm',0,'secret 12345',1798223502304);
INSERT INTO "moves" VALUES('AfxbZeFmfviu',5,0,'DsyjMYamn947',1,'88888',1798223502345);
INSERT INTO "moves" VALUES('oElFixQ5LXjW',2,0,'DsyjMYamn947',0,'1122',1798223502634);
INSERT INTO "moves" VALUES('oElFixQ5LXjW',3,0,'DsyjMYamn947',1,'resign',1798223502675);
INSERT INTO "moves" VALUES('8RBHeON4KXY0',2,0,'arqnODNko59y',0,'4615',1798223502772);
INSERT INTO "moves" VALUES('NaZCpI0mBTHj',2,0,'FvP3QCWPeJsm',0,'open 15,8',1798223502867);
INSERT INTO "moves" VALUES('NaZCpI0mBTHj',3,0,'FvP3QCWPeJsm',NULL,'pause',1798223502890);
INSERT INTO "moves" VALUES('92bq09vmzZsa',2,0,'arqnODNko59y',0,'321',1798223502971);
INSERT INTO "moves" VALUES('92bq09vmzZsa',3,0,'arqnODNko59y',1,'123',1798223503000);
INSERT INTO "moves" VALUES('c99BkQY29ZOF',2,0,'FvP3QCWPeJsm',0,'321',1798223503074);
INSERT INTO "moves" VALUES('mPfV9Z1hkUEs',2,0,'rnFPQaIHniBm',0,'open 5,5',1798223503132);
INSERT INTO "moves" VALUES('mPfV9Z1hkUEs',3,0,'rnFPQaIHniBm',1,'open 1,1',1798223503172);
CREATE TABLE players (
	id TEXT NOT NULL, 
	settings JSON NOT NULL, 
	created_at BIGINT NOT NULL, expires_at BIGINT, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('arqnODNko59y','{"language": "auto", "theme": "dark", "clue_style": "black-white", "long_press_ms": 350, "sound": false, "peg_labels": "letters", "shortcuts": true}',1798223499715,1800815499715);
INSERT INTO "players" VALUES('FvP3QCWPeJsm','{}',1798223499910,1800815499910);
INSERT INTO "players" VALUES('DsyjMYamn947','{}',1798223501312,1800815501312);
INSERT INTO "players" VALUES('rnFPQaIHniBm','{}',1798223501936,1800815501936);
CREATE TABLE puzzles (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	level TEXT NOT NULL, 
	options JSON NOT NULL, 
	day TEXT, 
	maker_id TEXT, 
	title TEXT, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_puzzles PRIMARY KEY (id), 
	CONSTRAINT fk_puzzles_maker_id FOREIGN KEY(maker_id) REFERENCES players (id)
);
INSERT INTO "puzzles" VALUES('codebreaker-2026-12-25','codebreaker','medium','{"game": "codebreaker", "level": "medium", "rows": null, "secret": "4615", "layout": null, "start": null, "no_guess": null, "fixed_start": null}','2026-12-25',NULL,NULL,1798223502541);
INSERT INTO "puzzles" VALUES('zuh6fdQBeN0P','minesweeper','expert','{"game": "minesweeper", "level": null, "rows": null, "secret": null, "layout": ["...*......*.........*.....*...", "...............*..*...........", ".............*..*..*....*....*", "......*.......*........*....*.", "..**.**...*...................", ".........*....................", ".*....**......................", "*...*...........*...*....*....", ".......***.*...........*......", "....*.....*...........*.*.....", ".*....................*.......", "............*............*....", "......*.*.*..*........*.......", "..........*.*.....**....***...", ".......*.*...*....*......*.*..", ".............................."], "start": [15, 8], "no_guess": null, "fixed_start": true}',NULL,'DsyjMYamn947',NULL,1798223502803);
INSERT INTO "puzzles" VALUES('lRyGScb90JOA','codebreaker','easy','{"game": "codebreaker", "level": "easy", "rows": null, "secret": "123", "layout": null, "start": null, "no_guess": null, "fixed_start": null}',NULL,'DsyjMYamn947','7B',1798223502910);
INSERT INTO "puzzles" VALUES('aUpe6Xpk1RAZ','minesweeper','9x9/60','{"game": "minesweeper", "level": null, "rows": null, "secret": null, "layout": ["********.", "****...*.", "**.******", "..*...***", "***...***", "***...***", "****..*.*", "***.*****", "*********"], "start": [5, 5], "no_guess": null, "fixed_start": true}',NULL,'rnFPQaIHniBm',NULL,1798223503195);
CREATE TABLE ratings (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	duels INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (player_id, game), 
	CONSTRAINT fk_ratings_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "ratings" VALUES('DsyjMYamn947','logik',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES('rnFPQaIHniBm','logik',2.23646105068595026912e+01,8.06590141354368,1);
CREATE TABLE replays (
	id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	CONSTRAINT pk_replays PRIMARY KEY (id), 
	CONSTRAINT fk_replays_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_replays_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "replays" VALUES('QFylPmXMkPfk','NaZCpI0mBTHj','FvP3QCWPeJsm');
INSERT INTO "replays" VALUES('0mPQVZOaMlvJ','92bq09vmzZsa','arqnODNko59y');
INSERT INTO "replays" VALUES('KrA7JWxETq0m','c99BkQY29ZOF','FvP3QCWPeJsm');
INSERT INTO "replays" VALUES('b4gM3q9OwQ7P','mPfV9Z1hkUEs','rnFPQaIHniBm');
CREATE TABLE seats (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id TEXT, 
	bot TEXT, 
	counts_as TEXT, 
	finished BOOLEAN NOT NULL, finished_at BIGINT, rating INTEGER, rating_change INTEGER, judge_at BIGINT, forced BOOLEAN, provisional BOOLEAN DEFAULT 0 NOT NULL, awaited BOOLEAN DEFAULT 0 NOT NULL, deleted BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES('MWr8GAFxxvqA',0,'arqnODNko59y',NULL,NULL,1,1798223499799,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('ZsITkixfaiQF',0,'arqnODNko59y',NULL,'easy',1,1798223499856,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('7DuqVlvV9nsl',0,'arqnODNko59y',NULL,'easy',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('VuW24BbusFiB',0,'FvP3QCWPeJsm',NULL,'easy',1,1798223499938,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('0EgOD97eb6Sl',0,'FvP3QCWPeJsm',NULL,'easy',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('AnCLL2rsBSE6',0,'arqnODNko59y',NULL,NULL,1,1798223500031,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('hfnkq0ZcwHYe',0,'arqnODNko59y',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('t4srnhdQiAza',0,'FvP3QCWPeJsm',NULL,'beginner',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('a4VrcEZMJMHt',0,'arqnODNko59y',NULL,'logik',1,1798223500255,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('a4VrcEZMJMHt',1,'FvP3QCWPeJsm',NULL,'logik',1,1798223500255,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('2cbN8s9yo4hb',0,'FvP3QCWPeJsm',NULL,'logik',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('2cbN8s9yo4hb',1,'arqnODNko59y',NULL,'logik',0,NULL,NULL,NULL,NULL,NULL,0,1,0);
INSERT INTO "seats" VALUES('vmYg0vHUpS6F',0,'arqnODNko59y',NULL,'logik',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('vmYg0vHUpS6F',1,'FvP3QCWPeJsm',NULL,'logik',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('wdhSMBFK5lUT',0,'arqnODNko59y',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('wdhSMBFK5lUT',1,'arqnODNko59y',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('6afLaedAiSrE',0,'arqnODNko59y',NULL,'logik',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('6afLaedAiSrE',1,NULL,NULL,'logik',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('eYDAlQGm31LY',0,'DsyjMYamn947',NULL,'logik',1,1798223502159,1500,105,NULL,NULL,1,0,0);
INSERT INTO "seats" VALUES('eYDAlQGm31LY',1,'rnFPQaIHniBm',NULL,'logik',1,1798223502159,1500,-105,NULL,NULL,1,0,0);
INSERT INTO "seats" VALUES('AfxbZeFmfviu',0,'DsyjMYamn947',NULL,'logik',0,NULL,1605,NULL,NULL,NULL,1,0,0);
INSERT INTO "seats" VALUES('AfxbZeFmfviu',1,'rnFPQaIHniBm',NULL,'logik',0,NULL,1395,NULL,NULL,NULL,1,0,0);
INSERT INTO "seats" VALUES('9PrD99JP18lR',0,'rnFPQaIHniBm',NULL,'logik',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('9PrD99JP18lR',1,NULL,NULL,'logik',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('oElFixQ5LXjW',0,'DsyjMYamn947',NULL,NULL,1,1798223502675,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('8RBHeON4KXY0',0,'arqnODNko59y',NULL,NULL,1,1798223502772,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('NaZCpI0mBTHj',0,'FvP3QCWPeJsm',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('92bq09vmzZsa',0,'arqnODNko59y',NULL,NULL,1,1798223503000,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('c99BkQY29ZOF',0,'FvP3QCWPeJsm',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('mPfV9Z1hkUEs',0,'rnFPQaIHniBm',NULL,'9x9/60',1,1798223503172,NULL,NULL,1798223503172,NULL,0,0,0);
CREATE TABLE server (
	name TEXT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	CONSTRAINT pk_server PRIMARY KEY (name)
);
INSERT INTO "server" VALUES('9fb3269d',1798223503767);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "sessions" VALUES('14e8ada166e7fcaea87a7a960d0d1b958f76258cac711c5aaa076f6ba1076d65','arqnODNko59y',1798223499715);
INSERT INTO "sessions" VALUES('8b334526a39f57b70556fedac9edbf09b307a3e1202bd311ae004ca62282b960','FvP3QCWPeJsm',1798223499910);
INSERT INTO "sessions" VALUES('ca1f4df1142626330cefd16f1ff943cb4e1272ef84b34c84b993e641320b52f6','DsyjMYamn947',1798223501312);
INSERT INTO "sessions" VALUES('1c87e932a43680ea4c8286a1ad17aa0fce3786f975506d84fcb1d1820c8b7df2','rnFPQaIHniBm',1798223501936);
CREATE TABLE tallies (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	level TEXT NOT NULL, 
	tally JSON NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (player_id, game, level), 
	CONSTRAINT fk_tallies_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tallies" VALUES('arqnODNko59y','codebreaker','easy','{"played": 2, "won": 0, "lost": 1, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": [], "recent_times": [], "forced": 0, "mistakes": 0, "unjudged": 0}');
INSERT INTO "tallies" VALUES('FvP3QCWPeJsm','codebreaker-master','easy','{"played": 2, "won": 0, "lost": 1, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": [], "recent_times": [], "forced": 0, "mistakes": 0, "unjudged": 0}');
INSERT INTO "tallies" VALUES('FvP3QCWPeJsm','minesweeper','beginner','{"played": 1, "won": 0, "lost": 0, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": [], "recent_times": [], "forced": 0, "mistakes": 0, "unjudged": 0}');
INSERT INTO "tallies" VALUES('arqnODNko59y','logik','logik','{"played": 2, "won": 1, "lost": 0, "drawn": 0, "streak": 1, "best_streak": 1, "rows_per_win": {"1": 1}, "best_times": [], "recent_times": [], "forced": 0, "mistakes": 0, "unjudged": 0}');
INSERT INTO "tallies" VALUES('FvP3QCWPeJsm','logik','logik','{"played": 2, "won": 0, "lost": 1, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": [], "recent_times": [], "forced": 0, "mistakes": 0, "unjudged": 0}');
INSERT INTO "tallies" VALUES('DsyjMYamn947','logik','logik','{"played": 2, "won": 1, "lost": 0, "drawn": 0, "streak": 1, "best_streak": 1, "rows_per_win": {"1": 1}, "best_times": [], "recent_times": [], "forced": 0, "mistakes": 0, "unjudged": 0}');
INSERT INTO "tallies" VALUES('rnFPQaIHniBm','logik','logik','{"played": 2, "won": 0, "lost": 1, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": [], "recent_times": [], "forced": 0, "mistakes": 0, "unjudged": 0}');
INSERT INTO "tallies" VALUES('rnFPQaIHniBm','minesweeper','9x9/60','{"played": 1, "won": 0, "lost": 1, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": [], "recent_times": [], "forced": 0, "mistakes": 0, "unjudged": 1}');
CREATE TABLE tries (
	puzzle_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	name TEXT, 
	verified BOOLEAN NOT NULL, 
	practice BOOLEAN NOT NULL, 
	begun_at BIGINT NOT NULL, 
	result TEXT, 
	cost BIGINT, 
	assisted BOOLEAN NOT NULL, 
	CONSTRAINT pk_tries PRIMARY KEY (puzzle_id, player_id), 
	CONSTRAINT fk_tries_puzzle_id FOREIGN KEY(puzzle_id) REFERENCES puzzles (id), 
	CONSTRAINT fk_tries_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_tries_game_id UNIQUE (game_id), 
	CONSTRAINT fk_tries_game_id FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "tries" VALUES('codebreaker-2026-12-25','DsyjMYamn947','oElFixQ5LXjW',NULL,1,0,1798223502541,'lost',1,0);
INSERT INTO "tries" VALUES('codebreaker-2026-12-25','arqnODNko59y','8RBHeON4KXY0',NULL,0,0,1798223502708,'won',1,0);
INSERT INTO "tries" VALUES('zuh6fdQBeN0P','FvP3QCWPeJsm','NaZCpI0mBTHj',NULL,0,0,1798223502826,NULL,NULL,0);
INSERT INTO "tries" VALUES('lRyGScb90JOA','arqnODNko59y','92bq09vmzZsa','Ada',0,0,1798223502928,'won',2,0);
INSERT INTO "tries" VALUES('lRyGScb90JOA','FvP3QCWPeJsm','c99BkQY29ZOF','Bo',0,0,1798223503033,NULL,NULL,0);
INSERT INTO "tries" VALUES('aUpe6Xpk1RAZ','rnFPQaIHniBm','mPfV9Z1hkUEs',NULL,1,0,1798223503099,'lost',40,0);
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
CREATE INDEX ix_seats_judge_at ON seats (judge_at) WHERE judge_at IS NOT NULL;
CREATE INDEX ix_seats_player_id_finished_at ON seats (player_id, finished_at) WHERE finished_at IS NOT NULL;
CREATE INDEX ix_puzzles_maker_id ON puzzles (maker_id);
CREATE INDEX ix_tries_player_id ON tries (player_id);
CREATE INDEX ix_replays_player_id ON replays (player_id);
CREATE INDEX ix_replays_game_id ON replays (game_id);
COMMIT;
