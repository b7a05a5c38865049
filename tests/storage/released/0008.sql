BEGIN TRANSACTION;
CREATE TABLE accuracies (
	player TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	accuracy DOUBLE, 
	PRIMARY KEY (player, table_id)
);
INSERT INTO "accuracies" VALUES('5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531','dcc3sp52ktrwuq',1.79861334939871644975e+09,0.668);
INSERT INTO "accuracies" VALUES('d447429ab4da6d2127a5b2f9905226ebf29c7876e27e8cf16cb32cfe0869a41f','dcc3sp52ktrwuq',1.79861334939871644975e+09,0.584);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE device_games (
	player TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	PRIMARY KEY (player)
);
INSERT INTO "device_games" VALUES('5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531',1);
CREATE TABLE devices (
	id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	label TEXT NOT NULL, 
	added_at DOUBLE NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "devices" VALUES('5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531','5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531','',1.79861334864728832248e+09,1.79861334864728832248e+09);
INSERT INTO "devices" VALUES('3d7cd8726360626c622815ed86ef3a43dbc48ef2ea9b62e02af212ec58958f43','5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531','',1.79861334879451537135e+09,1.79861334902917551986e+09);
CREATE TABLE event_entrants (
	event_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT, 
	player TEXT, 
	withdrawn BOOLEAN NOT NULL, 
	"key" TEXT, 
	PRIMARY KEY (event_id, number), 
	FOREIGN KEY(event_id) REFERENCES events (id) ON DELETE CASCADE
);
INSERT INTO "event_entrants" VALUES('pv2dxjetfkmdry',1,'Vanishing','5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531',0,NULL);
INSERT INTO "event_entrants" VALUES('pv2dxjetfkmdry',2,'Ali','d447429ab4da6d2127a5b2f9905226ebf29c7876e27e8cf16cb32cfe0869a41f',0,NULL);
CREATE TABLE event_tables (
	table_id TEXT NOT NULL, 
	event_id TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(event_id) REFERENCES events (id) ON DELETE CASCADE
);
INSERT INTO "event_tables" VALUES('jbqutrzz4t7yc9','pv2dxjetfkmdry');
CREATE TABLE events (
	id TEXT NOT NULL, 
	player TEXT, 
	name TEXT NOT NULL, 
	state TEXT NOT NULL, 
	ended BOOLEAN NOT NULL, 
	stamp BIGINT NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES('2nazz2tpuwqqs2','5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531','Mine','{"plan":{},"rounds":[]}',0,5078807313917686427,1.7986133509923126698e+09,1.79861335094632601738e+09);
INSERT INTO "events" VALUES('pv2dxjetfkmdry','d447429ab4da6d2127a5b2f9905226ebf29c7876e27e8cf16cb32cfe0869a41f','Theirs','{"plan":{},"rounds":[{"matches":[{"games":[{"order":[1,2],"table":"jbqutrzz4t7yc9"},{"order":[2,1]}]}]}]}',0,8287300653573986411,1.79861335104988932613e+09,1.79861335120203948015e+09);
CREATE TABLE hidden_names (
	likeness TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (likeness)
);
CREATE TABLE notes (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	revision BIGINT NOT NULL, 
	sheet TEXT NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "notes" VALUES('td8h8urtzgyr86',0,1099511627776,'{"rows":{"target":[{"numbers":[1,2],"colors":["b"],"tile":null},{"numbers":[1,2],"colors":["b"],"tile":"5g"}]},"crossed":[3,7]}');
INSERT INTO "notes" VALUES('q6zec5n2p7cpb6',1,1,'{"rows":{"target":[{"numbers":[1,2],"colors":["b"],"tile":null},{"numbers":[1,2],"colors":["b"],"tile":"5g"}]},"crossed":[5]}');
INSERT INTO "notes" VALUES('dcc3sp52ktrwuq',1,1,'{"rows":{"target":[{"numbers":[1,2],"colors":["b"],"tile":null},{"numbers":[1,2],"colors":["b"],"tile":"5g"}]},"crossed":[4]}');
CREATE TABLE passes (
	digest TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	device TEXT NOT NULL, 
	made_at DOUBLE NOT NULL, 
	expires_at DOUBLE, 
	used_by TEXT, 
	PRIMARY KEY (digest)
);
INSERT INTO "passes" VALUES('34378c097da8b0e42d006481b0a9f270238a6724d37f3fc42346546350b65be1','link','5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531',1.798613348649066925e+09,1.798613948649066925e+09,'3d7cd8726360626c622815ed86ef3a43dbc48ef2ea9b62e02af212ec58958f43');
INSERT INTO "passes" VALUES('72b1680ac404aea2051b347abb837ccc8b0f3f0fbf74c3c14a9a90f7ca7de813','recovery','3d7cd8726360626c622815ed86ef3a43dbc48ef2ea9b62e02af212ec58958f43',1.79861334906632852549e+09,NULL,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	merged_into TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531',1.79861334864728832248e+09,NULL);
INSERT INTO "players" VALUES('3d7cd8726360626c622815ed86ef3a43dbc48ef2ea9b62e02af212ec58958f43',1.79861334879451537135e+09,'5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531');
CREATE TABLE push_keys (
	id INTEGER NOT NULL, 
	private TEXT NOT NULL, 
	public TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE push_subscriptions (
	device TEXT NOT NULL, 
	player TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	language TEXT NOT NULL, 
	site TEXT NOT NULL, 
	hidden_table TEXT, 
	stored_at DOUBLE NOT NULL, 
	PRIMARY KEY (device)
);
INSERT INTO "push_subscriptions" VALUES('3d7cd8726360626c622815ed86ef3a43dbc48ef2ea9b62e02af212ec58958f43','5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531','http://127.0.0.1:35679/secret-0','BJewVHWZ0Yv6bEDvj0OBC8eVYOuOIYn8aRkLGFWDxYAlokDw1X_zJZEcCL9saKYdtoOgK1Dlhqj6j3k3SqbBa28','wwn6NTMZNrzlHGKjzILCew','fa','https://127.0.0.1',NULL,1.79861335305078411106e+09);
CREATE TABLE puzzle_days (
	player TEXT NOT NULL, 
	day TEXT NOT NULL, 
	PRIMARY KEY (player, day)
);
INSERT INTO "puzzle_days" VALUES('5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531','2025-03-21');
CREATE TABLE queue (
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	since DOUBLE NOT NULL, 
	asked_at DOUBLE, 
	table_id TEXT, 
	starts BOOLEAN NOT NULL, 
	missed INTEGER NOT NULL, 
	missed_at DOUBLE NOT NULL, 
	PRIMARY KEY (player)
);
INSERT INTO "queue" VALUES('5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531','Vanishing',1.79861334905568122865e+09,NULL,'dcc3sp52ktrwuq',0,0,0.0);
INSERT INTO "queue" VALUES('d447429ab4da6d2127a5b2f9905226ebf29c7876e27e8cf16cb32cfe0869a41f','Ali',1.79861334913192105287e+09,NULL,'dcc3sp52ktrwuq',1,0,0.0);
CREATE TABLE ratings (
	player TEXT NOT NULL, 
	rating DOUBLE, 
	deviation DOUBLE, 
	played_at DOUBLE, 
	games INTEGER NOT NULL, 
	starts INTEGER NOT NULL, 
	started_last BOOLEAN, 
	name TEXT, 
	likeness TEXT, 
	listed BOOLEAN NOT NULL, 
	PRIMARY KEY (player)
);
INSERT INTO "ratings" VALUES('5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531',1.5734363652025144802e+03,1.90555322476267036783e+02,1.79861334939589524273e+09,1,-1,0,'Vanishing','vanishing',1);
INSERT INTO "ratings" VALUES('d447429ab4da6d2127a5b2f9905226ebf29c7876e27e8cf16cb32cfe0869a41f',1.42656363479748551979e+03,1.90555322476267036783e+02,1.79861334939589524273e+09,1,1,1,NULL,NULL,0);
CREATE TABLE results (
	table_id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	outcome TEXT, 
	name TEXT, 
	seat INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	winners TEXT NOT NULL, 
	bots TEXT NOT NULL, 
	against TEXT, 
	offline BOOLEAN NOT NULL, 
	rating DOUBLE, 
	rating_change DOUBLE, 
	PRIMARY KEY (table_id, player)
);
INSERT INTO "results" VALUES('4k3x359ek5bx4n','a1df8fe5cde892a62ccd21324c783ef233e68c58055095bea96b2c0634fa8fbc',1.79861334817766523354e+09,'won','Ali',0,2,'0','',NULL,0,NULL,NULL);
INSERT INTO "results" VALUES('4k3x359ek5bx4n','e53b045e624b086d1e74d5eb4ccc21e1fdc33f6509bd217525a5b57bd18cdf15',1.79861334817766523354e+09,'lost','Sara',1,2,'0','',NULL,0,NULL,NULL);
INSERT INTO "results" VALUES('wyspe8acuznfaq','1b7ba343cb61acf7d199622cb391487759d6bef5677cbf36e217608f4b60297d',1.79861334837443780903e+09,'lost','Sara',1,2,'0','medium','medium',0,NULL,NULL);
INSERT INTO "results" VALUES('dcc3sp52ktrwuq','d447429ab4da6d2127a5b2f9905226ebf29c7876e27e8cf16cb32cfe0869a41f',1.79861334939589524273e+09,'lost','Ali',0,2,'1','',NULL,0,1.42656363479748551979e+03,-7.34363652025144801865e+01);
INSERT INTO "results" VALUES('dcc3sp52ktrwuq','5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531',1.79861334939589524273e+09,'won','Vanishing',1,2,'1','',NULL,0,1.5734363652025144802e+03,7.34363652025144801865e+01);
INSERT INTO "results" VALUES('ev643cjds3rsxp','5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531',1000.0,'won','Sara',1,2,'1','easy','easy',1,NULL,NULL);
CREATE TABLE reviews (
	id TEXT NOT NULL, 
	record TEXT NOT NULL, 
	result TEXT, 
	stored_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "reviews" VALUES('00000000000000000000000000000000','{"format":"ramz-game","version":1,"rules":"equal-turns","hands":["0b 0w 4w 5g 9b","1b 2b 7b 8w 9w"],"deck":["where-5","where-8-9","sum-right","same-color","count-black","count-odd","range","sum-all","count-pairs","consecutive","sum-black","sum-middle","count-even","where-3-4","where-6-7","where-1-2","sum-white","where-0","sum-left","count-white","c-above-4"],"moves":[{"seat":0,"declare":"1b 2b 7b 8w 9w"},{"seat":1,"pass":true}]}',NULL,1.79861334855622124672e+09);
INSERT INTO "reviews" VALUES('2ec926c8b50dfb9bc07086e1','{"format": "ramz-game", "version": 1, "rules": "first-wins", "hands": ["1w 2b 3b 5g 8b", "0w 4b 4w 7w 8w"], "deck": ["c-above-4", "where-1-2", "sum-left", "count-odd", "count-even", "where-5", "count-pairs", "where-0", "range", "same-color", "sum-white", "where-6-7", "where-8-9", "consecutive", "sum-black", "sum-right", "count-black", "sum-all", "where-3-4", "sum-middle", "count-white"], "moves": [{"seat": 0, "ask": "c-above-4"}, {"seat": 1, "ask": "count-pairs"}, {"seat": 0, "resign": true}]}','{"edition": 3, "steps": [{"seat": 0, "turn": 1, "codes_before": 3003, "codes_after": 1281, "made_by": null, "unsearched": false, "verdict": "inaccuracy", "comment": {"en": "On average this card leaves about 1534 of the 3003 codes. Asking for the sum of the left three tells more: it leaves about 207. The chance to win fell from about 61% to 49%.", "fa": "این کارت به طور میانگین رمزهای ممکن را از 3003 به حدود 1534 می‌رساند. پرسیدن «جمع سه کاشی چپ» بیشتر کمک می‌کرد: حدود 207 تا می‌ماند. شانس برد از حدود 61٪ به 49٪ رسید."}, "loss": 0.104, "best": {"ask": "sum-left"}, "bits": 0.984, "best_bits": 4.013, "exact": true, "chance": null, "win_chance": 0.494, "best_win_chance": 0.614, "win_chance_lost": 0.104, "clues": []}, {"seat": 1, "turn": 1, "codes_before": 2288, "codes_after": 1002, "made_by": null, "unsearched": false, "verdict": "inaccuracy", "comment": {"en": "On average this card leaves about 1015 of the 2288 codes. Asking for the sum of the left three tells more: it leaves about 186. The chance to win fell from about 43% to 33%.", "fa": "این کارت به طور میانگین رمزهای ممکن را از 2288 به حدود 1015 می‌رساند. پرسیدن «جمع سه کاشی چپ» بیشتر کمک می‌کرد: حدود 186 تا می‌ماند. شانس برد از حدود 43٪ به 33٪ رسید."}, "loss": 0.083, "best": {"ask": "sum-left"}, "bits": 1.252, "best_bits": 3.782, "exact": true, "chance": null, "win_chance": 0.331, "best_win_chance": 0.428, "win_chance_lost": 0.083, "clues": []}, {"seat": 0, "turn": 2, "codes_before": 1281, "codes_after": 1281, "made_by": null, "unsearched": false, "verdict": "none", "comment": {"en": "Resigned with 1281 codes left.", "fa": "هنگام تسلیم، 1281 رمز ممکن مانده بود."}, "loss": 0, "best": null, "bits": null, "best_bits": null, "exact": true, "chance": null, "win_chance": null, "best_win_chance": null, "win_chance_lost": 0, "clues": []}, {"codes": [3003, 1281, 1281, 1281], "known": null}, {"codes": [2288, 2288, 1002, 1002], "known": null}, {"view": {"seat": null, "hand": null, "players": 2, "rules": "first-wins", "turn": 0, "over": false, "winners": [], "out": [], "last_turn": false, "ending": null, "face_up": ["c-above-4", "where-1-2", "sum-left", "count-odd", "count-even", "where-5"], "shown": ["c-above-4", "where-1-2", "sum-left", "count-odd", "count-even", "where-5"], "cards_left": 21, "moves": [], "center": null, "hands": null}, "helps": [{"rows": {"target": [["0b", "0w", "1b", "2w", "3w", "4b", "4w", "5g", "6b", "6w", "7b"], ["0w", "1b", "2w", "3w", "4b", "4w", "5g", "6b", "6w", "7b", "7w"], ["1b", "2w", "3w", "4b", "4w", "5g", "6b", "6w", "7b", "7w", "8w"], ["2w", "3w", "4b", "4w", "5g", "6b", "6w", "7b", "7w", "8w", "9b"], ["3w", "4b", "4w", "5g", "6b", "6w", "7b", "7w", "8w", "9b", "9w"]]}, "crossed": ["1w", "2b", "3b", "5g", "8b"], "codes": 3003}, {"rows": {"target": [["0b", "1b", "1w", "2b", "2w", "3b", "3w", "5g", "6b", "6w"], ["1b", "1w", "2b", "2w", "3b", "3w", "5g", "6b", "6w", "7b"], ["1w", "2b", "2w", "3b", "3w", "5g", "6b", "6w", "7b", "8b"], ["2b", "2w", "3b", "3w", "5g", "6b", "6w", "7b", "8b", "9b"], ["2w", "3b", "3w", "5g", "6b", "6w", "7b", "8b", "9b", "9w"]]}, "crossed": ["0w", "4b", "4w", "7w", "8w"], "codes": 2288}], "options": {"playing": true, "ask": true, "declare": true, "may_pass": false, "resign": true, "one_try": false, "responders": [1]}}, {"view": {"seat": null, "hand": null, "players": 2, "rules": "first-wins", "turn": 1, "over": false, "winners": [], "out": [], "last_turn": false, "ending": null, "face_up": ["count-pairs", "where-1-2", "sum-left", "count-odd", "count-even", "where-5"], "shown": ["c-above-4", "where-1-2", "sum-left", "count-odd", "count-even", "where-5", "count-pairs"], "cards_left": 20, "moves": [], "center": null, "hands": null}, "helps": [{"rows": {"target": [["0b", "0w", "1b", "2w", "3w"], ["0w", "1b", "2w", "3w", "4b"], ["1b", "2w", "3w", "4b", "4w"], ["2w", "3w", "4b", "4w", "5g", "6b", "6w", "7b", "7w", "8w", "9b"], ["3w", "4b", "4w", "5g", "6b", "6w", "7b", "7w", "8w", "9b", "9w"]]}, "crossed": ["1w", "2b", "3b", "5g", "8b"], "codes": 1281}, {"rows": {"target": [["0b", "1b", "1w", "2b", "2w", "3b", "3w", "5g", "6b", "6w"], ["1b", "1w", "2b", "2w", "3b", "3w", "5g", "6b", "6w", "7b"], ["1w", "2b", "2w", "3b", "3w", "5g", "6b", "6w", "7b", "8b"], ["2b", "2w", "3b", "3w", "5g", "6b", "6w", "7b", "8b", "9b"], ["2w", "3b", "3w", "5g", "6b", "6w", "7b", "8b", "9b", "9w"]]}, "crossed": ["0w", "4b", "4w", "7w", "8w"], "codes": 2288}], "options": {"playing": true, "ask": true, "declare": true, "may_pass": false, "resign": true, "one_try": false, "responders": [0]}}, {"view": {"seat": null, "hand": null, "players": 2, "rules": "first-wins", "turn": 0, "over": false, "winners": [], "out": [], "last_turn": false, "ending": null, "face_up": ["where-0", "where-1-2", "sum-left", "count-odd", "count-even", "where-5"], "shown": ["c-above-4", "where-1-2", "sum-left", "count-odd", "count-even", "where-5", "count-pairs", "where-0"], "cards_left": 19, "moves": [], "center": null, "hands": null}, "helps": [{"rows": {"target": [["0b", "0w", "1b", "2w", "3w"], ["0w", "1b", "2w", "3w", "4b"], ["1b", "2w", "3w", "4b", "4w"], ["2w", "3w", "4b", "4w", "5g", "6b", "6w", "7b", "7w", "8w", "9b"], ["3w", "4b", "4w", "5g", "6b", "6w", "7b", "7w", "8w", "9b", "9w"]]}, "crossed": ["1w", "2b", "3b", "5g", "8b"], "codes": 1281}, {"rows": {"target": [["0b", "1b", "1w", "2b", "2w", "3b", "3w", "5g"], ["1b", "1w", "2b", "2w", "3b", "3w", "5g", "6b", "6w"], ["2b", "2w", "3b", "3w", "5g", "6b", "6w", "7b"], ["3b", "3w", "5g", "6b", "6w", "7b", "8b"], ["5g", "6b", "6w", "7b", "8b", "9b", "9w"]]}, "crossed": ["0w", "4b", "4w", "5g", "7w", "8w"], "codes": 1002}], "options": {"playing": true, "ask": true, "declare": true, "may_pass": false, "resign": true, "one_try": false, "responders": [1]}}, {"view": {"seat": null, "hand": null, "players": 2, "rules": "first-wins", "turn": null, "over": true, "winners": [1], "out": [0], "last_turn": false, "ending": "resigned", "face_up": ["where-0", "where-1-2", "sum-left", "count-odd", "count-even", "where-5"], "shown": ["c-above-4", "where-1-2", "sum-left", "count-odd", "count-even", "where-5", "count-pairs", "where-0"], "cards_left": 19, "moves": [], "center": null, "hands": ["1w 2b 3b 5g 8b", "0w 4b 4w 7w 8w"]}, "helps": [{"rows": {"target": [["0b", "0w", "1b", "2w", "3w"], ["0w", "1b", "2w", "3w", "4b"], ["1b", "2w", "3w", "4b", "4w"], ["2w", "3w", "4b", "4w", "5g", "6b", "6w", "7b", "7w", "8w", "9b"], ["3w", "4b", "4w", "5g", "6b", "6w", "7b", "7w", "8w", "9b", "9w"]]}, "crossed": ["1w", "2b", "3b", "5g", "8b"], "codes": 1281}, {"rows": {"target": [["0b", "1b", "1w", "2b", "2w", "3b", "3w", "5g"], ["1b", "1w", "2b", "2w", "3b", "3w", "5g", "6b", "6w"], ["2b", "2w", "3b", "3w", "5g", "6b", "6w", "7b"], ["3b", "3w", "5g", "6b", "6w", "7b", "8b"], ["5g", "6b", "6w", "7b", "8b", "9b", "9w"]]}, "crossed": ["0w", "4b", "4w", "5g", "7w", "8w"], "codes": 1002}], "options": null}], "total": 9}',1.79861335021124100685e+09);
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	token TEXT NOT NULL, 
	against TEXT, 
	outcome TEXT, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, token), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('g22c3mkc6u5yd5','54abe439e55782c35269e563f742d2b0bfb6c51880aa48cf385951154797bae4',NULL,NULL,1.79861334602013087273e+09);
INSERT INTO "seats" VALUES('g22c3mkc6u5yd5','7f5c009905778f65a9a1f09e21d8d15b2edd8141f1ac710554f93d05f96509f8',NULL,NULL,1.79861334602013087273e+09);
INSERT INTO "seats" VALUES('td8h8urtzgyr86','432f453b2648803041ee9b3c626893f846d0eab68727ca844bd26491d168dc55',NULL,NULL,1.79861334736297583582e+09);
INSERT INTO "seats" VALUES('td8h8urtzgyr86','2066c66d16875551a49f4c5b3d192ac43847366c0f7907e1b7e59cd5539205e8',NULL,NULL,1.79861334736297583582e+09);
INSERT INTO "seats" VALUES('td8h8urtzgyr86','c277768180d5dc2b3bcb923abfd42f54a87df982f0040748ac68abc171063e08',NULL,NULL,1.79861334736297583582e+09);
INSERT INTO "seats" VALUES('4k3x359ek5bx4n','e53b045e624b086d1e74d5eb4ccc21e1fdc33f6509bd217525a5b57bd18cdf15',NULL,'lost',1.7986133481872241497e+09);
INSERT INTO "seats" VALUES('4k3x359ek5bx4n','a1df8fe5cde892a62ccd21324c783ef233e68c58055095bea96b2c0634fa8fbc',NULL,'won',1.7986133481872241497e+09);
INSERT INTO "seats" VALUES('wp5s8uvjz3zhdt','3aac69d7df023707ac630c6b8c1f62eb0793bbd6d2a14916b0766d7a3c0fd9d2','hard',NULL,1.79861334829923653604e+09);
INSERT INTO "seats" VALUES('wyspe8acuznfaq','1b7ba343cb61acf7d199622cb391487759d6bef5677cbf36e217608f4b60297d','medium','lost',1.79861334837864828102e+09);
INSERT INTO "seats" VALUES('q6zec5n2p7cpb6','234c47896a7c9c0aeaf909f066c858db3e3f4fa5073d3e7886eedb9e1fd8d271',NULL,NULL,1.79861334842821335789e+09);
INSERT INTO "seats" VALUES('py2qujjmgn4kgq','e53b045e624b086d1e74d5eb4ccc21e1fdc33f6509bd217525a5b57bd18cdf15',NULL,NULL,1.79861334859915924068e+09);
INSERT INTO "seats" VALUES('py2qujjmgn4kgq','a1df8fe5cde892a62ccd21324c783ef233e68c58055095bea96b2c0634fa8fbc',NULL,NULL,1.79861334859915924068e+09);
INSERT INTO "seats" VALUES('dcc3sp52ktrwuq','d447429ab4da6d2127a5b2f9905226ebf29c7876e27e8cf16cb32cfe0869a41f',NULL,'lost',1.79861334939871644975e+09);
INSERT INTO "seats" VALUES('dcc3sp52ktrwuq','5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531',NULL,'won',1.79861334939871644975e+09);
INSERT INTO "seats" VALUES('2csnpfh3pcvxq8','d447429ab4da6d2127a5b2f9905226ebf29c7876e27e8cf16cb32cfe0869a41f',NULL,NULL,1.79861334944382929802e+09);
INSERT INTO "seats" VALUES('2csnpfh3pcvxq8','5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531',NULL,NULL,1.79861334944382929802e+09);
INSERT INTO "seats" VALUES('ev643cjds3rsxp','5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531','easy','won',1000.0);
INSERT INTO "seats" VALUES('jbqutrzz4t7yc9','5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531',NULL,NULL,1.79861335130241751668e+09);
INSERT INTO "seats" VALUES('jbqutrzz4t7yc9','d447429ab4da6d2127a5b2f9905226ebf29c7876e27e8cf16cb32cfe0869a41f',NULL,NULL,1.79861335130241751668e+09);
CREATE TABLE servers (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	seen_at DOUBLE NOT NULL
);
INSERT INTO "servers" VALUES(1,0.0);
CREATE TABLE service (
	id INTEGER NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "service" VALUES(1,1.79861335550345802312e+09,1.7773151397705078125e-02);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	phase TEXT NOT NULL, 
	state TEXT NOT NULL, 
	due_at DOUBLE, 
	changed_at DOUBLE NOT NULL, 
	number INTEGER, stamp BIGINT DEFAULT '0' NOT NULL, presence TEXT DEFAULT '{}' NOT NULL, bot_server INTEGER DEFAULT '0' NOT NULL, mover INTEGER, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('g22c3mkc6u5yd5',3,'waiting','{"id":"g22c3mkc6u5yd5","rules":"first-wins","players":[{"name":"سارا 🌱","token":"54abe439e55782c35269e563f742d2b0bfb6c51880aa48cf385951154797bae4","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false},{"name":"علی‌رضا","token":"7f5c009905778f65a9a1f09e21d8d15b2edd8141f1ac710554f93d05f96509f8","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false},{"name":null,"token":null,"bot":null,"ready":false,"wins":0,"moved_at":null,"stand_in":false},{"name":null,"token":null,"bot":"easy","ready":true,"wins":0,"moved_at":null,"stand_in":false}],"help":"facts","clock":null,"host":0,"version":1,"number":511268,"closed":false,"order":[],"game":null,"turn_began":1798613345.9326344,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":0,"rematch_id":"5wn5u8eg2kr9ng","rematch_by":null,"offer":null,"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":81425375325906,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',NULL,1.79861335332559347157e+09,511268,8696933957133914773,'{"servers":{"54abe439e55782c35269e563f742d2b0bfb6c51880aa48cf385951154797bae4":[1],"7f5c009905778f65a9a1f09e21d8d15b2edd8141f1ac710554f93d05f96509f8":[1]},"left_at":{}}',1,NULL);
INSERT INTO "tables" VALUES('ee99q6cjx2je7p',2,'closed','{"id":"ee99q6cjx2je7p","rules":"first-wins","players":[{"name":"Sara","token":"74218d9d2acfdcb4b1f6dbe160a52f3ff0dca08155763a5c9ed296d6c863d493","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false},{"name":null,"token":null,"bot":null,"ready":false,"wins":0,"moved_at":null,"stand_in":false}],"help":"facts","clock":null,"host":0,"version":1,"number":775425,"closed":true,"order":[],"game":null,"turn_began":1798613347.0900838,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":0,"rematch_id":"rc3g6jey9nemat","rematch_by":null,"offer":null,"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":274348888298519,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',NULL,1.79861335345821881292e+09,NULL,3778171351152598661,'{"servers":{"74218d9d2acfdcb4b1f6dbe160a52f3ff0dca08155763a5c9ed296d6c863d493":[1]},"left_at":{}}',1,NULL);
INSERT INTO "tables" VALUES('td8h8urtzgyr86',8,'playing','{"id":"td8h8urtzgyr86","rules":"first-wins","players":[{"name":"Sara","token":"432f453b2648803041ee9b3c626893f846d0eab68727ca844bd26491d168dc55","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false},{"name":"Ali","token":"2066c66d16875551a49f4c5b3d192ac43847366c0f7907e1b7e59cd5539205e8","bot":null,"ready":true,"wins":0,"moved_at":1798613347.7237923,"stand_in":false},{"name":"Nima","token":"c277768180d5dc2b3bcb923abfd42f54a87df982f0040748ac68abc171063e08","bot":null,"ready":true,"wins":0,"moved_at":1798613347.6220016,"stand_in":false}],"help":"full","clock":86400,"host":0,"version":8,"number":483019,"closed":false,"order":[2,1,0],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["1b 1w 3b 4w 7b","2w 3w 4b 5g 8b","0w 2b 6b 8w 9w"],"center":"0b 5g 6w 7w 9b","deck":["count-black","where-5","where-0","sum-right","where-3-4","same-color","range","sum-middle","count-even","count-white","sum-white","where-6-7","where-8-9","sum-all","where-1-2","count-pairs","c-above-4","sum-left","sum-black","count-odd","consecutive"],"moves":[{"seat":0,"ask":"count-black"},{"seat":1,"declare":"2w 3w 4b 5g 8b"}]},"turn_began":1798613347.7239113,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":[8,0,"hmm"],"earlier_games":0,"rematch_id":"9m2nk4rnj6ts3j","rematch_by":null,"offer":null,"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":251582902981348,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',1.79869974772391128543e+09,1.79861334783050489426e+09,NULL,4503666723358464838,'{"servers":{"432f453b2648803041ee9b3c626893f846d0eab68727ca844bd26491d168dc55":[1],"2066c66d16875551a49f4c5b3d192ac43847366c0f7907e1b7e59cd5539205e8":[1],"c277768180d5dc2b3bcb923abfd42f54a87df982f0040748ac68abc171063e08":[1]},"left_at":{}}',1,0);
INSERT INTO "tables" VALUES('4k3x359ek5bx4n',6,'over','{"id":"4k3x359ek5bx4n","rules":"equal-turns","players":[{"name":"Sara","token":"e53b045e624b086d1e74d5eb4ccc21e1fdc33f6509bd217525a5b57bd18cdf15","bot":null,"ready":true,"wins":0,"moved_at":1798613348.1334438,"stand_in":false},{"name":"Ali","token":"a1df8fe5cde892a62ccd21324c783ef233e68c58055095bea96b2c0634fa8fbc","bot":null,"ready":true,"wins":0,"moved_at":1798613348.0838234,"stand_in":false}],"help":"paper","clock":null,"host":0,"version":6,"number":120127,"closed":false,"order":[1,0],"game":{"format":"ramz-game","version":1,"rules":"equal-turns","hands":["0b 0w 4w 5g 9b","1b 2b 7b 8w 9w"],"deck":["where-5","where-8-9","sum-right","same-color","count-black","count-odd","range","sum-all","count-pairs","consecutive","sum-black","sum-middle","count-even","where-3-4","where-6-7","where-1-2","sum-white","where-0","sum-left","count-white","c-above-4"],"moves":[{"seat":0,"declare":"1b 2b 7b 8w 9w"},{"seat":1,"pass":true}]},"turn_began":1798613348.1335416,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":0,"rematch_id":"py2qujjmgn4kgq","rematch_by":0,"offer":["py2qujjmgn4kgq","offered",0,[0],[]],"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":72673684786414,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',NULL,1.79861334855770945546e+09,NULL,6979256407685105877,'{"servers":{"e53b045e624b086d1e74d5eb4ccc21e1fdc33f6509bd217525a5b57bd18cdf15":[1],"a1df8fe5cde892a62ccd21324c783ef233e68c58055095bea96b2c0634fa8fbc":[1]},"left_at":{}}',1,NULL);
INSERT INTO "tables" VALUES('wyspe8acuznfaq',3,'over','{"id":"wyspe8acuznfaq","rules":"first-wins","players":[{"name":"Sara","token":"1b7ba343cb61acf7d199622cb391487759d6bef5677cbf36e217608f4b60297d","bot":null,"ready":true,"wins":0,"moved_at":1798613348.3301737,"stand_in":false},{"name":null,"token":null,"bot":"medium","ready":true,"wins":0,"moved_at":null,"stand_in":false}],"help":"facts","clock":null,"host":0,"version":3,"number":189117,"closed":false,"order":[1,0],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["1b 1w 4b 4w 9b","3b 5g 6w 8b 8w"],"deck":["where-6-7","range","count-even","sum-all","where-8-9","consecutive","sum-left","count-white","sum-middle","c-above-4","count-black","count-pairs","count-odd","sum-black","where-5","sum-right","where-3-4","sum-white","same-color","where-0","where-1-2"],"moves":[{"seat":0,"ask":"sum-all"},{"seat":1,"resign":true}]},"turn_began":1798613348.3303218,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":0,"rematch_id":"jrzuzejwnm5jfn","rematch_by":null,"offer":null,"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":64740145328362,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',NULL,1.79861334833032178882e+09,NULL,921105180621719575,'{"servers":{"1b7ba343cb61acf7d199622cb391487759d6bef5677cbf36e217608f4b60297d":[1]},"left_at":{}}',1,NULL);
INSERT INTO "tables" VALUES('wp5s8uvjz3zhdt',2,'playing','{"id":"wp5s8uvjz3zhdt","rules":"first-wins","players":[{"name":"Sara","token":"3aac69d7df023707ac630c6b8c1f62eb0793bbd6d2a14916b0766d7a3c0fd9d2","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false},{"name":null,"token":null,"bot":"hard","ready":true,"wins":0,"moved_at":null,"stand_in":false}],"help":"facts","clock":null,"host":0,"version":1,"number":193570,"closed":false,"order":[1,0],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["1b 3b 4w 5g 6w","2b 3w 4b 9b 9w"],"deck":["sum-black","where-8-9","same-color","count-odd","count-pairs","consecutive","sum-left","where-0","sum-middle","sum-all","range","count-even","sum-right","sum-white","c-above-4","where-5","where-6-7","count-black","where-3-4","count-white","where-1-2"],"moves":[{"seat":0,"ask":"sum-black"}]},"turn_began":1798613348.279237,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":0,"rematch_id":"fwd5vbxwn3tkh7","rematch_by":null,"offer":null,"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":62314242049497,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',NULL,1.79861334836610555648e+09,NULL,1747316930046999634,'{"servers":{"3aac69d7df023707ac630c6b8c1f62eb0793bbd6d2a14916b0766d7a3c0fd9d2":[1]},"left_at":{}}',1,0);
INSERT INTO "tables" VALUES('q6zec5n2p7cpb6',1,'playing','{"id":"q6zec5n2p7cpb6","rules":"first-wins","players":[{"name":"Sara","token":"234c47896a7c9c0aeaf909f066c858db3e3f4fa5073d3e7886eedb9e1fd8d271","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false},{"name":"Ali","token":"234c47896a7c9c0aeaf909f066c858db3e3f4fa5073d3e7886eedb9e1fd8d271","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false}],"help":"facts","clock":null,"host":0,"version":0,"number":697598,"closed":false,"order":[1,0],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["1b 2b 5g 7w 8b","1w 4b 7b 8w 9w"],"deck":["count-white","sum-white","sum-all","where-3-4","where-1-2","count-odd","where-8-9","same-color","count-pairs","count-even","sum-middle","range","sum-black","where-5","where-6-7","count-black","c-above-4","sum-right","consecutive","where-0","sum-left"],"moves":[]},"turn_began":1798613348.3834438,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":0,"rematch_id":"3p9u9na9q9pfu9","rematch_by":null,"offer":null,"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":126389808180213,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',NULL,1.79861335615007567403e+09,NULL,5315342998970161217,'{"servers":{"234c47896a7c9c0aeaf909f066c858db3e3f4fa5073d3e7886eedb9e1fd8d271":[1]},"left_at":{}}',1,1);
INSERT INTO "tables" VALUES('py2qujjmgn4kgq',1,'waiting','{"id":"py2qujjmgn4kgq","rules":"equal-turns","players":[{"name":"Sara","token":"e53b045e624b086d1e74d5eb4ccc21e1fdc33f6509bd217525a5b57bd18cdf15","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false},{"name":"Ali","token":"a1df8fe5cde892a62ccd21324c783ef233e68c58055095bea96b2c0634fa8fbc","bot":null,"ready":false,"wins":1,"moved_at":null,"stand_in":false}],"help":"paper","clock":null,"host":0,"version":0,"number":125196,"closed":false,"order":[0,1],"game":null,"turn_began":1798613348.5490773,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":1,"rematch_id":"5yduvjvjkaqkbp","rematch_by":null,"offer":null,"previous":"4k3x359ek5bx4n","after_rated":false,"declined_by":null,"departures":[],"bot_seed":245147264390513,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',NULL,1.79861335488596224777e+09,125196,7032641011349357243,'{"servers":{"e53b045e624b086d1e74d5eb4ccc21e1fdc33f6509bd217525a5b57bd18cdf15":[1]},"left_at":{}}',1,NULL);
INSERT INTO "tables" VALUES('dcc3sp52ktrwuq',6,'over','{"id":"dcc3sp52ktrwuq","rules":"first-wins","players":[{"name":"Ali","token":"d447429ab4da6d2127a5b2f9905226ebf29c7876e27e8cf16cb32cfe0869a41f","bot":null,"ready":true,"wins":0,"moved_at":1798613349.359992,"stand_in":false},{"name":"Vanishing","token":"5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531","bot":null,"ready":true,"wins":0,"moved_at":1798613349.3275416,"stand_in":false}],"help":"facts","clock":180,"host":0,"version":6,"number":null,"closed":false,"order":[0,1],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["1w 2b 3b 5g 8b","0w 4b 4w 7w 8w"],"deck":["c-above-4","where-1-2","sum-left","count-odd","count-even","where-5","count-pairs","where-0","range","same-color","sum-white","where-6-7","where-8-9","consecutive","sum-black","sum-right","count-black","sum-all","where-3-4","sum-middle","count-white"],"moves":[{"seat":0,"ask":"c-above-4"},{"seat":1,"ask":"count-pairs"},{"seat":0,"resign":true}]},"turn_began":1798613349.3600793,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":0,"rematch_id":"2csnpfh3pcvxq8","rematch_by":1,"offer":["2csnpfh3pcvxq8","offered",1,[1],[]],"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":195176674506043,"learners":[],"rated":true,"missed_by":null,"public":false,"event":null}',NULL,1.7986133494143874645e+09,NULL,2970707344243952992,'{"servers":{"d447429ab4da6d2127a5b2f9905226ebf29c7876e27e8cf16cb32cfe0869a41f":[1],"5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531":[1]},"left_at":{}}',1,NULL);
INSERT INTO "tables" VALUES('2csnpfh3pcvxq8',0,'waiting','{"id":"2csnpfh3pcvxq8","rules":"first-wins","players":[{"name":"Ali","token":"d447429ab4da6d2127a5b2f9905226ebf29c7876e27e8cf16cb32cfe0869a41f","bot":null,"ready":false,"wins":0,"moved_at":null,"stand_in":false},{"name":"Vanishing","token":"5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531","bot":null,"ready":true,"wins":1,"moved_at":null,"stand_in":false}],"help":"facts","clock":180,"host":1,"version":0,"number":876738,"closed":false,"order":[1,0],"game":null,"turn_began":1798613349.405634,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":1,"rematch_id":"z8jchrn8ey2hsg","rematch_by":null,"offer":null,"previous":"dcc3sp52ktrwuq","after_rated":true,"declined_by":null,"departures":[],"bot_seed":3729947726951,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',NULL,1.79861334940563392641e+09,876738,7927878146189762138,'{"servers":{},"left_at":{}}',1,NULL);
INSERT INTO "tables" VALUES('ev643cjds3rsxp',0,'over','{"id":"ev643cjds3rsxp","rules":"first-wins","players":[{"name":"Sara","token":"5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false},{"name":null,"token":null,"bot":"easy","ready":true,"wins":0,"moved_at":null,"stand_in":false}],"help":"facts","clock":null,"host":0,"version":0,"number":null,"closed":false,"order":[1,0],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["0b 1w 3w 5g 9b","4b 6w 7b 7w 8b"],"deck":["count-white","same-color","range","sum-middle","count-odd","where-0","consecutive","sum-left","count-even","count-black","where-1-2","where-3-4","where-6-7","c-above-4","where-8-9","sum-black","count-pairs","where-5","sum-white","sum-right","sum-all"],"moves":[{"seat":0,"ask":"count-white"},{"seat":1,"declare":"0b 1w 3w 5g 9b"}]},"turn_began":1798613350.8885722,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":0,"rematch_id":"29qkv66ux8mcy8","rematch_by":null,"offer":null,"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":159630970231469,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',NULL,1.79861335088857221607e+09,NULL,784309809960981025,'{"servers":{},"left_at":{}}',1,NULL);
INSERT INTO "tables" VALUES('jbqutrzz4t7yc9',0,'playing','{"id":"jbqutrzz4t7yc9","rules":"first-wins","players":[{"name":"Vanishing","token":"5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false},{"name":"Ali","token":"d447429ab4da6d2127a5b2f9905226ebf29c7876e27e8cf16cb32cfe0869a41f","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false}],"help":"facts","clock":null,"host":0,"version":0,"number":null,"closed":false,"order":[0,1],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["1w 2w 3w 4b 5g","0b 2b 6w 8b 8w"],"deck":["count-odd","where-8-9","where-0","count-black","range","count-even","sum-all","where-6-7","where-5","sum-white","sum-right","sum-left","c-above-4","sum-middle","count-pairs","consecutive","where-3-4","sum-black","same-color","count-white","where-1-2"],"moves":[]},"turn_began":1798613351.2691,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":0,"rematch_id":"kwffg7e3gmkgr7","rematch_by":null,"offer":null,"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":263047496253069,"learners":[],"rated":false,"missed_by":null,"public":false,"event":"pv2dxjetfkmdry"}',NULL,1798613351.2691,NULL,7686795199320797661,'{"servers":{},"left_at":{}}',1,0);
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	device TEXT, 
	spent_at DOUBLE, 
	salt TEXT, 
	cookie TEXT, 
	change BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "tokens" VALUES('5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531','5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531',NULL,NULL,NULL,0);
INSERT INTO "tokens" VALUES('3d7cd8726360626c622815ed86ef3a43dbc48ef2ea9b62e02af212ec58958f43','3d7cd8726360626c622815ed86ef3a43dbc48ef2ea9b62e02af212ec58958f43',NULL,'1f4c9bb031eae0cd07464e49b3fe715c','c12a17d854aeb335a83abfa3c967ccc74c9eb67e7da4a9f007140f7fe919f146',1);
CREATE TABLE totals (
	player TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	won INTEGER NOT NULL, 
	lost INTEGER NOT NULL, 
	drawn INTEGER NOT NULL, 
	all_won INTEGER NOT NULL, 
	PRIMARY KEY (player, kind)
);
INSERT INTO "totals" VALUES('a1df8fe5cde892a62ccd21324c783ef233e68c58055095bea96b2c0634fa8fbc','people',1,0,0,0);
INSERT INTO "totals" VALUES('e53b045e624b086d1e74d5eb4ccc21e1fdc33f6509bd217525a5b57bd18cdf15','people',0,1,0,0);
INSERT INTO "totals" VALUES('1b7ba343cb61acf7d199622cb391487759d6bef5677cbf36e217608f4b60297d','bird medium 0',0,1,0,0);
INSERT INTO "totals" VALUES('1b7ba343cb61acf7d199622cb391487759d6bef5677cbf36e217608f4b60297d','level medium',0,1,0,0);
INSERT INTO "totals" VALUES('5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531','people',1,0,0,0);
INSERT INTO "totals" VALUES('5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531','rated',1,0,0,0);
INSERT INTO "totals" VALUES('d447429ab4da6d2127a5b2f9905226ebf29c7876e27e8cf16cb32cfe0869a41f','people',0,1,0,0);
INSERT INTO "totals" VALUES('d447429ab4da6d2127a5b2f9905226ebf29c7876e27e8cf16cb32cfe0869a41f','rated',0,1,0,0);
INSERT INTO "totals" VALUES('5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531','bird easy 0',1,0,0,0);
INSERT INTO "totals" VALUES('5d746b531cddba3a3a7826ad003e32e93159e6fa4ef04afa1a4eb1bde7f9a531','level easy',1,0,0,0);
CREATE INDEX ix_tables_due_at ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX ix_tables_number ON tables (number) WHERE number IS NOT NULL;
CREATE INDEX ix_tables_phase ON tables (phase) WHERE phase <> 'over';
CREATE INDEX ix_seats_token ON seats (token);
CREATE INDEX ix_reviews_stored_at ON reviews (stored_at);
CREATE INDEX ix_players_merged_into ON players (merged_into);
CREATE INDEX ix_devices_player ON devices (player);
CREATE INDEX ix_tokens_change ON tokens (change);
CREATE INDEX ix_tokens_device ON tokens (device);
CREATE INDEX ix_tokens_cookie ON tokens (cookie);
CREATE INDEX ix_passes_device ON passes (device);
CREATE INDEX ix_seats_running ON seats (token, since) WHERE outcome IS NULL;
CREATE INDEX ix_seats_finished ON seats (token, since) WHERE outcome IS NOT NULL;
CREATE INDEX ix_results_history ON results (player, finished_at);
CREATE INDEX ix_results_curve ON results (player, finished_at) WHERE rating IS NOT NULL;
CREATE INDEX ix_ratings_ranked ON ratings (rating) WHERE listed AND games > 0;
CREATE INDEX ix_accuracies_latest ON accuracies (player, finished_at);
CREATE INDEX ix_queue_asked_at ON queue (asked_at) WHERE asked_at IS NOT NULL;
CREATE INDEX ix_events_changed_at ON events (changed_at);
CREATE INDEX ix_events_player ON events (player);
CREATE INDEX ix_event_entrants_player ON event_entrants (player);
CREATE INDEX ix_event_tables_event_id ON event_tables (event_id);
CREATE INDEX ix_push_subscriptions_player ON push_subscriptions (player);
CREATE INDEX ix_push_subscriptions_endpoint ON push_subscriptions (endpoint);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('servers',1);
COMMIT;
