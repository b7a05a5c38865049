BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE notes (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	revision BIGINT NOT NULL, 
	sheet TEXT NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "notes" VALUES('859vvz3wdefrpn',0,1099511627776,'{"rows":{"target":[{"numbers":[1,2],"colors":["b"],"tile":null},{"numbers":[1,2],"colors":["b"],"tile":"5g"}]},"crossed":[3,7]}');
INSERT INTO "notes" VALUES('vedgvjg4pwdj3v',1,1,'{"rows":{"target":[{"numbers":[1,2],"colors":["b"],"tile":null},{"numbers":[1,2],"colors":["b"],"tile":"5g"}]},"crossed":[5]}');
CREATE TABLE reviews (
	id TEXT NOT NULL, 
	record TEXT NOT NULL, 
	result TEXT, 
	stored_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "reviews" VALUES('00000000000000000000000000000000','{"format":"ramz-game","version":1,"rules":"equal-turns","hands":["1b 2w 4w 5g 9b","2b 5g 7b 7w 8w"],"deck":["c-above-4","consecutive","same-color","count-black","sum-black","where-8-9","sum-all","count-even","where-6-7","count-pairs","where-0","range","count-odd","sum-left","sum-middle","where-1-2","where-5","where-3-4","sum-white","sum-right","count-white"],"moves":[{"seat":0,"declare":"2b 5g 7b 7w 8w"},{"seat":1,"pass":true}]}',NULL,1.79816694653636956211e+09);
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	token TEXT NOT NULL, 
	against TEXT, 
	outcome TEXT, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, token), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('9676vbphjbjgw8','b2a357cd554d048d034ee34b6325ecf5867b8d52993f4311abe2e3e4abfcaed1',NULL,NULL,1.79816694613565206529e+09);
INSERT INTO "seats" VALUES('9676vbphjbjgw8','47132cf9a8ed780985be3b055b5bfcdf33c4eb4df66b85661bdd92e608209a0e',NULL,NULL,1.79816694613565206529e+09);
INSERT INTO "seats" VALUES('859vvz3wdefrpn','4c7e7fd6872c923f1875f5fe813658b4b162538f2303b2b2fbdd2773501a1452',NULL,NULL,1.79816694636987900739e+09);
INSERT INTO "seats" VALUES('859vvz3wdefrpn','0116dda16cfbd0e950390ce8ffc3b4f49fee442e36752d1fd6b0fdd4edca3949',NULL,NULL,1.79816694636987900739e+09);
INSERT INTO "seats" VALUES('859vvz3wdefrpn','46c8f8d703064961ef822eab4f0316589dfdfee13afd0b490c96deb531408311',NULL,NULL,1.79816694636987900739e+09);
INSERT INTO "seats" VALUES('gw472gkysnuayc','b26856b4329f5bbb559f90bb2892907c35c48363524fcd5959f76b3a1c5fc4cf',NULL,'lost',1.79816694649493384354e+09);
INSERT INTO "seats" VALUES('gw472gkysnuayc','0ecf5b149460ceb1b6722706c4f85b022ff08dcaa401ac3a9ade734882cd3f7f',NULL,'won',1.79816694649493384354e+09);
INSERT INTO "seats" VALUES('dwfbm5sufm2ddx','fdd43d1e9e5fa44a32fa8af6ca71aa20347e5e2967105eb3f306e0e0a6aa757f','hard',NULL,1.79816694650278782849e+09);
INSERT INTO "seats" VALUES('terqwgu6ywjqg8','3d37dcf345307da1aef09dfb2fbeedefdfb05df3beade67cc3f07893ad1d0164','medium','lost',1.79816694651140713688e+09);
INSERT INTO "seats" VALUES('vedgvjg4pwdj3v','bcd7d29469fcce426fc529611aa30af19b6d06fe587ac3b7af710d844549f01c',NULL,NULL,1.79816694652045750615e+09);
INSERT INTO "seats" VALUES('rgf8pmbb2bcckj','b26856b4329f5bbb559f90bb2892907c35c48363524fcd5959f76b3a1c5fc4cf',NULL,NULL,1.79816694654007458694e+09);
INSERT INTO "seats" VALUES('rgf8pmbb2bcckj','0ecf5b149460ceb1b6722706c4f85b022ff08dcaa401ac3a9ade734882cd3f7f',NULL,NULL,1.79816694654007458694e+09);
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
INSERT INTO "service" VALUES(1,1.798166946042881012e+09,2.9718875885009765625e-03);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	phase TEXT NOT NULL, 
	state TEXT NOT NULL, 
	due_at DOUBLE, 
	changed_at DOUBLE NOT NULL, 
	number INTEGER, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('9676vbphjbjgw8',3,'waiting','{"id":"9676vbphjbjgw8","rules":"first-wins","players":[{"name":"سارا 🌱","token":"b2a357cd554d048d034ee34b6325ecf5867b8d52993f4311abe2e3e4abfcaed1","bot":null,"ready":true,"wins":0,"servers":[1],"left_at":null,"stand_in":false,"lapses":0},{"name":"علی‌رضا","token":"47132cf9a8ed780985be3b055b5bfcdf33c4eb4df66b85661bdd92e608209a0e","bot":null,"ready":true,"wins":0,"servers":[1],"left_at":null,"stand_in":false,"lapses":0},{"name":null,"token":null,"bot":null,"ready":false,"wins":0,"servers":[],"left_at":null,"stand_in":false,"lapses":0},{"name":null,"token":null,"bot":"easy","ready":true,"wins":0,"servers":[],"left_at":null,"stand_in":false,"lapses":0}],"help":"facts","clock":null,"host":0,"version":3,"number":222363,"closed":false,"order":[],"game":null,"turn_began":1798166946.1275003,"dealer":1,"timed_out":[],"reaction":null,"earlier_games":0,"rematch_id":"5btxw3w8ch3wgk","rematch_by":null,"bot_seed":59643030199272}',NULL,1.79816694649657177924e+09,222363);
INSERT INTO "tables" VALUES('qepaag9jbgmw75',2,'closed','{"id":"qepaag9jbgmw75","rules":"first-wins","players":[{"name":"Sara","token":"087a67fe59d41ee3a1fc793c1de989ce1d6d54aa99e2a9fb173b13ce6485a5df","bot":null,"ready":true,"wins":0,"servers":[1],"left_at":null,"stand_in":false,"lapses":0},{"name":null,"token":null,"bot":null,"ready":false,"wins":0,"servers":[],"left_at":null,"stand_in":false,"lapses":0}],"help":"facts","clock":null,"host":0,"version":2,"number":781451,"closed":true,"order":[],"game":null,"turn_began":1798166946.2493725,"dealer":1,"timed_out":[],"reaction":null,"earlier_games":0,"rematch_id":"4tmftqpfgdtv3w","rematch_by":null,"bot_seed":135483647438515}',NULL,1.79816694650476670272e+09,NULL);
INSERT INTO "tables" VALUES('859vvz3wdefrpn',8,'playing','{"id":"859vvz3wdefrpn","rules":"first-wins","players":[{"name":"Sara","token":"4c7e7fd6872c923f1875f5fe813658b4b162538f2303b2b2fbdd2773501a1452","bot":null,"ready":true,"wins":0,"servers":[1],"left_at":null,"stand_in":false,"lapses":0},{"name":"Ali","token":"0116dda16cfbd0e950390ce8ffc3b4f49fee442e36752d1fd6b0fdd4edca3949","bot":null,"ready":true,"wins":0,"servers":[1],"left_at":null,"stand_in":false,"lapses":0},{"name":"Nima","token":"46c8f8d703064961ef822eab4f0316589dfdfee13afd0b490c96deb531408311","bot":null,"ready":true,"wins":0,"servers":[1],"left_at":null,"stand_in":false,"lapses":0}],"help":"full","clock":86400,"host":0,"version":8,"number":528794,"closed":false,"order":[1,0,2],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["0w 1b 6w 7b 9w","0b 1w 4w 5g 6b","2w 3w 5g 7w 8w"],"center":"2b 3b 4b 8b 9b","deck":["c-above-4","where-1-2","sum-right","where-5","sum-left","count-pairs","sum-middle","where-0","count-white","sum-white","range","count-black","where-8-9","sum-black","count-even","where-6-7","consecutive","count-odd","same-color","sum-all","where-3-4"],"moves":[{"seat":0,"ask":"c-above-4"},{"seat":1,"declare":"0b 1w 4w 5g 6b"}]},"turn_began":1798166946.3564303,"dealer":1,"timed_out":[],"reaction":[8,2,"hmm"],"earlier_games":0,"rematch_id":"gxsnz8yekubv83","rematch_by":null,"bot_seed":121960971891117}',1.79825334635643029209e+09,1.79816694637053799631e+09,NULL);
INSERT INTO "tables" VALUES('gw472gkysnuayc',6,'over','{"id":"gw472gkysnuayc","rules":"equal-turns","players":[{"name":"Sara","token":"b26856b4329f5bbb559f90bb2892907c35c48363524fcd5959f76b3a1c5fc4cf","bot":null,"ready":true,"wins":0,"servers":[1],"left_at":null,"stand_in":false,"lapses":0},{"name":"Ali","token":"0ecf5b149460ceb1b6722706c4f85b022ff08dcaa401ac3a9ade734882cd3f7f","bot":null,"ready":true,"wins":0,"servers":[1],"left_at":null,"stand_in":false,"lapses":0}],"help":"paper","clock":null,"host":0,"version":6,"number":202149,"closed":false,"order":[1,0],"game":{"format":"ramz-game","version":1,"rules":"equal-turns","hands":["1b 2w 4w 5g 9b","2b 5g 7b 7w 8w"],"deck":["c-above-4","consecutive","same-color","count-black","sum-black","where-8-9","sum-all","count-even","where-6-7","count-pairs","where-0","range","count-odd","sum-left","sum-middle","where-1-2","where-5","where-3-4","sum-white","sum-right","count-white"],"moves":[{"seat":0,"declare":"2b 5g 7b 7w 8w"},{"seat":1,"pass":true}]},"turn_began":1798166946.4014351,"dealer":1,"timed_out":[],"reaction":null,"earlier_games":0,"rematch_id":"rgf8pmbb2bcckj","rematch_by":0,"bot_seed":174600443816047}',NULL,1.79816694644861149784e+09,NULL);
INSERT INTO "tables" VALUES('terqwgu6ywjqg8',2,'over','{"id":"terqwgu6ywjqg8","rules":"first-wins","players":[{"name":"Sara","token":"3d37dcf345307da1aef09dfb2fbeedefdfb05df3beade67cc3f07893ad1d0164","bot":null,"ready":true,"wins":0,"servers":[1],"left_at":null,"stand_in":false,"lapses":0},{"name":null,"token":null,"bot":"medium","ready":true,"wins":0,"servers":[],"left_at":null,"stand_in":false,"lapses":0}],"help":"facts","clock":null,"host":0,"version":2,"number":188104,"closed":false,"order":[0,1],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["2b 4w 5g 5g 8b","2w 4b 6b 7b 7w"],"deck":["sum-left","where-6-7","count-even","count-white","same-color","sum-black","range","sum-middle","sum-white","where-8-9","where-5","where-1-2","count-odd","sum-right","c-above-4","where-0","where-3-4","count-black","count-pairs","sum-all","consecutive"],"moves":[{"seat":0,"resign":true}]},"turn_began":1798166946.4178474,"dealer":1,"timed_out":[],"reaction":null,"earlier_games":0,"rematch_id":"9r69q3rjdrf9jz","rematch_by":null,"bot_seed":109982593490815}',NULL,1.7981669464178473949e+09,NULL);
INSERT INTO "tables" VALUES('dwfbm5sufm2ddx',1,'playing','{"id":"dwfbm5sufm2ddx","rules":"first-wins","players":[{"name":"Sara","token":"fdd43d1e9e5fa44a32fa8af6ca71aa20347e5e2967105eb3f306e0e0a6aa757f","bot":null,"ready":true,"wins":0,"servers":[1],"left_at":null,"stand_in":false,"lapses":0},{"name":null,"token":null,"bot":"hard","ready":true,"wins":0,"servers":[],"left_at":null,"stand_in":false,"lapses":0}],"help":"facts","clock":null,"host":0,"version":1,"number":182299,"closed":false,"order":[0,1],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["2w 3w 5g 7w 9w","4w 6w 7b 8b 9b"],"deck":["where-0","where-3-4","sum-right","sum-left","count-pairs","count-white","c-above-4","sum-white","where-5","where-1-2","sum-all","where-6-7","sum-black","count-odd","same-color","sum-middle","count-even","where-8-9","consecutive","count-black","range"],"moves":[]},"turn_began":1798166946.409146,"dealer":1,"timed_out":[],"reaction":null,"earlier_games":0,"rematch_id":"bjvdhf7m7ae8jv","rematch_by":null,"bot_seed":96726890774570}',NULL,1.79816694642132353775e+09,NULL);
INSERT INTO "tables" VALUES('vedgvjg4pwdj3v',1,'playing','{"id":"vedgvjg4pwdj3v","rules":"first-wins","players":[{"name":"Sara","token":"bcd7d29469fcce426fc529611aa30af19b6d06fe587ac3b7af710d844549f01c","bot":null,"ready":true,"wins":0,"servers":[1],"left_at":null,"stand_in":false,"lapses":0},{"name":"Ali","token":"bcd7d29469fcce426fc529611aa30af19b6d06fe587ac3b7af710d844549f01c","bot":null,"ready":true,"wins":0,"servers":[1],"left_at":null,"stand_in":false,"lapses":0}],"help":"facts","clock":null,"host":0,"version":1,"number":879710,"closed":false,"order":[1,0],"game":{"format":"ramz-game","version":1,"rules":"first-wins","hands":["0b 4w 5g 5g 7b","0w 2w 3b 8b 9w"],"deck":["where-0","count-pairs","where-8-9","count-odd","where-6-7","count-white","sum-all","where-1-2","sum-black","count-even","sum-white","where-5","where-3-4","count-black","c-above-4","same-color","consecutive","sum-middle","sum-right","range","sum-left"],"moves":[]},"turn_began":1798166946.4262471,"dealer":1,"timed_out":[],"reaction":null,"earlier_games":0,"rematch_id":"c626bz4jactddr","rematch_by":null,"bot_seed":245201105157514}',NULL,1.79816694667028522487e+09,NULL);
INSERT INTO "tables" VALUES('rgf8pmbb2bcckj',2,'waiting','{"id":"rgf8pmbb2bcckj","rules":"equal-turns","players":[{"name":"Sara","token":"b26856b4329f5bbb559f90bb2892907c35c48363524fcd5959f76b3a1c5fc4cf","bot":null,"ready":true,"wins":0,"servers":[1],"left_at":null,"stand_in":false,"lapses":0},{"name":"Ali","token":"0ecf5b149460ceb1b6722706c4f85b022ff08dcaa401ac3a9ade734882cd3f7f","bot":null,"ready":false,"wins":1,"servers":[],"left_at":null,"stand_in":false,"lapses":0}],"help":"paper","clock":null,"host":0,"version":2,"number":693648,"closed":false,"order":[0,1],"game":null,"turn_began":1798166946.4465213,"dealer":1,"timed_out":[],"reaction":null,"earlier_games":1,"rematch_id":"mdexw6uuhssb7s","rematch_by":null,"bot_seed":63230748629589}',NULL,1.79816694662439060213e+09,693648);
CREATE INDEX ix_tables_due_at ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX ix_tables_number ON tables (number) WHERE number IS NOT NULL;
CREATE INDEX ix_tables_phase ON tables (phase) WHERE phase <> 'over';
CREATE INDEX ix_seats_token ON seats (token);
CREATE INDEX ix_reviews_stored_at ON reviews (stored_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('servers',1);
COMMIT;
