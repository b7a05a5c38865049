BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE notes (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	revision BIGINT NOT NULL, 
	sheet TEXT NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "notes" VALUES('w2qq57accj8rda',0,1099511627776,'{"rows":{"target":[{"numbers":[1,2],"colors":["b"],"tile":null},{"numbers":[1,2],"colors":["b"],"tile":"5g"}]},"crossed":[3,7]}');
INSERT INTO "notes" VALUES('38h3gzgtbg3p9p',1,1,'{"rows":{"target":[{"numbers":[1,2],"colors":["b"],"tile":null},{"numbers":[1,2],"colors":["b"],"tile":"5g"}]},"crossed":[5]}');
CREATE TABLE reviews (
	id TEXT NOT NULL, 
	record TEXT NOT NULL, 
	result TEXT, 
	stored_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "reviews" VALUES('00000000000000000000000000000000','{"format":"ramz-game","version":1,"rules":"equal-turns","hands":["1w 4w 5g 5g 6w","0b 2b 2w 3b 6b"],"deck":["sum-right","where-6-7","count-pairs","where-5","where-1-2","sum-middle","sum-all","where-8-9","count-white","count-even","same-color","count-black","where-0","sum-white","where-3-4","sum-left","consecutive","count-odd","range","c-above-4","sum-black"],"moves":[{"seat":0,"declare":"0b 2b 2w 3b 6b"},{"seat":1,"pass":true}]}',NULL,1.79821278860227060317e+09);
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	token TEXT NOT NULL, 
	against TEXT, 
	outcome TEXT, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, token), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('wqtgz3ntctxw5h','fc6a67646728cbb8fccc4d771b8fe6d68a5fea1026193e26322bb017e8e2fe8f',NULL,NULL,1.79821278812989854807e+09);
INSERT INTO "seats" VALUES('wqtgz3ntctxw5h','9085162a7d7d495266a39ef94c689a1db052fb3d7b85efbe33498cbdfc581c15',NULL,NULL,1.79821278812989854807e+09);
INSERT INTO "seats" VALUES('w2qq57accj8rda','ce856616a82f4e453f5fe218ac78e8c708b4df3bffd3850fb4c6766aba98361b',NULL,NULL,1.79821278837456536292e+09);
INSERT INTO "seats" VALUES('w2qq57accj8rda','9db9c3760885bb08fda998783a4178582a2094aac1516d56fd996cc69a55eef8',NULL,NULL,1.79821278837456536292e+09);
INSERT INTO "seats" VALUES('w2qq57accj8rda','b1c956409fe1b0bd4b7dc0d1ee4e5755f5dc8aa46f6561626ffb8090957b9e66',NULL,NULL,1.79821278837456536292e+09);
INSERT INTO "seats" VALUES('32dz2rfnmc83uu','e4aff039748ea84bc8fb63d90f1865d4fa4ae296b4f0b6af0bc6693ce1060124',NULL,'lost',1.79821278850629949572e+09);
INSERT INTO "seats" VALUES('32dz2rfnmc83uu','5688827ccc15e5327bd19dab073bf049a558b1c4c5877b217bdf547a095e6a91',NULL,'won',1.79821278850629949572e+09);
INSERT INTO "seats" VALUES('mm837tywnwgqb5','2642be00b58c2cf43f0143c00cf5f1d41f8f27e35c83ae8199cfae0e494eb055','hard',NULL,1.79821278854486107825e+09);
INSERT INTO "seats" VALUES('9g3n8wcaxyahjp','c9071de824bccfceeb32466f713eb4e2e2eac3f1d55f09bb4e96cd546cb7924d','medium','lost',1.79821278856715154647e+09);
INSERT INTO "seats" VALUES('38h3gzgtbg3p9p','0f03e8afd614543b79574d2576921ead6d59b83231143a8c911a623f6b483bac',NULL,NULL,1.79821278857673454284e+09);
INSERT INTO "seats" VALUES('c6wwse6ee2d5f8','e4aff039748ea84bc8fb63d90f1865d4fa4ae296b4f0b6af0bc6693ce1060124',NULL,NULL,1.79821278861108708384e+09);
INSERT INTO "seats" VALUES('c6wwse6ee2d5f8','5688827ccc15e5327bd19dab073bf049a558b1c4c5877b217bdf547a095e6a91',NULL,NULL,1.79821278861108708384e+09);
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
INSERT INTO "service" VALUES(1,1.79821278807495617867e+09,2.3784637451171875e-03);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	phase TEXT NOT NULL, 
	state TEXT NOT NULL, 
	due_at DOUBLE, 
	changed_at DOUBLE NOT NULL, 
	number INTEGER, stamp BIGINT DEFAULT '0' NOT NULL, presence TEXT DEFAULT '{}' NOT NULL, bot_server INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('wqtgz3ntctxw5h',3,'waiting','{"id":"wqtgz3ntctxw5h","rules":"first-wins","players":[{"name":"سارا 🌱","token":"fc6a67646728cbb8fccc4d771b8fe6d68a5fea1026193e26322bb017e8e2fe8f","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false,"lapses":0},{"name":"علی‌رضا","token":"9085162a7d7d495266a39ef94c689a1db052fb3d7b85efbe33498cbdfc581c15","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false,"lapses":0},{"name":null,"token":null,"bot":null,"ready":false,"wins":0,"moved_at":null,"stand_in":false,"lapses":0},{"name":null,"token":null,"bot":"easy","ready":true,"wins":0,"moved_at":null,"stand_in":false,"lapses":0}],"help":"facts","clock":null,"host":0,"version":1,"number":361957,"closed":false,"order":[],"game":null,"turn_began":1798212788.1210935,"timed_out":[],"reaction":null,"earlier_games":0,"rematch_id":"5cc3s864m6e2jw","rematch_by":null,"bot_seed":64702681379613}',NULL,1.79821278861427736282e+09,361957,2019430803500239291,'{"servers":{"fc6a67646728cbb8fccc4d771b8fe6d68a5fea1026193e26322bb017e8e2fe8f":[1],"9085162a7d7d495266a39ef94c689a1db052fb3d7b85efbe33498cbdfc581c15":[1]},"left_at":{}}',1);
INSERT INTO "tables" VALUES('895va7w9xfujs7',2,'closed','{"id":"895va7w9xfujs7","rules":"first-wins","players":[{"name":"Sara","token":"575e6e4b61d982c550265ec4e9a170114d8b595c9084ea555e9a9e1cb103b173","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false,"lapses":0},{"name":null,"token":null,"bot":null,"ready":false,"wins":0,"moved_at":null,"stand_in":false,"lapses":0}],"help":"facts","clock":null,"host":0,"version":1,"number":445820,"closed":true,"order":[],"game":null,"turn_began":1798212788.2624633,"timed_out":[],"reaction":null,"earlier_games":0,"rematch_id":"mt4hupx8m4mqth","rematch_by":null,"bot_seed":192327268998998}',NULL,1.79821278862572693827e+09,NULL,4654185292161175959,'{"servers":{"575e6e4b61d982c550265ec4e9a170114d8b595c9084ea555e9a9e1cb103b173":[1]},"left_at":{}}',1);
INSERT INTO "tables" VALUES('w2qq57accj8rda',8,'playing','{"id":"w2qq57accj8rda","rules":"first-wins","players":[{"name":"Sara","token":"ce856616a82f4e453f5fe218ac78e8c708b4df3bffd3850fb4c6766aba98361b","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false,"lapses":0},{"name":"Ali","token":"9db9c3760885bb08fda998783a4178582a2094aac1516d56fd996cc69a55eef8","bot":null,"ready":true,"wins":0,"moved_at":1798212788.3822167,"stand_in":false,"lapses":0},{"name":"Nima","token":"b1c956409fe1b0bd4b7dc0d1ee4e5755f5dc8aa46f6561626ffb8090957b9e66","bot":null,"ready":true,"wins":0,"moved_at":1798212788.3974934,"stand_in":false,"lapses":0}],"help":"full","clock":86400,"host":0,"version":8,"number":229230,"closed":false,"order":[1,2,0],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["0b 1w 2b 6w 8b","3b 3w 6b 7w 9b","1b 4b 4w 7b 9w"],"center":"0w 2w 5g 5g 8w","deck":["count-pairs","consecutive","where-5","range","where-6-7","count-even","sum-right","count-black","where-3-4","sum-black","sum-left","sum-all","c-above-4","where-0","where-1-2","where-8-9","same-color","sum-middle","count-odd","sum-white","count-white"],"moves":[{"seat":0,"ask":"count-pairs"},{"seat":1,"declare":"3b 3w 6b 7w 9b"}]},"turn_began":1798212788.3976228,"timed_out":[],"reaction":[8,0,"hmm"],"earlier_games":0,"rematch_id":"zbw2zar79pge2p","rematch_by":null,"bot_seed":16293285181579}',1.79829918839762282374e+09,1.79821278841420984263e+09,NULL,3434506918278894178,'{"servers":{"ce856616a82f4e453f5fe218ac78e8c708b4df3bffd3850fb4c6766aba98361b":[1],"9db9c3760885bb08fda998783a4178582a2094aac1516d56fd996cc69a55eef8":[1],"b1c956409fe1b0bd4b7dc0d1ee4e5755f5dc8aa46f6561626ffb8090957b9e66":[1]},"left_at":{}}',1);
INSERT INTO "tables" VALUES('32dz2rfnmc83uu',6,'over','{"id":"32dz2rfnmc83uu","rules":"equal-turns","players":[{"name":"Sara","token":"e4aff039748ea84bc8fb63d90f1865d4fa4ae296b4f0b6af0bc6693ce1060124","bot":null,"ready":true,"wins":0,"moved_at":1798212788.4509802,"stand_in":false,"lapses":0},{"name":"Ali","token":"5688827ccc15e5327bd19dab073bf049a558b1c4c5877b217bdf547a095e6a91","bot":null,"ready":true,"wins":0,"moved_at":1798212788.4440136,"stand_in":false,"lapses":0}],"help":"paper","clock":null,"host":0,"version":6,"number":706953,"closed":false,"order":[1,0],"game":{"format":"ramz-game","version":1,"rules":"equal-turns","hands":["1w 4w 5g 5g 6w","0b 2b 2w 3b 6b"],"deck":["sum-right","where-6-7","count-pairs","where-5","where-1-2","sum-middle","sum-all","where-8-9","count-white","count-even","same-color","count-black","where-0","sum-white","where-3-4","sum-left","consecutive","count-odd","range","c-above-4","sum-black"],"moves":[{"seat":0,"declare":"0b 2b 2w 3b 6b"},{"seat":1,"pass":true}]},"turn_began":1798212788.4511561,"timed_out":[],"reaction":null,"earlier_games":0,"rematch_id":"c6wwse6ee2d5f8","rematch_by":0,"bot_seed":105624224434534}',NULL,1.79821278855986094475e+09,NULL,7098904753164124629,'{"servers":{"e4aff039748ea84bc8fb63d90f1865d4fa4ae296b4f0b6af0bc6693ce1060124":[1],"5688827ccc15e5327bd19dab073bf049a558b1c4c5877b217bdf547a095e6a91":[1]},"left_at":{}}',1);
INSERT INTO "tables" VALUES('9g3n8wcaxyahjp',3,'over','{"id":"9g3n8wcaxyahjp","rules":"first-wins","players":[{"name":"Sara","token":"c9071de824bccfceeb32466f713eb4e2e2eac3f1d55f09bb4e96cd546cb7924d","bot":null,"ready":true,"wins":0,"moved_at":1798212788.5121286,"stand_in":false,"lapses":0},{"name":null,"token":null,"bot":"medium","ready":true,"wins":0,"moved_at":null,"stand_in":false,"lapses":0}],"help":"facts","clock":null,"host":0,"version":3,"number":763356,"closed":false,"order":[1,0],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["0w 1w 4w 5g 7w","0b 1b 3w 8b 9b"],"deck":["count-even","where-6-7","consecutive","c-above-4","where-5","range","sum-all","sum-white","where-1-2","count-black","count-pairs","sum-right","sum-left","sum-middle","where-3-4","sum-black","where-8-9","count-odd","where-0","count-white","same-color"],"moves":[{"seat":0,"ask":"count-even"},{"seat":1,"resign":true}]},"turn_began":1798212788.5123043,"timed_out":[],"reaction":null,"earlier_games":0,"rematch_id":"dzhcnpdx5acs9c","rematch_by":null,"bot_seed":160018816522014}',NULL,1.798212788512304306e+09,NULL,6291731478023819720,'{"servers":{"c9071de824bccfceeb32466f713eb4e2e2eac3f1d55f09bb4e96cd546cb7924d":[1]},"left_at":{}}',1);
INSERT INTO "tables" VALUES('mm837tywnwgqb5',2,'playing','{"id":"mm837tywnwgqb5","rules":"first-wins","players":[{"name":"Sara","token":"2642be00b58c2cf43f0143c00cf5f1d41f8f27e35c83ae8199cfae0e494eb055","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false,"lapses":0},{"name":null,"token":null,"bot":"hard","ready":true,"wins":0,"moved_at":null,"stand_in":false,"lapses":0}],"help":"facts","clock":null,"host":0,"version":1,"number":276492,"closed":false,"order":[1,0],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["0w 1w 3b 8w 9w","0b 2b 4b 4w 7b"],"deck":["where-6-7","sum-black","count-pairs","where-5","same-color","sum-right","c-above-4","where-0","where-1-2","range","count-odd","count-white","where-8-9","sum-white","sum-all","count-even","consecutive","where-3-4","sum-middle","count-black","sum-left"],"moves":[{"seat":0,"ask":"sum-black"}]},"turn_began":1798212788.4984796,"timed_out":[],"reaction":null,"earlier_games":0,"rematch_id":"n8herhf87dqk33","rematch_by":null,"bot_seed":77685274001813}',NULL,1.79821278851742410659e+09,NULL,7714641905998079725,'{"servers":{"2642be00b58c2cf43f0143c00cf5f1d41f8f27e35c83ae8199cfae0e494eb055":[1]},"left_at":{}}',1);
INSERT INTO "tables" VALUES('38h3gzgtbg3p9p',1,'playing','{"id":"38h3gzgtbg3p9p","rules":"first-wins","players":[{"name":"Sara","token":"0f03e8afd614543b79574d2576921ead6d59b83231143a8c911a623f6b483bac","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false,"lapses":0},{"name":"Ali","token":"0f03e8afd614543b79574d2576921ead6d59b83231143a8c911a623f6b483bac","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false,"lapses":0}],"help":"facts","clock":null,"host":0,"version":0,"number":297092,"closed":false,"order":[0,1],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["1w 2b 3b 5g 9b","0b 1b 4b 6b 8w"],"deck":["range","sum-white","sum-all","where-1-2","where-5","sum-middle","same-color","sum-left","count-white","count-even","consecutive","sum-black","where-0","c-above-4","count-black","where-3-4","count-odd","sum-right","where-8-9","count-pairs","where-6-7"],"moves":[]},"turn_began":1798212788.5217788,"timed_out":[],"reaction":null,"earlier_games":0,"rematch_id":"g6svncw2tdus2g","rematch_by":null,"bot_seed":58106062013233}',NULL,1.79821278901394224171e+09,NULL,4131879653540813008,'{"servers":{"0f03e8afd614543b79574d2576921ead6d59b83231143a8c911a623f6b483bac":[1]},"left_at":{}}',1);
INSERT INTO "tables" VALUES('c6wwse6ee2d5f8',2,'waiting','{"id":"c6wwse6ee2d5f8","rules":"equal-turns","players":[{"name":"Sara","token":"e4aff039748ea84bc8fb63d90f1865d4fa4ae296b4f0b6af0bc6693ce1060124","bot":null,"ready":true,"wins":0,"moved_at":null,"stand_in":false,"lapses":0},{"name":"Ali","token":"5688827ccc15e5327bd19dab073bf049a558b1c4c5877b217bdf547a095e6a91","bot":null,"ready":false,"wins":1,"moved_at":null,"stand_in":false,"lapses":0}],"help":"paper","clock":null,"host":0,"version":1,"number":863566,"closed":false,"order":[0,1],"game":null,"turn_began":1798212788.5546615,"timed_out":[],"reaction":null,"earlier_games":1,"rematch_id":"w4bxchqfbs37hb","rematch_by":null,"bot_seed":166190430898641}',NULL,1.7982127887364556789e+09,863566,3553769471673097183,'{"servers":{"e4aff039748ea84bc8fb63d90f1865d4fa4ae296b4f0b6af0bc6693ce1060124":[1]},"left_at":{}}',1);
CREATE INDEX ix_tables_due_at ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX ix_tables_number ON tables (number) WHERE number IS NOT NULL;
CREATE INDEX ix_tables_phase ON tables (phase) WHERE phase <> 'over';
CREATE INDEX ix_seats_token ON seats (token);
CREATE INDEX ix_reviews_stored_at ON reviews (stored_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('servers',1);
COMMIT;
