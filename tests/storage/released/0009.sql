BEGIN TRANSACTION;
CREATE TABLE accuracies (
	player TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	accuracy DOUBLE, 
	PRIMARY KEY (player, table_id)
);
INSERT INTO "accuracies" VALUES('0e8c800f8e8ab65a01ab428842e12b20c75288ab3d30b016139e50515189c569','7yypbwqyrj8abu',1.79861602976335668564e+09,0.74);
INSERT INTO "accuracies" VALUES('a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823','7yypbwqyrj8abu',1.79861602976335668564e+09,0.784);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
CREATE TABLE device_games (
	player TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	PRIMARY KEY (player)
);
INSERT INTO "device_games" VALUES('a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823',1);
CREATE TABLE devices (
	id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	label TEXT NOT NULL, 
	added_at DOUBLE NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "devices" VALUES('a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823','a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823','',1.79861602959732556341e+09,1.79861602959732556341e+09);
INSERT INTO "devices" VALUES('1fbf4247b5d9e9dd05c1746fdf92b3006c177aa3fdf72a8dedbbbe2f4434cfe1','a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823','',1.79861602961767625807e+09,1.79861602965616035462e+09);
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
INSERT INTO "event_entrants" VALUES('kzzhuxg6xm2q8x',1,'Vanishing','a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823',0,NULL);
INSERT INTO "event_entrants" VALUES('kzzhuxg6xm2q8x',2,'Ali','0e8c800f8e8ab65a01ab428842e12b20c75288ab3d30b016139e50515189c569',0,NULL);
CREATE TABLE event_tables (
	table_id TEXT NOT NULL, 
	event_id TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(event_id) REFERENCES events (id) ON DELETE CASCADE
);
INSERT INTO "event_tables" VALUES('2rbkykc36umtmu','kzzhuxg6xm2q8x');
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
INSERT INTO "events" VALUES('8522kwzf8quukg','a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823','Mine','{"plan":{},"rounds":[]}',0,7398131625576411264,1.79861603035262513161e+09,1.79861603033718061442e+09);
INSERT INTO "events" VALUES('kzzhuxg6xm2q8x','0e8c800f8e8ab65a01ab428842e12b20c75288ab3d30b016139e50515189c569','Theirs','{"plan":{},"rounds":[{"matches":[{"games":[{"order":[1,2],"table":"2rbkykc36umtmu"},{"order":[2,1]}]}]}]}',0,5638451360126650231,1.79861603039591908459e+09,1.7986160304803113937e+09);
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
INSERT INTO "notes" VALUES('xu6bedkkcc86j4',0,1099511627776,'{"rows":{"target":[{"numbers":[1,2],"colors":["b"],"tile":null},{"numbers":[1,2],"colors":["b"],"tile":"5g"}]},"crossed":[3,7]}');
INSERT INTO "notes" VALUES('cvzr4thcveyhuk',1,1,'{"rows":{"target":[{"numbers":[1,2],"colors":["b"],"tile":null},{"numbers":[1,2],"colors":["b"],"tile":"5g"}]},"crossed":[5]}');
INSERT INTO "notes" VALUES('7yypbwqyrj8abu',1,1,'{"rows":{"target":[{"numbers":[1,2],"colors":["b"],"tile":null},{"numbers":[1,2],"colors":["b"],"tile":"5g"}]},"crossed":[4]}');
CREATE TABLE passes (
	digest TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	device TEXT NOT NULL, 
	made_at DOUBLE NOT NULL, 
	expires_at DOUBLE, 
	used_by TEXT, 
	PRIMARY KEY (digest)
);
INSERT INTO "passes" VALUES('8c93d42a2a852d4e3d450f0e8a910256582c28ceaff2150288ba8f3d3034664f','link','a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823',1.79861602959900569913e+09,1.79861662884963941573e+09,'1fbf4247b5d9e9dd05c1746fdf92b3006c177aa3fdf72a8dedbbbe2f4434cfe1');
INSERT INTO "passes" VALUES('4c556fd7e514caa10c5f91740f231d473ea618386660528328a641391c5640df','recovery','1fbf4247b5d9e9dd05c1746fdf92b3006c177aa3fdf72a8dedbbbe2f4434cfe1',1.79861602967120122907e+09,NULL,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	merged_into TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823',1.79861602959732556341e+09,NULL);
INSERT INTO "players" VALUES('1fbf4247b5d9e9dd05c1746fdf92b3006c177aa3fdf72a8dedbbbe2f4434cfe1',1.79861602961767625807e+09,'a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823');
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
	stored_at DOUBLE NOT NULL, kept_from DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (device)
);
INSERT INTO "push_subscriptions" VALUES('1fbf4247b5d9e9dd05c1746fdf92b3006c177aa3fdf72a8dedbbbe2f4434cfe1','a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823','http://127.0.0.1:35237/secret-0','BIV4vYRebdtcS-dmVqMZ6iHd5yNbXpilP-_4WXfZ2J5Ia6flqnYWVKBtRvp6AlQOE1Ttt4FwruQJPfWi1xYHczE','cx4AyXNznvLpic_OaUxG7g','fa','https://127.0.0.1',NULL,1.79861603189876914027e+09,1.79861603088878250124e+09);
CREATE TABLE puzzle_days (
	player TEXT NOT NULL, 
	day TEXT NOT NULL, 
	PRIMARY KEY (player, day)
);
INSERT INTO "puzzle_days" VALUES('a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823','2025-03-21');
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
INSERT INTO "queue" VALUES('a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823','Vanishing',1.79861602965573668484e+09,NULL,'7yypbwqyrj8abu',0,0,0.0);
INSERT INTO "queue" VALUES('0e8c800f8e8ab65a01ab428842e12b20c75288ab3d30b016139e50515189c569','Ali',1.79861602967007422446e+09,NULL,'7yypbwqyrj8abu',1,0,0.0);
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
	listed BOOLEAN NOT NULL, rests_from DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (player)
);
INSERT INTO "ratings" VALUES('a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823',1.5734363652025144802e+03,1.90555322476267036783e+02,1.79861602976255607606e+09,1,-1,0,'Vanishing','vanishing',1,1.79861602974108219146e+09);
INSERT INTO "ratings" VALUES('0e8c800f8e8ab65a01ab428842e12b20c75288ab3d30b016139e50515189c569',1.42656363479748551979e+03,1.90555322476267036783e+02,1.79861602976255607606e+09,1,1,1,NULL,NULL,0,1.79861602974108219146e+09);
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
INSERT INTO "results" VALUES('3cr27n8nkdm5wa','8d3b07c6513f53877f546c78e458660837649b0f70673c755346c5f76123ad51',1.79861602943608498575e+09,'won','Sara',0,2,'0','',NULL,0,NULL,NULL);
INSERT INTO "results" VALUES('3cr27n8nkdm5wa','138626c5dd53d4bd8f011453086d8a05ff6a4f875a7c289d8d47afa34083262c',1.79861602943608498575e+09,'lost','Ali',1,2,'0','',NULL,0,NULL,NULL);
INSERT INTO "results" VALUES('paxtuyes47egjx','8d3259ef70c74dd718878325cb90626278e23caa17c7f50193f6072554ef21bd',1798616029.49625,'lost','Sara',1,2,'0','medium','medium',0,NULL,NULL);
INSERT INTO "results" VALUES('7yypbwqyrj8abu','0e8c800f8e8ab65a01ab428842e12b20c75288ab3d30b016139e50515189c569',1.79861602976255607606e+09,'lost','Ali',0,2,'1','',NULL,0,1.42656363479748551979e+03,-7.34363652025144801865e+01);
INSERT INTO "results" VALUES('7yypbwqyrj8abu','a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823',1.79861602976255607606e+09,'won','Vanishing',1,2,'1','',NULL,0,1.5734363652025144802e+03,7.34363652025144801865e+01);
INSERT INTO "results" VALUES('ev643cjds3rsxp','a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823',1000.0,'won','Sara',1,2,'1','easy','easy',1,NULL,NULL);
CREATE TABLE reviews (
	id TEXT NOT NULL, 
	record TEXT NOT NULL, 
	result TEXT, 
	stored_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "reviews" VALUES('00000000000000000000000000000000','{"format":"ramz-game","version":1,"rules":"equal-turns","hands":["1b 3b 4w 5g 6b","1w 2b 5g 6w 9b"],"deck":["c-above-4","count-pairs","sum-all","same-color","sum-right","count-white","range","count-even","sum-left","count-odd","where-1-2","sum-black","consecutive","where-6-7","sum-white","where-8-9","where-0","where-5","where-3-4","count-black","sum-middle"],"moves":[{"seat":0,"declare":"1w 2b 5g 6w 9b"},{"seat":1,"pass":true}]}',NULL,1.79861602956842875477e+09);
INSERT INTO "reviews" VALUES('365e4a4dc7c826762b028277','{"format": "ramz-game", "version": 1, "rules": "first-wins", "hands": ["0w 4w 5g 7b 8w", "0b 3b 6b 8b 9w"], "deck": ["count-odd", "count-even", "where-6-7", "count-black", "sum-left", "consecutive", "count-white", "sum-white", "where-1-2", "sum-black", "where-3-4", "sum-middle", "range", "where-8-9", "sum-all", "c-above-4", "where-0", "count-pairs", "where-5", "same-color", "sum-right"], "moves": [{"seat": 0, "ask": "count-odd"}, {"seat": 1, "ask": "count-white"}, {"seat": 0, "resign": true}]}','{"edition": 3, "steps": [{"seat": 0, "turn": 1, "codes_before": 3003, "codes_after": 980, "made_by": null, "unsearched": false, "verdict": "inaccuracy", "comment": {"en": "On average this card leaves about 888 of the 3003 codes. Asking for the rising neighbors tells more: it leaves about 226. The chance to win fell from about 64% to 55%.", "fa": "این کارت به طور میانگین رمزهای ممکن را از 3003 به حدود 888 می‌رساند. پرسیدن «عددهای متوالی» بیشتر کمک می‌کرد: حدود 226 تا می‌ماند. شانس برد از حدود 64٪ به 55٪ رسید."}, "loss": 0.065, "best": {"ask": "consecutive"}, "bits": 1.96, "best_bits": 3.842, "exact": true, "chance": null, "win_chance": 0.552, "best_win_chance": 0.636, "win_chance_lost": 0.065, "clues": []}, {"seat": 1, "turn": 1, "codes_before": 2288, "codes_after": 896, "made_by": null, "unsearched": false, "verdict": "inaccuracy", "comment": {"en": "On average this card leaves about 668 of the 2288 codes. Asking for the rising neighbors tells more: it leaves about 162. The chance to win fell from about 44% to 37%.", "fa": "این کارت به طور میانگین رمزهای ممکن را از 2288 به حدود 668 می‌رساند. پرسیدن «عددهای متوالی» بیشتر کمک می‌کرد: حدود 162 تا می‌ماند. شانس برد از حدود 44٪ به 37٪ رسید."}, "loss": 0.054, "best": {"ask": "consecutive"}, "bits": 1.96, "best_bits": 3.908, "exact": true, "chance": null, "win_chance": 0.369, "best_win_chance": 0.436, "win_chance_lost": 0.054, "clues": []}, {"seat": 0, "turn": 2, "codes_before": 980, "codes_after": 980, "made_by": null, "unsearched": false, "verdict": "none", "comment": {"en": "Resigned with 980 codes left.", "fa": "هنگام تسلیم، 980 رمز ممکن مانده بود."}, "loss": 0, "best": null, "bits": null, "best_bits": null, "exact": true, "chance": null, "win_chance": null, "best_win_chance": null, "win_chance_lost": 0, "clues": []}, {"codes": [3003, 980, 980, 980], "known": null}, {"codes": [2288, 2288, 896, 896], "known": null}, {"view": {"seat": null, "hand": null, "players": 2, "rules": "first-wins", "turn": 0, "over": false, "winners": [], "out": [], "last_turn": false, "ending": null, "face_up": ["count-odd", "count-even", "where-6-7", "count-black", "sum-left", "consecutive"], "shown": ["count-odd", "count-even", "where-6-7", "count-black", "sum-left", "consecutive"], "cards_left": 21, "moves": [], "center": null, "hands": null}, "helps": [{"rows": {"target": [["0b", "1b", "1w", "2b", "2w", "3b", "3w", "4b", "5g", "6b", "6w"], ["1b", "1w", "2b", "2w", "3b", "3w", "4b", "5g", "6b", "6w", "7w"], ["1w", "2b", "2w", "3b", "3w", "4b", "5g", "6b", "6w", "7w", "8b"], ["2b", "2w", "3b", "3w", "4b", "5g", "6b", "6w", "7w", "8b", "9b"], ["2w", "3b", "3w", "4b", "5g", "6b", "6w", "7w", "8b", "9b", "9w"]]}, "crossed": ["0w", "4w", "5g", "7b", "8w"], "codes": 3003}, {"rows": {"target": [["0w", "1b", "1w", "2b", "2w", "3w", "4b", "4w", "5g", "6w"], ["1b", "1w", "2b", "2w", "3w", "4b", "4w", "5g", "6w", "7b"], ["1w", "2b", "2w", "3w", "4b", "4w", "5g", "6w", "7b", "7w"], ["2b", "2w", "3w", "4b", "4w", "5g", "6w", "7b", "7w", "8w"], ["2w", "3w", "4b", "4w", "5g", "6w", "7b", "7w", "8w", "9b"]]}, "crossed": ["0b", "3b", "6b", "8b", "9w"], "codes": 2288}], "options": {"playing": true, "ask": true, "declare": true, "may_pass": false, "resign": true, "one_try": false, "responders": [1]}}, {"view": {"seat": null, "hand": null, "players": 2, "rules": "first-wins", "turn": 1, "over": false, "winners": [], "out": [], "last_turn": false, "ending": null, "face_up": ["count-white", "count-even", "where-6-7", "count-black", "sum-left", "consecutive"], "shown": ["count-odd", "count-even", "where-6-7", "count-black", "sum-left", "consecutive", "count-white"], "cards_left": 20, "moves": [], "center": null, "hands": null}, "helps": [{"rows": {"target": [["0b", "1b", "1w", "2b", "2w", "3b", "3w", "4b", "5g", "6b"], ["1b", "1w", "2b", "2w", "3b", "3w", "4b", "5g", "6b", "6w"], ["1w", "2b", "2w", "3b", "3w", "4b", "5g", "6b", "6w", "7w", "8b"], ["2b", "2w", "3b", "3w", "4b", "5g", "6b", "6w", "7w", "8b", "9b"], ["2w", "3b", "3w", "4b", "5g", "6b", "6w", "7w", "8b", "9b", "9w"]]}, "crossed": ["0w", "4w", "5g", "7b", "8w"], "codes": 980}, {"rows": {"target": [["0w", "1b", "1w", "2b", "2w", "3w", "4b", "4w", "5g", "6w"], ["1b", "1w", "2b", "2w", "3w", "4b", "4w", "5g", "6w", "7b"], ["1w", "2b", "2w", "3w", "4b", "4w", "5g", "6w", "7b", "7w"], ["2b", "2w", "3w", "4b", "4w", "5g", "6w", "7b", "7w", "8w"], ["2w", "3w", "4b", "4w", "5g", "6w", "7b", "7w", "8w", "9b"]]}, "crossed": ["0b", "3b", "6b", "8b", "9w"], "codes": 2288}], "options": {"playing": true, "ask": true, "declare": true, "may_pass": false, "resign": true, "one_try": false, "responders": [0]}}, {"view": {"seat": null, "hand": null, "players": 2, "rules": "first-wins", "turn": 0, "over": false, "winners": [], "out": [], "last_turn": false, "ending": null, "face_up": ["sum-white", "count-even", "where-6-7", "count-black", "sum-left", "consecutive"], "shown": ["count-odd", "count-even", "where-6-7", "count-black", "sum-left", "consecutive", "count-white", "sum-white"], "cards_left": 19, "moves": [], "center": null, "hands": null}, "helps": [{"rows": {"target": [["0b", "1b", "1w", "2b", "2w", "3b", "3w", "4b", "5g", "6b"], ["1b", "1w", "2b", "2w", "3b", "3w", "4b", "5g", "6b", "6w"], ["1w", "2b", "2w", "3b", "3w", "4b", "5g", "6b", "6w", "7w", "8b"], ["2b", "2w", "3b", "3w", "4b", "5g", "6b", "6w", "7w", "8b", "9b"], ["2w", "3b", "3w", "4b", "5g", "6b", "6w", "7w", "8b", "9b", "9w"]]}, "crossed": ["0w", "4w", "5g", "7b", "8w"], "codes": 980}, {"rows": {"target": [["0w", "1b", "1w", "2b", "2w", "3w", "4b", "4w", "5g", "6w"], ["1b", "1w", "2b", "2w", "3w", "4b", "4w", "5g", "6w", "7b"], ["1w", "2b", "2w", "3w", "4b", "4w", "5g", "6w", "7b", "7w"], ["2b", "2w", "3w", "4b", "4w", "5g", "6w", "7b", "7w", "8w"], ["2w", "3w", "4b", "4w", "5g", "6w", "7b", "7w", "8w", "9b"]]}, "crossed": ["0b", "3b", "6b", "8b", "9w"], "codes": 896}], "options": {"playing": true, "ask": true, "declare": true, "may_pass": false, "resign": true, "one_try": false, "responders": [1]}}, {"view": {"seat": null, "hand": null, "players": 2, "rules": "first-wins", "turn": null, "over": true, "winners": [1], "out": [0], "last_turn": false, "ending": "resigned", "face_up": ["sum-white", "count-even", "where-6-7", "count-black", "sum-left", "consecutive"], "shown": ["count-odd", "count-even", "where-6-7", "count-black", "sum-left", "consecutive", "count-white", "sum-white"], "cards_left": 19, "moves": [], "center": null, "hands": ["0w 4w 5g 7b 8w", "0b 3b 6b 8b 9w"]}, "helps": [{"rows": {"target": [["0b", "1b", "1w", "2b", "2w", "3b", "3w", "4b", "5g", "6b"], ["1b", "1w", "2b", "2w", "3b", "3w", "4b", "5g", "6b", "6w"], ["1w", "2b", "2w", "3b", "3w", "4b", "5g", "6b", "6w", "7w", "8b"], ["2b", "2w", "3b", "3w", "4b", "5g", "6b", "6w", "7w", "8b", "9b"], ["2w", "3b", "3w", "4b", "5g", "6b", "6w", "7w", "8b", "9b", "9w"]]}, "crossed": ["0w", "4w", "5g", "7b", "8w"], "codes": 980}, {"rows": {"target": [["0w", "1b", "1w", "2b", "2w", "3w", "4b", "4w", "5g", "6w"], ["1b", "1w", "2b", "2w", "3w", "4b", "4w", "5g", "6w", "7b"], ["1w", "2b", "2w", "3w", "4b", "4w", "5g", "6w", "7b", "7w"], ["2b", "2w", "3w", "4b", "4w", "5g", "6w", "7b", "7w", "8w"], ["2w", "3w", "4b", "4w", "5g", "6w", "7b", "7w", "8w", "9b"]]}, "crossed": ["0b", "3b", "6b", "8b", "9w"], "codes": 896}], "options": null}], "total": 9}',1.79861603008262848852e+09);
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	token TEXT NOT NULL, 
	against TEXT, 
	outcome TEXT, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, token), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('g8fawsprb3zf9y','6d2c7266d7890bb829e9042318153d0284ceb3ba71058cf169b27c8cf62b7b28',NULL,NULL,1.79861602888178539281e+09);
INSERT INTO "seats" VALUES('g8fawsprb3zf9y','213fdd758fa850dcb32328112780a9cb6c6f887e7bc905651a69383ce3ea582b',NULL,NULL,1.79861602888178539281e+09);
INSERT INTO "seats" VALUES('xu6bedkkcc86j4','ae294657cc3bf6d4d678db376310a659d023e7cfcd779351607e59ae60265726',NULL,NULL,1.79861602924817061419e+09);
INSERT INTO "seats" VALUES('xu6bedkkcc86j4','d6fefaa1a943ab0a2070dec3df036215d41450a34fd469f7e9a4f30865567126',NULL,NULL,1.79861602924817061419e+09);
INSERT INTO "seats" VALUES('xu6bedkkcc86j4','ea4b14cde795ae2ed0fc56cce1d9429c6c8b8e5fe0fb11e493d2f439da4352d9',NULL,NULL,1.79861602924817061419e+09);
INSERT INTO "seats" VALUES('3cr27n8nkdm5wa','8d3b07c6513f53877f546c78e458660837649b0f70673c755346c5f76123ad51',NULL,'won',1.79861602943756318092e+09);
INSERT INTO "seats" VALUES('3cr27n8nkdm5wa','138626c5dd53d4bd8f011453086d8a05ff6a4f875a7c289d8d47afa34083262c',NULL,'lost',1.79861602943756318092e+09);
INSERT INTO "seats" VALUES('cqesj5jgaumq8j','5bb28938aba5dcd0eaee3e42410a04dd67de18b964c585aa8cb1f0444d86a4ef','hard',NULL,1.79861602946994471544e+09);
INSERT INTO "seats" VALUES('paxtuyes47egjx','8d3259ef70c74dd718878325cb90626278e23caa17c7f50193f6072554ef21bd','medium','lost',1.79861602949676847463e+09);
INSERT INTO "seats" VALUES('cvzr4thcveyhuk','2209ee44a21b9754a1e9b9493a8e6fdf662c52d0a36636da76ec669d98520973',NULL,NULL,1.79861602952329921725e+09);
INSERT INTO "seats" VALUES('jusavwuscea7a8','8d3b07c6513f53877f546c78e458660837649b0f70673c755346c5f76123ad51',NULL,NULL,1.79861602958326578143e+09);
INSERT INTO "seats" VALUES('jusavwuscea7a8','138626c5dd53d4bd8f011453086d8a05ff6a4f875a7c289d8d47afa34083262c',NULL,NULL,1.79861602958326578143e+09);
INSERT INTO "seats" VALUES('7yypbwqyrj8abu','0e8c800f8e8ab65a01ab428842e12b20c75288ab3d30b016139e50515189c569',NULL,'lost',1.79861602976335668564e+09);
INSERT INTO "seats" VALUES('7yypbwqyrj8abu','a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823',NULL,'won',1.79861602976335668564e+09);
INSERT INTO "seats" VALUES('juyknfy5fjcarf','0e8c800f8e8ab65a01ab428842e12b20c75288ab3d30b016139e50515189c569',NULL,NULL,1.79861602977341508867e+09);
INSERT INTO "seats" VALUES('juyknfy5fjcarf','a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823',NULL,NULL,1.79861602977341508867e+09);
INSERT INTO "seats" VALUES('ev643cjds3rsxp','a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823','easy','won',1000.0);
INSERT INTO "seats" VALUES('2rbkykc36umtmu','a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823',NULL,NULL,1.79861603052900171284e+09);
INSERT INTO "seats" VALUES('2rbkykc36umtmu','0e8c800f8e8ab65a01ab428842e12b20c75288ab3d30b016139e50515189c569',NULL,NULL,1.79861603052900171284e+09);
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
INSERT INTO "service" VALUES(1,1.79861603293875741953e+09,1.0012149810791015625e-02);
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
INSERT INTO "tables" VALUES('g8fawsprb3zf9y',3,'waiting','{"id":"g8fawsprb3zf9y","rules":"first-wins","players":[{"name":"سارا 🌱","token":"6d2c7266d7890bb829e9042318153d0284ceb3ba71058cf169b27c8cf62b7b28","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false},{"name":"علی‌رضا","token":"213fdd758fa850dcb32328112780a9cb6c6f887e7bc905651a69383ce3ea582b","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false},{"name":null,"token":null,"bot":null,"ready":false,"wins":0,"moved_at":null,"stand_in":false},{"name":null,"token":null,"bot":"easy","ready":true,"wins":0,"moved_at":null,"stand_in":false}],"help":"facts","clock":null,"host":0,"version":1,"number":957340,"closed":false,"order":[],"game":null,"turn_began":1798616028.853492,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":0,"rematch_id":"ya4qxk2heg86v9","rematch_by":null,"offer":null,"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":144825387245221,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',NULL,1.79861603201817560199e+09,957340,5073791240779978818,'{"servers":{"6d2c7266d7890bb829e9042318153d0284ceb3ba71058cf169b27c8cf62b7b28":[1],"213fdd758fa850dcb32328112780a9cb6c6f887e7bc905651a69383ce3ea582b":[1]},"left_at":{}}',1,NULL);
INSERT INTO "tables" VALUES('uumaszcxqpacv5',2,'closed','{"id":"uumaszcxqpacv5","rules":"first-wins","players":[{"name":"Sara","token":"ff8e29326887fedf8653ecc3e3c7a92732c6247daaece5ffc249feaf8c02aa80","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false},{"name":null,"token":null,"bot":null,"ready":false,"wins":0,"moved_at":null,"stand_in":false}],"help":"facts","clock":null,"host":0,"version":1,"number":259272,"closed":true,"order":[],"game":null,"turn_began":1798616029.1700227,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":0,"rematch_id":"2hs68pqqqgej65","rematch_by":null,"offer":null,"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":149561752569678,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',NULL,1.7986160320817239284e+09,NULL,8570619665581407524,'{"servers":{"ff8e29326887fedf8653ecc3e3c7a92732c6247daaece5ffc249feaf8c02aa80":[1]},"left_at":{}}',1,NULL);
INSERT INTO "tables" VALUES('xu6bedkkcc86j4',8,'playing','{"id":"xu6bedkkcc86j4","rules":"first-wins","players":[{"name":"Sara","token":"ae294657cc3bf6d4d678db376310a659d023e7cfcd779351607e59ae60265726","bot":null,"ready":true,"wins":0,"moved_at":1798616029.3022358,"stand_in":false},{"name":"Ali","token":"d6fefaa1a943ab0a2070dec3df036215d41450a34fd469f7e9a4f30865567126","bot":null,"ready":true,"wins":0,"moved_at":1798616029.326057,"stand_in":false},{"name":"Nima","token":"ea4b14cde795ae2ed0fc56cce1d9429c6c8b8e5fe0fb11e493d2f439da4352d9","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false}],"help":"full","clock":86400,"host":0,"version":8,"number":693488,"closed":false,"order":[0,1,2],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["0b 1w 3b 4b 7b","4w 7w 8b 9b 9w","0w 2w 5g 6b 6w"],"center":"1b 2b 3w 5g 8w","deck":["c-above-4","consecutive","range","where-0","where-6-7","where-1-2","count-white","sum-right","count-even","count-black","same-color","where-8-9","sum-white","sum-all","count-pairs","sum-black","count-odd","where-5","sum-left","where-3-4","sum-middle"],"moves":[{"seat":0,"ask":"c-above-4"},{"seat":1,"declare":"4w 7w 8b 9b 9w"}]},"turn_began":1798616029.3261504,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":[8,2,"hmm"],"earlier_games":0,"rematch_id":"59jck7gp44gyft","rematch_by":null,"offer":null,"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":185027556803551,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',1.79870242932615041729e+09,1.7986160293515815735e+09,NULL,1247327422876102238,'{"servers":{"ae294657cc3bf6d4d678db376310a659d023e7cfcd779351607e59ae60265726":[1],"d6fefaa1a943ab0a2070dec3df036215d41450a34fd469f7e9a4f30865567126":[1],"ea4b14cde795ae2ed0fc56cce1d9429c6c8b8e5fe0fb11e493d2f439da4352d9":[1]},"left_at":{}}',1,2);
INSERT INTO "tables" VALUES('3cr27n8nkdm5wa',6,'over','{"id":"3cr27n8nkdm5wa","rules":"equal-turns","players":[{"name":"Sara","token":"8d3b07c6513f53877f546c78e458660837649b0f70673c755346c5f76123ad51","bot":null,"ready":true,"wins":0,"moved_at":1798616029.40153,"stand_in":false},{"name":"Ali","token":"138626c5dd53d4bd8f011453086d8a05ff6a4f875a7c289d8d47afa34083262c","bot":null,"ready":true,"wins":0,"moved_at":1798616029.4145844,"stand_in":false}],"help":"paper","clock":null,"host":0,"version":6,"number":491946,"closed":false,"order":[0,1],"game":{"format":"ramz-game","version":1,"rules":"equal-turns","hands":["1b 3b 4w 5g 6b","1w 2b 5g 6w 9b"],"deck":["c-above-4","count-pairs","sum-all","same-color","sum-right","count-white","range","count-even","sum-left","count-odd","where-1-2","sum-black","consecutive","where-6-7","sum-white","where-8-9","where-0","where-5","where-3-4","count-black","sum-middle"],"moves":[{"seat":0,"declare":"1w 2b 5g 6w 9b"},{"seat":1,"pass":true}]},"turn_began":1798616029.4146607,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":0,"rematch_id":"jusavwuscea7a8","rematch_by":1,"offer":["jusavwuscea7a8","offered",1,[1],[]],"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":247656355301591,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',NULL,1.79861602956415414815e+09,NULL,3503155036455231163,'{"servers":{"8d3b07c6513f53877f546c78e458660837649b0f70673c755346c5f76123ad51":[1],"138626c5dd53d4bd8f011453086d8a05ff6a4f875a7c289d8d47afa34083262c":[1]},"left_at":{}}',1,NULL);
INSERT INTO "tables" VALUES('paxtuyes47egjx',3,'over','{"id":"paxtuyes47egjx","rules":"first-wins","players":[{"name":"Sara","token":"8d3259ef70c74dd718878325cb90626278e23caa17c7f50193f6072554ef21bd","bot":null,"ready":true,"wins":0,"moved_at":1798616029.4747307,"stand_in":false},{"name":null,"token":null,"bot":"medium","ready":true,"wins":0,"moved_at":null,"stand_in":false}],"help":"facts","clock":null,"host":0,"version":3,"number":986659,"closed":false,"order":[1,0],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["0b 5g 5g 9b 9w","1b 2b 3w 4b 6w"],"deck":["where-3-4","count-white","sum-middle","sum-white","count-odd","where-6-7","where-8-9","same-color","c-above-4","count-black","sum-black","where-1-2","sum-all","range","where-0","count-pairs","sum-right","count-even","sum-left","where-5","consecutive"],"moves":[{"seat":0,"ask":"sum-white"},{"seat":1,"resign":true}]},"turn_began":1798616029.4748254,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":0,"rematch_id":"jzu4we74wxmv7n","rematch_by":null,"offer":null,"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":166185395936296,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',NULL,1.79861602947482538219e+09,NULL,7048391943486206085,'{"servers":{"8d3259ef70c74dd718878325cb90626278e23caa17c7f50193f6072554ef21bd":[1]},"left_at":{}}',1,NULL);
INSERT INTO "tables" VALUES('cqesj5jgaumq8j',1,'playing','{"id":"cqesj5jgaumq8j","rules":"first-wins","players":[{"name":"Sara","token":"5bb28938aba5dcd0eaee3e42410a04dd67de18b964c585aa8cb1f0444d86a4ef","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false},{"name":null,"token":null,"bot":"hard","ready":true,"wins":0,"moved_at":null,"stand_in":false}],"help":"facts","clock":null,"host":0,"version":0,"number":668233,"closed":false,"order":[0,1],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["5g 6w 7w 8w 9b","0b 0w 3w 4b 6b"],"deck":["count-black","where-8-9","sum-right","range","consecutive","sum-left","count-even","where-6-7","sum-white","where-5","sum-black","count-pairs","where-3-4","sum-all","same-color","c-above-4","count-white","where-1-2","sum-middle","where-0","count-odd"],"moves":[]},"turn_began":1798616029.443674,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":0,"rematch_id":"zh3gqw42pzsanq","rematch_by":null,"offer":null,"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":267006671843679,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',NULL,1.79861602948562717438e+09,NULL,5203992477192193265,'{"servers":{"5bb28938aba5dcd0eaee3e42410a04dd67de18b964c585aa8cb1f0444d86a4ef":[1]},"left_at":{}}',1,0);
INSERT INTO "tables" VALUES('cvzr4thcveyhuk',1,'playing','{"id":"cvzr4thcveyhuk","rules":"first-wins","players":[{"name":"Sara","token":"2209ee44a21b9754a1e9b9493a8e6fdf662c52d0a36636da76ec669d98520973","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false},{"name":"Ali","token":"2209ee44a21b9754a1e9b9493a8e6fdf662c52d0a36636da76ec669d98520973","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false}],"help":"facts","clock":null,"host":0,"version":0,"number":748799,"closed":false,"order":[0,1],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["0b 4b 5g 8b 9b","2b 3w 4w 5g 8w"],"deck":["count-odd","count-black","where-5","consecutive","sum-left","where-6-7","where-8-9","same-color","sum-white","count-even","c-above-4","sum-middle","sum-right","where-0","range","where-1-2","where-3-4","sum-all","count-white","count-pairs","sum-black"],"moves":[]},"turn_began":1798616029.5013611,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":0,"rematch_id":"62xs45sx8ps2uv","rematch_by":null,"offer":null,"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":157615471304871,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',NULL,1.79861603326345252987e+09,NULL,42695525666466498,'{"servers":{"2209ee44a21b9754a1e9b9493a8e6fdf662c52d0a36636da76ec669d98520973":[1]},"left_at":{}}',1,0);
INSERT INTO "tables" VALUES('jusavwuscea7a8',1,'waiting','{"id":"jusavwuscea7a8","rules":"equal-turns","players":[{"name":"Sara","token":"8d3b07c6513f53877f546c78e458660837649b0f70673c755346c5f76123ad51","bot":null,"ready":false,"wins":1,"moved_at":null,"stand_in":false},{"name":"Ali","token":"138626c5dd53d4bd8f011453086d8a05ff6a4f875a7c289d8d47afa34083262c","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false}],"help":"paper","clock":null,"host":1,"version":0,"number":251444,"closed":false,"order":[1,0],"game":null,"turn_began":1798616029.5613532,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":1,"rematch_id":"7w6drgbkvu3wec","rematch_by":null,"offer":null,"previous":"3cr27n8nkdm5wa","after_rated":false,"declined_by":null,"departures":[],"bot_seed":5124677964307,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',NULL,1.79861603298722314836e+09,251444,379106687596221292,'{"servers":{"138626c5dd53d4bd8f011453086d8a05ff6a4f875a7c289d8d47afa34083262c":[1]},"left_at":{}}',1,NULL);
INSERT INTO "tables" VALUES('7yypbwqyrj8abu',6,'over','{"id":"7yypbwqyrj8abu","rules":"first-wins","players":[{"name":"Ali","token":"0e8c800f8e8ab65a01ab428842e12b20c75288ab3d30b016139e50515189c569","bot":null,"ready":true,"wins":0,"moved_at":1798616029.740875,"stand_in":false},{"name":"Vanishing","token":"a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823","bot":null,"ready":true,"wins":0,"moved_at":1798616029.7239058,"stand_in":false}],"help":"facts","clock":180,"host":0,"version":6,"number":null,"closed":false,"order":[0,1],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["0w 4w 5g 7b 8w","0b 3b 6b 8b 9w"],"deck":["count-odd","count-even","where-6-7","count-black","sum-left","consecutive","count-white","sum-white","where-1-2","sum-black","where-3-4","sum-middle","range","where-8-9","sum-all","c-above-4","where-0","count-pairs","where-5","same-color","sum-right"],"moves":[{"seat":0,"ask":"count-odd"},{"seat":1,"ask":"count-white"},{"seat":0,"resign":true}]},"turn_began":1798616029.7410822,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":0,"rematch_id":"juyknfy5fjcarf","rematch_by":1,"offer":["juyknfy5fjcarf","offered",1,[1],[]],"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":62642752289567,"learners":[],"rated":true,"missed_by":null,"public":false,"event":null}',NULL,1.7986160297534213066e+09,NULL,1452042258188177592,'{"servers":{"0e8c800f8e8ab65a01ab428842e12b20c75288ab3d30b016139e50515189c569":[1],"a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823":[1]},"left_at":{}}',1,NULL);
INSERT INTO "tables" VALUES('juyknfy5fjcarf',0,'waiting','{"id":"juyknfy5fjcarf","rules":"first-wins","players":[{"name":"Ali","token":"0e8c800f8e8ab65a01ab428842e12b20c75288ab3d30b016139e50515189c569","bot":null,"ready":false,"wins":0,"moved_at":null,"stand_in":false},{"name":"Vanishing","token":"a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823","bot":null,"ready":true,"wins":1,"moved_at":null,"stand_in":false}],"help":"facts","clock":180,"host":1,"version":0,"number":149912,"closed":false,"order":[1,0],"game":null,"turn_began":1798616029.7516384,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":1,"rematch_id":"zgb428b6559pbe","rematch_by":null,"offer":null,"previous":"7yypbwqyrj8abu","after_rated":true,"declined_by":null,"departures":[],"bot_seed":261175607656792,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',NULL,1.79861602975163841246e+09,149912,5272056364423658751,'{"servers":{},"left_at":{}}',1,NULL);
INSERT INTO "tables" VALUES('ev643cjds3rsxp',0,'over','{"id":"ev643cjds3rsxp","rules":"first-wins","players":[{"name":"Sara","token":"a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false},{"name":null,"token":null,"bot":"easy","ready":true,"wins":0,"moved_at":null,"stand_in":false}],"help":"facts","clock":null,"host":0,"version":0,"number":null,"closed":false,"order":[1,0],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["0b 1w 3w 5g 9b","4b 6w 7b 7w 8b"],"deck":["count-white","same-color","range","sum-middle","count-odd","where-0","consecutive","sum-left","count-even","count-black","where-1-2","where-3-4","where-6-7","c-above-4","where-8-9","sum-black","count-pairs","where-5","sum-white","sum-right","sum-all"],"moves":[{"seat":0,"ask":"count-white"},{"seat":1,"declare":"0b 1w 3w 5g 9b"}]},"turn_began":1798616030.2870426,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":0,"rematch_id":"56z8dwezeypu2r","rematch_by":null,"offer":null,"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":35236953356635,"learners":[],"rated":false,"missed_by":null,"public":false,"event":null}',NULL,1.7986160302870426178e+09,NULL,5538283734851028769,'{"servers":{},"left_at":{}}',1,NULL);
INSERT INTO "tables" VALUES('2rbkykc36umtmu',0,'playing','{"id":"2rbkykc36umtmu","rules":"first-wins","players":[{"name":"Vanishing","token":"a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false},{"name":"Ali","token":"0e8c800f8e8ab65a01ab428842e12b20c75288ab3d30b016139e50515189c569","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false}],"help":"facts","clock":null,"host":0,"version":0,"number":null,"closed":false,"order":[0,1],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["0b 2w 6b 7w 9w","1w 2b 5g 5g 8w"],"deck":["count-pairs","sum-white","where-1-2","same-color","where-3-4","sum-right","count-odd","range","consecutive","count-black","sum-all","count-even","sum-left","where-5","sum-middle","where-8-9","where-6-7","sum-black","count-white","where-0","c-above-4"],"moves":[]},"turn_began":1798616030.5129561,"clock_waits":false,"timed_out":[],"stood_in":[],"unsearched":[],"reaction":null,"earlier_games":0,"rematch_id":"837zj6dhwthc2q","rematch_by":null,"offer":null,"previous":null,"after_rated":false,"declined_by":null,"departures":[],"bot_seed":89762424653587,"learners":[],"rated":false,"missed_by":null,"public":false,"event":"kzzhuxg6xm2q8x"}',NULL,1.7986160305129561425e+09,NULL,5099856241982444721,'{"servers":{},"left_at":{}}',1,0);
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	device TEXT, 
	spent_at DOUBLE, 
	salt TEXT, 
	cookie TEXT, 
	change BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "tokens" VALUES('a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823','a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823',NULL,NULL,NULL,0);
INSERT INTO "tokens" VALUES('1fbf4247b5d9e9dd05c1746fdf92b3006c177aa3fdf72a8dedbbbe2f4434cfe1','1fbf4247b5d9e9dd05c1746fdf92b3006c177aa3fdf72a8dedbbbe2f4434cfe1',NULL,'210c5c0bdae31cbe145372a916643e37','c53ab2af54d60c27ba46be5fa94868f25539c37f3034083e4a84f15fa2a2b9ec',1);
CREATE TABLE totals (
	player TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	won INTEGER NOT NULL, 
	lost INTEGER NOT NULL, 
	drawn INTEGER NOT NULL, 
	all_won INTEGER NOT NULL, 
	PRIMARY KEY (player, kind)
);
INSERT INTO "totals" VALUES('138626c5dd53d4bd8f011453086d8a05ff6a4f875a7c289d8d47afa34083262c','people',0,1,0,0);
INSERT INTO "totals" VALUES('8d3b07c6513f53877f546c78e458660837649b0f70673c755346c5f76123ad51','people',1,0,0,0);
INSERT INTO "totals" VALUES('8d3259ef70c74dd718878325cb90626278e23caa17c7f50193f6072554ef21bd','bird medium 0',0,1,0,0);
INSERT INTO "totals" VALUES('8d3259ef70c74dd718878325cb90626278e23caa17c7f50193f6072554ef21bd','level medium',0,1,0,0);
INSERT INTO "totals" VALUES('0e8c800f8e8ab65a01ab428842e12b20c75288ab3d30b016139e50515189c569','people',0,1,0,0);
INSERT INTO "totals" VALUES('0e8c800f8e8ab65a01ab428842e12b20c75288ab3d30b016139e50515189c569','rated',0,1,0,0);
INSERT INTO "totals" VALUES('a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823','people',1,0,0,0);
INSERT INTO "totals" VALUES('a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823','rated',1,0,0,0);
INSERT INTO "totals" VALUES('a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823','bird easy 0',1,0,0,0);
INSERT INTO "totals" VALUES('a4549615fa0541c95e5423efd7f2942e7cc007cb8973cf9f930a83affd954823','level easy',1,0,0,0);
CREATE INDEX ix_tables_due_at ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX ix_tables_number ON tables (number) WHERE number IS NOT NULL;
CREATE INDEX ix_tables_phase ON tables (phase) WHERE phase <> 'over';
CREATE INDEX ix_seats_token ON seats (token);
CREATE INDEX ix_reviews_stored_at ON reviews (stored_at);
CREATE INDEX ix_players_merged_into ON players (merged_into);
CREATE INDEX ix_devices_player ON devices (player);
CREATE INDEX ix_tokens_device ON tokens (device);
CREATE INDEX ix_tokens_change ON tokens (change);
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
CREATE INDEX ix_push_subscriptions_endpoint ON push_subscriptions (endpoint);
CREATE INDEX ix_push_subscriptions_player ON push_subscriptions (player);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('servers',1);
COMMIT;
