-- python -m tests.store.kept.make HEAD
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
INSERT INTO "accounts" VALUES('k4zubQN9tfGm','Äijä','äijä','$argon2id$v=19$m=65536,t=3,p=4$ZvRYvwsBFfXNVAMPUSHoCA$OvfE2yVaWpjwJLr4pUgfVfVWXq6AJ30A7e4VRN3WkpU',1798279825071);
INSERT INTO "accounts" VALUES('4YZ8hSKg6HdF','สมชาย','สมชาย','$argon2id$v=19$m=65536,t=3,p=4$XoiSAekjzbNkMJ2/qtjycw$nUFqPqbBA2KYh5+mmZj3eKqAmEZ8Q3a3Mdt35ZjdlB8',1798279825184);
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
INSERT INTO "failed_sign_ins" VALUES('d97ea12dfd1238501faca5f270a318efa9c2c8bd0159855d406a892562a4742a',2,1798279824979);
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
INSERT INTO "games" VALUES('jQJOCqufzU0l','codebreaker','{"game": "codebreaker", "level": "easy", "rows": null, "secret": "123", "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "easy", "level": {"pegs": 3, "colours": 5, "cap": 1, "rows": 10}, "secret": "123", "practice": true, "guesses": ["321", "123"], "resigned": false}',3,0,0,0,'[0, 0]',NULL,1798279824825,1798279824839,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('UrGE1Zn9Iz0d','codebreaker','{"game": "codebreaker", "level": "easy", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "easy", "level": {"pegs": 3, "colours": 5, "cap": 1, "rows": 10}, "secret": "432", "practice": false, "guesses": ["112"], "resigned": true}',3,0,0,0,'[0, 0]',NULL,1798279824842,1798279824848,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('noGUrTvgaa7z','codebreaker','{"game": "codebreaker", "level": "easy", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "easy", "level": {"pegs": 3, "colours": 5, "cap": 1, "rows": 10}, "secret": "241", "practice": false, "guesses": ["112"], "resigned": false}',2,0,0,0,'[0, 0]',NULL,1798279824851,1798279824855,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('S5avNuRvB9jT','codebreaker-master','{"game": "codebreaker-master", "level": "easy", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "easy", "level": {"pegs": 4, "colours": 6, "cap": 1, "rows": 10}, "secret": "1623", "practice": false, "guesses": ["1123"], "resigned": true}',3,0,0,0,'[0, 0]',NULL,1798279824858,1798279824865,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('7FE6Qlne6u1i','codebreaker-master','{"game": "codebreaker-master", "level": "easy", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "easy", "level": {"pegs": 4, "colours": 6, "cap": 1, "rows": 10}, "secret": "5641", "practice": false, "guesses": ["1123"], "resigned": false}',2,0,0,0,'[0, 0]',NULL,1798279824868,1798279824872,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('OiEUpNKZr3QY','minesweeper','{"game": "minesweeper", "level": null, "rows": null, "secret": null, "layout": ["*..*", "....", "...*"], "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "4x3/3", "level": {"columns": 4, "rows": 3, "mines": 3}, "board": "*HHH112H001H", "layout": "*..*.......*", "practice": true, "first_tap": 8, "clock": {"banked_ms": 2, "running_since": null}, "paused": false, "resigned": false, "no_guess": false, "fixed_start": false}',3,0,0,0,'[0, 0]',NULL,1798279824875,1798279824882,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('XUGeygVvb8dh','minesweeper','{"game": "minesweeper", "level": null, "rows": null, "secret": null, "layout": ["*..*", "....", "...*"], "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "4x3/3", "level": {"columns": 4, "rows": 3, "mines": 3}, "board": "FHHH112H001H", "layout": "*..*.......*", "practice": true, "first_tap": 8, "clock": {"banked_ms": 4, "running_since": null}, "paused": true, "resigned": false, "no_guess": false, "fixed_start": false}',4,0,0,0,'[0, 0]',NULL,1798279824884,1798279824891,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('cbQsjHn8PXnx','minesweeper','{"game": "minesweeper", "level": "beginner", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "beginner", "level": {"columns": 9, "rows": 9, "mines": 10}, "board": "HHHHHHHHHHHHHHHHHHHHHHHHHHHHH1112HHHHH1001HHHHH100112HHH110001HHHH100011HHH100000", "layout": "*...*.....*......*....*...........*..*....*...................*..*...............", "practice": false, "first_tap": 40, "clock": {"banked_ms": 0, "running_since": 1798279824895}, "paused": false, "resigned": false, "no_guess": false, "fixed_start": false}',2,1,0,0,'[0, 0]',NULL,1798279824892,1798279824895,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('5159KRUEUcDk','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"rows": 10, "secrets": ["11223", "12345"], "guesses": ["12345", "88888"], "resigned": null, "timed_out": null, "called_off": null, "aborted_by": null}',7,0,0,0,'[0, 0, 0]','zlrbRTDjt3QR',1798279824897,1798279824922,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('zlrbRTDjt3QR','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"rows": 10, "secrets": [null, null], "guesses": [], "resigned": null, "timed_out": null, "called_off": null, "aborted_by": null}',1,0,0,0,'[0, 1, 0]',NULL,1798279824922,1798279824922,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,1798884624922,NULL,'{}');
INSERT INTO "games" VALUES('wScypoAUFYcL','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"rows": 10, "secrets": ["11223", "12345"], "guesses": ["88888", "88888", "12354"], "resigned": null, "timed_out": null, "called_off": null, "aborted_by": null}',7,0,0,0,'[0, 0, 0]',NULL,1798279824928,1798279824952,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('fVLxer2OIh2v','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"rows": 10, "secrets": ["11223", "12345"], "guesses": ["88888"], "resigned": null, "timed_out": null, "called_off": null, "aborted_by": null}',4,0,0,0,'[0, 0, 0]',NULL,1798279824956,1798279824963,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('NVk5RlO4emLr','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"rows": 10, "secrets": ["11223", null], "guesses": [], "resigned": null, "timed_out": null, "called_off": null, "aborted_by": null}',2,0,0,0,'[0, 0, 0]',NULL,1798279824965,1798279824968,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,1798884624968,NULL,'{}');
INSERT INTO "games" VALUES('CWjluubwePsA','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"rows": 10, "secrets": ["11223", "12345"], "guesses": ["12345", "88888"], "resigned": null, "timed_out": null, "called_off": null, "aborted_by": null}',6,0,0,0,'[0, 0, 0]',NULL,1798279825193,1798279825215,'{"minutes_per_move": 5, "days_per_move": null, "public": false, "rated": true}',NULL,NULL,NULL,'{}');
INSERT INTO "games" VALUES('sg6mShjeoUIT','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"rows": 10, "secrets": ["11223", "12345"], "guesses": ["88888"], "resigned": null, "timed_out": null, "called_off": null, "aborted_by": null}',5,0,0,0,'[0, 0, 0]',NULL,1798279825221,1798279825234,'{"minutes_per_move": null, "days_per_move": 3, "public": true, "rated": true}',1798539025234,NULL,'live','{}');
INSERT INTO "games" VALUES('W4Ytr08SY7y8','logik','{"game": "logik", "level": null, "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"rows": 10, "secrets": [null, null], "guesses": [], "resigned": null, "timed_out": null, "called_off": null, "aborted_by": null}',1,0,0,0,'[0, 0, 0]',NULL,1798279825236,1798279825236,'{"minutes_per_move": null, "days_per_move": 1, "public": true, "rated": false}',NULL,1798884625236,'open','{}');
INSERT INTO "games" VALUES('eYOYrjMLMpWY','codebreaker','{"game": "codebreaker", "level": "medium", "rows": null, "secret": "4361", "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "medium", "level": {"pegs": 4, "colours": 6, "cap": 1, "rows": 8}, "secret": "4361", "practice": true, "guesses": ["1122"], "resigned": true}',3,0,0,0,'[0, 0]',NULL,1798279825261,1798279825273,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{"id": "codebreaker-2026-12-26", "day": "2026-12-26", "counted": true}');
INSERT INTO "games" VALUES('X9syxI0cDPU5','codebreaker','{"game": "codebreaker", "level": "medium", "rows": null, "secret": "4361", "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "medium", "level": {"pegs": 4, "colours": 6, "cap": 1, "rows": 8}, "secret": "4361", "practice": true, "guesses": ["4361"], "resigned": false}',2,0,0,0,'[0, 0]',NULL,1798279825276,1798279825280,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{"id": "codebreaker-2026-12-26", "day": "2026-12-26", "counted": true}');
INSERT INTO "games" VALUES('2hkKdfAtG3gd','minesweeper','{"game": "minesweeper", "level": null, "rows": null, "secret": null, "layout": ["..*.........*....*..*.....*.*.", ".........*.........*....*.....", "..*......**..*.*.............*", ".....*.....*..................", "...............*........*.....", "..*....*........*.**.........*", "...*.......*..................", "..................*.*...*.....", "........*...*...*.**....**....", "..................*...........", ".................*............", "*....*......*.................", "*......*......*...............", "....*...*.**.*.....*..........", ".*.....*...*....*.............", "...............*...*.**.....*."], "start": [15, 8], "no_guess": null, "fixed_start": true}','{"level_name": "expert", "level": {"columns": 30, "rows": 16, "mines": 60}, "board": "HHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHH213HHHHHHHHHHHHHHHHHHHHHHHHHHH101HHHHHHHHHHHHHHHHHHHHHHHHHHH1012HHHHHHHHHHHHHHHHHHHHHHHHHH1001HHHHHHHHHHHHHHHHHHHHHHHHHH2101HHHHHHHHHHHHHHHHHHHHHHHHHHH101HHHHHHHHHHHHHHHHHHHHHHHHHHH1012HHHHHHHHHHHHHHHHHHHHHHHHHH1001HHHHHHHHHHHHHHHHHHHHHHHHHH2111HHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHH", "layout": "..*.........*....*..*.....*.*..........*.........*....*.......*......**..*.*.............*.....*.....*.................................*........*.......*....*........*.**.........*...*.......*....................................*.*...*.............*...*...*.**....**......................*............................*............*....*......*.................*......*......*...................*...*.**.*.....*...........*.....*...*....*............................*...*.**.....*.", "practice": true, "first_tap": 224, "clock": {"banked_ms": 4, "running_since": null}, "paused": true, "resigned": false, "no_guess": false, "fixed_start": true}',3,0,0,0,'[0, 0]',NULL,1798279825287,1798279825299,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{"id": "zQq7aY7k0pcq", "day": null, "counted": true}');
INSERT INTO "games" VALUES('9z3X9thd4bHB','codebreaker','{"game": "codebreaker", "level": "easy", "rows": null, "secret": "123", "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "easy", "level": {"pegs": 3, "colours": 5, "cap": 1, "rows": 10}, "secret": "123", "practice": true, "guesses": ["321", "123"], "resigned": false}',3,0,0,0,'[0, 0]',NULL,1798279825304,1798279825310,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{"id": "iMtLgrhG5gEU", "day": null, "counted": true}');
INSERT INTO "games" VALUES('J4bPQsE4BQOy','codebreaker','{"game": "codebreaker", "level": "easy", "rows": null, "secret": "123", "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "easy", "level": {"pegs": 3, "colours": 5, "cap": 1, "rows": 10}, "secret": "123", "practice": true, "guesses": ["321"], "resigned": false}',2,0,0,0,'[0, 0]',NULL,1798279825314,1798279825321,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{"id": "iMtLgrhG5gEU", "day": null, "counted": true}');
INSERT INTO "games" VALUES('lbnTPiOLkbHp','minesweeper','{"game": "minesweeper", "level": "9x9/60", "rows": null, "secret": null, "layout": null, "start": null, "no_guess": null, "fixed_start": null}','{"level_name": "9x9/60", "level": {"columns": 9, "rows": 9, "mines": 60}, "board": "*HHHHHHHHHHHHHHHHHHHHHHHHHHHHH435HHHHHH203HHHHHH524HHHHHHHHHHHHHHHHHHHHHHHHHHHHHH", "layout": "********.**.*.************.**....*.**.*...***.**...********.****.******.***.*****", "practice": false, "first_tap": 40, "clock": {"banked_ms": 5, "running_since": null}, "paused": false, "resigned": false, "no_guess": false, "fixed_start": false}',4,0,0,0,'[0, 0]',NULL,1798279825323,1798279825332,'{"minutes_per_move": null, "days_per_move": null, "public": false, "rated": false}',NULL,NULL,NULL,'{"id": "CQvGXhzqviiF", "day": null, "counted": true}');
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
INSERT INTO "moves" VALUES('jQJOCqufzU0l',2,0,'fKrcrVdR4GZ4',0,'321',1798279824836);
INSERT INTO "moves" VALUES('jQJOCqufzU0l',3,0,'fKrcrVdR4GZ4',1,'123',1798279824839);
INSERT INTO "moves" VALUES('UrGE1Zn9Iz0d',2,0,'fKrcrVdR4GZ4',0,'112',1798279824845);
INSERT INTO "moves" VALUES('UrGE1Zn9Iz0d',3,0,'fKrcrVdR4GZ4',1,'resign',1798279824848);
INSERT INTO "moves" VALUES('noGUrTvgaa7z',2,0,'fKrcrVdR4GZ4',0,'112',1798279824855);
INSERT INTO "moves" VALUES('S5avNuRvB9jT',2,0,'TZYy05L41c85',0,'1123',1798279824863);
INSERT INTO "moves" VALUES('S5avNuRvB9jT',3,0,'TZYy05L41c85',1,'resign',1798279824865);
INSERT INTO "moves" VALUES('7FE6Qlne6u1i',2,0,'TZYy05L41c85',0,'1123',1798279824872);
INSERT INTO "moves" VALUES('OiEUpNKZr3QY',2,0,'fKrcrVdR4GZ4',0,'open 1,3',1798279824880);
INSERT INTO "moves" VALUES('OiEUpNKZr3QY',3,0,'fKrcrVdR4GZ4',1,'open 1,1',1798279824882);
INSERT INTO "moves" VALUES('XUGeygVvb8dh',2,0,'fKrcrVdR4GZ4',0,'open 1,3',1798279824887);
INSERT INTO "moves" VALUES('XUGeygVvb8dh',3,0,'fKrcrVdR4GZ4',1,'flag 1,1',1798279824889);
INSERT INTO "moves" VALUES('XUGeygVvb8dh',4,0,'fKrcrVdR4GZ4',NULL,'pause',1798279824891);
INSERT INTO "moves" VALUES('cbQsjHn8PXnx',2,0,'TZYy05L41c85',0,'open 5,5',1798279824895);
INSERT INTO "moves" VALUES('5159KRUEUcDk',3,0,'fKrcrVdR4GZ4',0,'secret 11223',1798279824908);
INSERT INTO "moves" VALUES('5159KRUEUcDk',4,1,'TZYy05L41c85',0,'secret 12345',1798279824911);
INSERT INTO "moves" VALUES('5159KRUEUcDk',5,0,'fKrcrVdR4GZ4',1,'12345',1798279824914);
INSERT INTO "moves" VALUES('5159KRUEUcDk',6,1,'TZYy05L41c85',1,'88888',1798279824918);
INSERT INTO "moves" VALUES('wScypoAUFYcL',3,0,'fKrcrVdR4GZ4',0,'secret 11223',1798279824934);
INSERT INTO "moves" VALUES('wScypoAUFYcL',4,1,'TZYy05L41c85',0,'secret 12345',1798279824937);
INSERT INTO "moves" VALUES('wScypoAUFYcL',5,0,'fKrcrVdR4GZ4',1,'88888',1798279824941);
INSERT INTO "moves" VALUES('wScypoAUFYcL',6,1,'TZYy05L41c85',1,'88888',1798279824947);
INSERT INTO "moves" VALUES('wScypoAUFYcL',7,0,'fKrcrVdR4GZ4',2,'12354',1798279824952);
INSERT INTO "moves" VALUES('fVLxer2OIh2v',2,0,'fKrcrVdR4GZ4',0,'secret 11223',1798279824959);
INSERT INTO "moves" VALUES('fVLxer2OIh2v',3,1,'fKrcrVdR4GZ4',1,'secret 12345',1798279824961);
INSERT INTO "moves" VALUES('fVLxer2OIh2v',4,0,'fKrcrVdR4GZ4',2,'88888',1798279824963);
INSERT INTO "moves" VALUES('NVk5RlO4emLr',2,0,'fKrcrVdR4GZ4',0,'secret 11223',1798279824968);
INSERT INTO "moves" VALUES('CWjluubwePsA',3,0,'k4zubQN9tfGm',0,'secret 11223',1798279825204);
INSERT INTO "moves" VALUES('CWjluubwePsA',4,1,'4YZ8hSKg6HdF',0,'secret 12345',1798279825208);
INSERT INTO "moves" VALUES('CWjluubwePsA',5,0,'k4zubQN9tfGm',1,'12345',1798279825211);
INSERT INTO "moves" VALUES('CWjluubwePsA',6,1,'4YZ8hSKg6HdF',1,'88888',1798279825215);
INSERT INTO "moves" VALUES('sg6mShjeoUIT',3,0,'k4zubQN9tfGm',0,'secret 11223',1798279825229);
INSERT INTO "moves" VALUES('sg6mShjeoUIT',4,1,'4YZ8hSKg6HdF',0,'secret 12345',1798279825231);
INSERT INTO "moves" VALUES('sg6mShjeoUIT',5,0,'k4zubQN9tfGm',1,'88888',1798279825234);
INSERT INTO "moves" VALUES('eYOYrjMLMpWY',2,0,'k4zubQN9tfGm',0,'1122',1798279825271);
INSERT INTO "moves" VALUES('eYOYrjMLMpWY',3,0,'k4zubQN9tfGm',1,'resign',1798279825273);
INSERT INTO "moves" VALUES('X9syxI0cDPU5',2,0,'fKrcrVdR4GZ4',0,'4361',1798279825280);
INSERT INTO "moves" VALUES('2hkKdfAtG3gd',2,0,'TZYy05L41c85',0,'open 15,8',1798279825295);
INSERT INTO "moves" VALUES('2hkKdfAtG3gd',3,0,'TZYy05L41c85',NULL,'pause',1798279825299);
INSERT INTO "moves" VALUES('9z3X9thd4bHB',2,0,'fKrcrVdR4GZ4',0,'321',1798279825309);
INSERT INTO "moves" VALUES('9z3X9thd4bHB',3,0,'fKrcrVdR4GZ4',1,'123',1798279825310);
INSERT INTO "moves" VALUES('J4bPQsE4BQOy',2,0,'TZYy05L41c85',0,'321',1798279825321);
INSERT INTO "moves" VALUES('lbnTPiOLkbHp',2,0,'4YZ8hSKg6HdF',0,'open 5,5',1798279825327);
INSERT INTO "moves" VALUES('lbnTPiOLkbHp',3,0,'4YZ8hSKg6HdF',1,'open 1,1',1798279825332);
CREATE TABLE players (
	id TEXT NOT NULL, 
	settings JSON NOT NULL, 
	created_at BIGINT NOT NULL, expires_at BIGINT, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('fKrcrVdR4GZ4','{"language": "auto", "theme": "dark", "clue_style": "black-white", "long_press_ms": 350, "sound": false, "peg_labels": "letters", "shortcuts": true}',1798279824816,1800871824816);
INSERT INTO "players" VALUES('TZYy05L41c85','{}',1798279824858,1800871824858);
INSERT INTO "players" VALUES('k4zubQN9tfGm','{}',1798279825071,1800871825071);
INSERT INTO "players" VALUES('4YZ8hSKg6HdF','{}',1798279825184,1800871825184);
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
INSERT INTO "puzzles" VALUES('codebreaker-2026-12-26','codebreaker','medium','{"game": "codebreaker", "level": "medium", "rows": null, "secret": "4361", "layout": null, "start": null, "no_guess": null, "fixed_start": null}','2026-12-26',NULL,NULL,1798279825261);
INSERT INTO "puzzles" VALUES('zQq7aY7k0pcq','minesweeper','expert','{"game": "minesweeper", "level": null, "rows": null, "secret": null, "layout": ["..*.........*....*..*.....*.*.", ".........*.........*....*.....", "..*......**..*.*.............*", ".....*.....*..................", "...............*........*.....", "..*....*........*.**.........*", "...*.......*..................", "..................*.*...*.....", "........*...*...*.**....**....", "..................*...........", ".................*............", "*....*......*.................", "*......*......*...............", "....*...*.**.*.....*..........", ".*.....*...*....*.............", "...............*...*.**.....*."], "start": [15, 8], "no_guess": null, "fixed_start": true}',NULL,'k4zubQN9tfGm',NULL,1798279825283);
INSERT INTO "puzzles" VALUES('iMtLgrhG5gEU','codebreaker','easy','{"game": "codebreaker", "level": "easy", "rows": null, "secret": "123", "layout": null, "start": null, "no_guess": null, "fixed_start": null}',NULL,'k4zubQN9tfGm','7B',1798279825302);
INSERT INTO "puzzles" VALUES('CQvGXhzqviiF','minesweeper','9x9/60','{"game": "minesweeper", "level": null, "rows": null, "secret": null, "layout": ["********.", "**.*.****", "********.", "**....*.*", "*.*...***", ".**...***", "*****.***", "*.******.", "***.*****"], "start": [5, 5], "no_guess": null, "fixed_start": true}',NULL,'4YZ8hSKg6HdF',NULL,1798279825336);
CREATE TABLE ratings (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	duels INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (player_id, game), 
	CONSTRAINT fk_ratings_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "ratings" VALUES('k4zubQN9tfGm','logik',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES('4YZ8hSKg6HdF','logik',2.23646105068595026912e+01,8.06590141354368,1);
CREATE TABLE replays (
	id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	CONSTRAINT pk_replays PRIMARY KEY (id), 
	CONSTRAINT fk_replays_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_replays_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "replays" VALUES('7GL2GMgYYze3','2hkKdfAtG3gd','TZYy05L41c85');
INSERT INTO "replays" VALUES('VuTAMFCZxd31','9z3X9thd4bHB','fKrcrVdR4GZ4');
INSERT INTO "replays" VALUES('1T8zXcwdt0o9','J4bPQsE4BQOy','TZYy05L41c85');
INSERT INTO "replays" VALUES('v0agIsIqvbMc','lbnTPiOLkbHp','4YZ8hSKg6HdF');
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
INSERT INTO "seats" VALUES('jQJOCqufzU0l',0,'fKrcrVdR4GZ4',NULL,NULL,1,1798279824839,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('UrGE1Zn9Iz0d',0,'fKrcrVdR4GZ4',NULL,'easy',1,1798279824848,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('noGUrTvgaa7z',0,'fKrcrVdR4GZ4',NULL,'easy',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('S5avNuRvB9jT',0,'TZYy05L41c85',NULL,'easy',1,1798279824865,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('7FE6Qlne6u1i',0,'TZYy05L41c85',NULL,'easy',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('OiEUpNKZr3QY',0,'fKrcrVdR4GZ4',NULL,NULL,1,1798279824882,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('XUGeygVvb8dh',0,'fKrcrVdR4GZ4',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('cbQsjHn8PXnx',0,'TZYy05L41c85',NULL,'beginner',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('5159KRUEUcDk',0,'fKrcrVdR4GZ4',NULL,'logik',1,1798279824918,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('5159KRUEUcDk',1,'TZYy05L41c85',NULL,'logik',1,1798279824918,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('zlrbRTDjt3QR',0,'TZYy05L41c85',NULL,'logik',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('zlrbRTDjt3QR',1,'fKrcrVdR4GZ4',NULL,'logik',0,NULL,NULL,NULL,NULL,NULL,0,1,0);
INSERT INTO "seats" VALUES('wScypoAUFYcL',0,'fKrcrVdR4GZ4',NULL,'logik',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('wScypoAUFYcL',1,'TZYy05L41c85',NULL,'logik',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('fVLxer2OIh2v',0,'fKrcrVdR4GZ4',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('fVLxer2OIh2v',1,'fKrcrVdR4GZ4',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('NVk5RlO4emLr',0,'fKrcrVdR4GZ4',NULL,'logik',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('NVk5RlO4emLr',1,NULL,NULL,'logik',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('CWjluubwePsA',0,'k4zubQN9tfGm',NULL,'logik',1,1798279825215,1500,105,NULL,NULL,1,0,0);
INSERT INTO "seats" VALUES('CWjluubwePsA',1,'4YZ8hSKg6HdF',NULL,'logik',1,1798279825215,1500,-105,NULL,NULL,1,0,0);
INSERT INTO "seats" VALUES('sg6mShjeoUIT',0,'k4zubQN9tfGm',NULL,'logik',0,NULL,1605,NULL,NULL,NULL,1,0,0);
INSERT INTO "seats" VALUES('sg6mShjeoUIT',1,'4YZ8hSKg6HdF',NULL,'logik',0,NULL,1395,NULL,NULL,NULL,1,0,0);
INSERT INTO "seats" VALUES('W4Ytr08SY7y8',0,'4YZ8hSKg6HdF',NULL,'logik',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('W4Ytr08SY7y8',1,NULL,NULL,'logik',0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('eYOYrjMLMpWY',0,'k4zubQN9tfGm',NULL,NULL,1,1798279825273,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('X9syxI0cDPU5',0,'fKrcrVdR4GZ4',NULL,NULL,1,1798279825280,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('2hkKdfAtG3gd',0,'TZYy05L41c85',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('9z3X9thd4bHB',0,'fKrcrVdR4GZ4',NULL,NULL,1,1798279825310,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('J4bPQsE4BQOy',0,'TZYy05L41c85',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('lbnTPiOLkbHp',0,'4YZ8hSKg6HdF',NULL,'9x9/60',1,1798279825332,NULL,NULL,1798279825332,NULL,0,0,0);
CREATE TABLE server (
	name TEXT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	CONSTRAINT pk_server PRIMARY KEY (name)
);
INSERT INTO "server" VALUES('b52d477d',0);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "sessions" VALUES('b697927f3a83dc8678cb78807be079fe58377c0a9b2baf10c4a7301488066a4a','fKrcrVdR4GZ4',1798279824816);
INSERT INTO "sessions" VALUES('cbe53ada874809e39037f1c91b9e481d2f0b582f1ebc68300249d69042307c53','TZYy05L41c85',1798279824858);
INSERT INTO "sessions" VALUES('5ca01f85cb25653aa1fbf8b7000082ca8364c685504d17b4ad86f2b1ee95dc45','k4zubQN9tfGm',1798279825071);
INSERT INTO "sessions" VALUES('1395e273a13901860155e1e5473179f33d6fe9ad5f0e79dbffe840b6119f62e3','4YZ8hSKg6HdF',1798279825184);
CREATE TABLE tallies (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	level TEXT NOT NULL, 
	tally JSON NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (player_id, game, level), 
	CONSTRAINT fk_tallies_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tallies" VALUES('fKrcrVdR4GZ4','codebreaker','easy','{"played": 2, "won": 0, "lost": 1, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": [], "recent_times": [], "forced": 0, "mistakes": 0, "unjudged": 0}');
INSERT INTO "tallies" VALUES('TZYy05L41c85','codebreaker-master','easy','{"played": 2, "won": 0, "lost": 1, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": [], "recent_times": [], "forced": 0, "mistakes": 0, "unjudged": 0}');
INSERT INTO "tallies" VALUES('TZYy05L41c85','minesweeper','beginner','{"played": 1, "won": 0, "lost": 0, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": [], "recent_times": [], "forced": 0, "mistakes": 0, "unjudged": 0}');
INSERT INTO "tallies" VALUES('fKrcrVdR4GZ4','logik','logik','{"played": 2, "won": 1, "lost": 0, "drawn": 0, "streak": 1, "best_streak": 1, "rows_per_win": {"1": 1}, "best_times": [], "recent_times": [], "forced": 0, "mistakes": 0, "unjudged": 0}');
INSERT INTO "tallies" VALUES('TZYy05L41c85','logik','logik','{"played": 2, "won": 0, "lost": 1, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": [], "recent_times": [], "forced": 0, "mistakes": 0, "unjudged": 0}');
INSERT INTO "tallies" VALUES('k4zubQN9tfGm','logik','logik','{"played": 2, "won": 1, "lost": 0, "drawn": 0, "streak": 1, "best_streak": 1, "rows_per_win": {"1": 1}, "best_times": [], "recent_times": [], "forced": 0, "mistakes": 0, "unjudged": 0}');
INSERT INTO "tallies" VALUES('4YZ8hSKg6HdF','logik','logik','{"played": 2, "won": 0, "lost": 1, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": [], "recent_times": [], "forced": 0, "mistakes": 0, "unjudged": 0}');
INSERT INTO "tallies" VALUES('4YZ8hSKg6HdF','minesweeper','9x9/60','{"played": 1, "won": 0, "lost": 1, "drawn": 0, "streak": 0, "best_streak": 0, "rows_per_win": {}, "best_times": [], "recent_times": [], "forced": 0, "mistakes": 0, "unjudged": 1}');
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
INSERT INTO "tries" VALUES('codebreaker-2026-12-26','k4zubQN9tfGm','eYOYrjMLMpWY',NULL,1,0,1798279825261,'lost',1,0);
INSERT INTO "tries" VALUES('codebreaker-2026-12-26','fKrcrVdR4GZ4','X9syxI0cDPU5',NULL,0,0,1798279825276,'won',1,0);
INSERT INTO "tries" VALUES('zQq7aY7k0pcq','TZYy05L41c85','2hkKdfAtG3gd',NULL,0,0,1798279825287,NULL,NULL,0);
INSERT INTO "tries" VALUES('iMtLgrhG5gEU','fKrcrVdR4GZ4','9z3X9thd4bHB','Ada',0,0,1798279825304,'won',2,0);
INSERT INTO "tries" VALUES('iMtLgrhG5gEU','TZYy05L41c85','J4bPQsE4BQOy','Bo',0,0,1798279825314,NULL,NULL,0);
INSERT INTO "tries" VALUES('CQvGXhzqviiF','4YZ8hSKg6HdF','lbnTPiOLkbHp',NULL,1,0,1798279825323,'lost',5,0);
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
CREATE INDEX ix_replays_game_id ON replays (game_id);
CREATE INDEX ix_replays_player_id ON replays (player_id);
COMMIT;
