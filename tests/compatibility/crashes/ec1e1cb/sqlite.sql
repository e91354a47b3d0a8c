BEGIN TRANSACTION;
CREATE TABLE "campaigns" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "chat_id" BIGINT  UNIQUE,
    "thread_id" BIGINT,
    "title" TEXT NOT NULL,
    "invite" VARCHAR(32) NOT NULL UNIQUE,
    "language" VARCHAR(8) NOT NULL DEFAULT 'ru',
    "rules" TEXT NOT NULL,
    "fight" TEXT,
    "turns_begun" BIGINT NOT NULL DEFAULT 0,
    "alarm" REAL,
    "session" INT NOT NULL DEFAULT 0,
    "session_open" INT NOT NULL DEFAULT 0
);
INSERT INTO "campaigns" VALUES(1,-1004300000001,NULL,'Туманные земли','1f81efd8bed69e9e47fe9691','ru','{"rank_rule":"free","rank_set":["A","B","B","C","C","E"],"rank_cap":"A","approval":false,"health_method":null,"fixed_health":10,"exhaustion":{"step":null,"stages":null},"weight_limit":null,"inspiration_cap":null,"anti_inspiration":false,"criticals_override":true,"criticals_double_damage":false,"turn_seconds":300,"short_rest_stops_at_half":false}','{"version":1,"round":1,"turn":2,"fighters":[{"id":2,"side":1,"initiative":[12],"status":"done","spent":{"actions":0,"bonus_actions":0,"reactions":0,"metres":0,"delayed":0},"counting":[],"preparing":false,"prepared":false,"defence_known":false,"cell":[4,1],"zone":0},{"id":1,"side":0,"initiative":[11],"status":"acting","spent":{"actions":0,"bonus_actions":0,"reactions":0,"metres":0,"delayed":0},"counting":[],"preparing":false,"prepared":false,"defence_known":false,"cell":[4,8],"zone":0}],"ground":{"type":"grid","width":10,"height":10},"timer":{"deadline":1798563978.585735,"warned":false,"paused":false,"missed":0},"departed":[],"previous":2}',2,1.79856394858573508262e+09,0,0);
CREATE TABLE "cards" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "kind" VARCHAR(16) NOT NULL,
    "state" TEXT NOT NULL,
    "created_at" REAL NOT NULL,
    "campaign_id" BIGINT REFERENCES "campaigns" ("id") ON DELETE CASCADE,
    "owner_id" BIGINT REFERENCES "users" ("id") ON DELETE CASCADE
);
INSERT INTO "cards" VALUES(1,'campaign','{"kind":"campaign"}',1.79856367470823860169e+09,1,NULL);
INSERT INTO "cards" VALUES(2,'spent','{"kind":"spent"}',1.79856367582054090499e+09,1,1);
INSERT INTO "cards" VALUES(3,'play','{"kind":"play","play":{"label":"","secrecy":"open","rolls":[{"who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"player":2,"name":"Мира","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":0,"origin":"stat","name":"agility"}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[11]},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null},{"who":{"id":2,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false},"player":null,"name":"Бандит","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":-2,"origin":"stat","name":"agility"}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[14]},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null}],"deed":null,"contest":null,"initiative":{"round":1,"tie_breaks":[]},"resisting":null,"shaken_off":false,"cancelled":false},"shared":true,"called_for":false,"parent":null,"page":0,"picking":null,"turn":null,"undone":false,"unfolded":false}',1.79856367768663501739e+09,1,1);
INSERT INTO "cards" VALUES(4,'spent','{"kind":"spent"}',1.79856367768663501739e+09,1,1);
INSERT INTO "cards" VALUES(5,'turn','{"kind":"turn","turn":2,"preface":[],"log":[],"consoles":[]}',1.79856367858573508262e+09,1,1);
INSERT INTO "cards" VALUES(6,'form','{"kind":"form","invocation":{"command":"add","text":"","mentions":{},"replied_to":null,"character":1,"card":null,"ref":"trait","answers":{}},"step":0,"key":"name","takes_text":true,"page":0,"ticks":null,"digits":null}',1.79856367916052460676e+09,1,2);
CREATE TABLE "characters" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "role" VARCHAR(16) NOT NULL,
    "standing" VARCHAR(16) NOT NULL,
    "important" INT NOT NULL DEFAULT 0,
    "revealed" INT NOT NULL DEFAULT 0,
    "sheet" TEXT NOT NULL,
    "checks_made" BIGINT NOT NULL DEFAULT 0,
    "last_entry_id" BIGINT NOT NULL DEFAULT 0,
    "campaign_id" BIGINT REFERENCES "campaigns" ("id") ON DELETE CASCADE,
    "owner_id" BIGINT REFERENCES "users" ("id") ON DELETE CASCADE
, "is_awaited" INT NOT NULL DEFAULT 0);
INSERT INTO "characters" VALUES(1,'player','active',0,0,'{"version":1,"name":"Мира","ranks":{"body":"C","agility":"C","mind":"C","intuition":"C","will":"C","influence":"C"},"health":{"die_count":1,"die_sides":10,"method":"average","fixed":1,"rolled":{},"damage":1,"life":"alive","turns_left":0,"blows":0},"exhaustion":0,"archetype":"","description":"","backstory":"","portrait":"","rank_override":null,"defence_shift":0,"base_speed":5,"scale":{"step":null,"stages":null},"traits":[],"abilities":[],"items":[],"effects":[],"shells":[],"resources":[]}',1,0,1,2,0);
INSERT INTO "characters" VALUES(2,'npc','active',0,0,'{"version":1,"name":"Бандит","ranks":{"body":"D","agility":"D","mind":"D","intuition":"D","will":"D","influence":"D"},"health":{"die_count":1,"die_sides":10,"method":"average","fixed":1,"rolled":{},"damage":0,"life":"alive","turns_left":0,"blows":0},"exhaustion":0,"archetype":"","description":"","backstory":"","portrait":"","rank_override":null,"defence_shift":0,"base_speed":5,"scale":{"step":null,"stages":null},"traits":[],"abilities":[],"items":[],"effects":[],"shells":[],"resources":[]}',1,0,1,NULL,0);
CREATE TABLE "drafts" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "step" VARCHAR(16) NOT NULL DEFAULT '',
    "character_id" BIGINT,
    "campaign_id" BIGINT,
    "wizard_card_id" BIGINT,
    "form_card_id" BIGINT,
    "buried" INT NOT NULL DEFAULT 0,
    "user_id" BIGINT NOT NULL UNIQUE REFERENCES "users" ("id") ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES(1,'',NULL,NULL,NULL,NULL,0,1);
INSERT INTO "drafts" VALUES(2,'',NULL,NULL,NULL,6,0,2);
CREATE TABLE "inbox" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "update_id" BIGINT NOT NULL UNIQUE,
    "chat_id" BIGINT NOT NULL,
    "received_at" REAL NOT NULL,
    "payload" TEXT NOT NULL,
    "done" INT NOT NULL DEFAULT 0
);
INSERT INTO "inbox" VALUES(1,500000001,-1004300000001,1.79856367448343968393e+09,'',1);
INSERT INTO "inbox" VALUES(2,500000002,-1004300000001,1.7985636744834682942e+09,'',1);
INSERT INTO "inbox" VALUES(3,500000003,-1004300000001,1.79856367468743824958e+09,'',1);
INSERT INTO "inbox" VALUES(4,500000004,-1004300000001,1.79856367486259722705e+09,'',1);
INSERT INTO "inbox" VALUES(5,500000005,-1004300000001,1.79856367486262035365e+09,'',1);
INSERT INTO "inbox" VALUES(6,500000006,5000000001,1.79856367526050353045e+09,'',1);
INSERT INTO "inbox" VALUES(7,500000007,5000000002,1.79856367538601374629e+09,'',1);
INSERT INTO "inbox" VALUES(8,500000008,-1004300000001,1.79856367557225275046e+09,'',1);
INSERT INTO "inbox" VALUES(9,500000009,5000000001,1.79856367574266028403e+09,'',1);
INSERT INTO "inbox" VALUES(10,500000010,5000000001,1.79856367580410504347e+09,'',1);
INSERT INTO "inbox" VALUES(11,500000011,5000000001,1.79856367728031253812e+09,'',1);
INSERT INTO "inbox" VALUES(12,500000012,-1004300000001,1.79856367762438392639e+09,'',1);
INSERT INTO "inbox" VALUES(13,500000013,-1004300000001,1.79856367853422570227e+09,'',1);
INSERT INTO "inbox" VALUES(14,500000014,5000000002,1.79856367889085817335e+09,'',1);
INSERT INTO "inbox" VALUES(15,500000015,5000000002,1.79856367913771033285e+09,'',1);
INSERT INTO "inbox" VALUES(16,500000016,-1004300000001,1.79856367944574618332e+09,'',1);
INSERT INTO "inbox" VALUES(17,500000017,-1004300000001,1.79856367944577431676e+09,'{"update_id": 500000017, "message": {"message_id": 19, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}',0);
INSERT INTO "inbox" VALUES(18,500000018,-1004300000001,1798563679.44578,'{"update_id": 500000018, "message": {"message_id": 20, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}',0);
INSERT INTO "inbox" VALUES(19,500000019,-1004300000001,1.79856367944578552243e+09,'{"update_id": 500000019, "message": {"message_id": 21, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}',0);
INSERT INTO "inbox" VALUES(20,500000020,-1004300000001,1.79856367944579195977e+09,'{"update_id": 500000020, "message": {"message_id": 22, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}',0);
INSERT INTO "inbox" VALUES(21,500000021,-1004300000001,1.79856367944579720492e+09,'{"update_id": 500000021, "message": {"message_id": 23, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}',0);
INSERT INTO "inbox" VALUES(22,500000022,-1004300000001,1.79856367944580221177e+09,'{"update_id": 500000022, "message": {"message_id": 24, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}',0);
INSERT INTO "inbox" VALUES(23,500000023,-1004300000001,1.79856367944580745692e+09,'{"update_id": 500000023, "message": {"message_id": 25, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}',0);
INSERT INTO "inbox" VALUES(24,500000024,-1004300000001,1.7985636794458129406e+09,'{"update_id": 500000024, "message": {"message_id": 26, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}',0);
INSERT INTO "inbox" VALUES(25,500000025,-1004300000001,1.79856367944581818575e+09,'{"update_id": 500000025, "message": {"message_id": 27, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}',0);
INSERT INTO "inbox" VALUES(26,500000026,-1004300000001,1.79856367944582343099e+09,'{"update_id": 500000026, "message": {"message_id": 28, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}',0);
INSERT INTO "inbox" VALUES(27,500000027,-1004300000001,1.79856367944582891458e+09,'{"update_id": 500000027, "message": {"message_id": 29, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}',0);
CREATE TABLE "journal" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "at" REAL NOT NULL,
    "session" INT NOT NULL DEFAULT 0,
    "events" TEXT NOT NULL,
    "characters" TEXT NOT NULL DEFAULT '',
    "card_id" BIGINT,
    "before" TEXT,
    "undoable" INT NOT NULL DEFAULT 0,
    "undone" INT NOT NULL DEFAULT 0,
    "actor_id" BIGINT REFERENCES "users" ("id") ON DELETE SET NULL,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaigns" ("id") ON DELETE CASCADE
);
INSERT INTO "journal" VALUES(1,1.79856367501298809044e+09,0,'[{"event":"moved","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"move":"joined","digest":""}]',',1,',NULL,NULL,0,0,2,1);
INSERT INTO "journal" VALUES(2,1.79856367561359906199e+09,0,'[{"event":"moved","who":{"id":2,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false},"move":"entered","digest":""}]',',2,',NULL,'{"place:2":"{\"owner\":null,\"role\":\"npc\",\"standing\":\"removed\",\"important\":false,\"revealed\":false}"}',1,0,1,1);
INSERT INTO "journal" VALUES(3,1.79856367732371115681e+09,0,'[{"event":"rule","rule":"timer","rules":{"rank_rule":"free","rank_set":["A","B","B","C","C","E"],"rank_cap":"A","approval":false,"health_method":null,"fixed_health":10,"exhaustion":{"step":null,"stages":null},"weight_limit":null,"inspiration_cap":null,"anti_inspiration":false,"criticals_override":true,"criticals_double_damage":false,"turn_seconds":300,"short_rest_stops_at_half":false}}]',',',NULL,'{"rules":"{\"rank_rule\":\"free\",\"rank_set\":[\"A\",\"B\",\"B\",\"C\",\"C\",\"E\"],\"rank_cap\":\"A\",\"approval\":false,\"health_method\":null,\"fixed_health\":10,\"exhaustion\":{\"step\":null,\"stages\":null},\"weight_limit\":null,\"inspiration_cap\":null,\"anti_inspiration\":false,\"criticals_override\":true,\"criticals_double_damage\":false,\"turn_seconds\":null,\"short_rest_stops_at_half\":false}"}',1,0,1,1);
INSERT INTO "journal" VALUES(4,1.79856367768663501739e+09,0,'[{"event":"fight_started","fighters":[{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},{"id":2,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false}]},{"event":"rolled","label":"","secrecy":"open","roll":{"who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"player":2,"name":"Мира","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":0,"origin":"stat","name":"agility"}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[11]},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null}},{"event":"rolled","label":"","secrecy":"open","roll":{"who":{"id":2,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false},"player":null,"name":"Бандит","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":-2,"origin":"stat","name":"agility"}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[14]},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null}}]',',1,2,',3,'{"fight":"null","play:3":""}',1,0,1,1);
INSERT INTO "journal" VALUES(5,1.79856367858573508262e+09,0,'[{"event":"turn","who":{"id":2,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false},"note":"ended"}]',',2,',NULL,'{"fight":"{\"version\":1,\"round\":1,\"turn\":1,\"fighters\":[{\"id\":2,\"side\":1,\"initiative\":[12],\"status\":\"acting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":[4,1],\"zone\":0},{\"id\":1,\"side\":0,\"initiative\":[11],\"status\":\"waiting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":[4,8],\"zone\":0}],\"ground\":{\"type\":\"grid\",\"width\":10,\"height\":10},\"timer\":{\"deadline\":1798563977.686635,\"warned\":false,\"paused\":false,\"missed\":0},\"departed\":[],\"previous\":null}"}',1,0,1,1);
INSERT INTO "journal" VALUES(6,1.79856367948427128787e+09,0,'[{"event":"damaged","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"amount":1,"damage_type":"physical","layers":[],"pierced":[],"lost":1,"hp":46,"max_hp":47,"source":""}]',',1,',NULL,'{"sheet:1":"{\"version\":1,\"name\":\"Мира\",\"ranks\":{\"body\":\"C\",\"agility\":\"C\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[],\"abilities\":[],\"items\":[],\"effects\":[],\"shells\":[],\"resources\":[]}"}',1,0,1,1);
CREATE TABLE "memberships" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "is_master" INT NOT NULL DEFAULT 0,
    "has_left" INT NOT NULL DEFAULT 0,
    "inspiration" INT NOT NULL DEFAULT 0,
    "anti_inspiration" INT NOT NULL DEFAULT 0,
    "chosen_character_id" BIGINT,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaigns" ("id") ON DELETE CASCADE,
    "user_id" BIGINT NOT NULL REFERENCES "users" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_memberships_campaig_504da1" UNIQUE ("campaign_id", "user_id")
);
INSERT INTO "memberships" VALUES(1,1,0,0,0,NULL,1,1);
INSERT INTO "memberships" VALUES(2,0,0,0,0,1,1,2);
CREATE TABLE "outbox" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "chat_id" BIGINT NOT NULL,
    "parcel" TEXT NOT NULL,
    "held" INT NOT NULL DEFAULT 0,
    "created_at" REAL NOT NULL
);
INSERT INTO "outbox" VALUES(18,-1004300000001,'{"do":"text","html":"💥 Мира получает 1 урона · ОЗ 46/47","keyboard":[[{"callback_data":"ue:1:6","text":"↩️ Отменить"}]],"reply_to":18}',0,1.79856367948427128787e+09);
INSERT INTO "outbox" VALUES(19,-1004300000001,'{"do":"text","html":"⚔️ <b>Раунд 1</b> · ⏱ 5 мин на Ход\n🔴 Бандит · без ран · e2\n▶ 🔵 <b>Мира</b> · ОЗ 46/47 · e9\n\nХодит <a href=\"tg://user?id=5000000002\">Мира</a>\nОсталось: Действие, Бонусное Действие, 5 м\nДальше: Бандит","keyboard":[[{"callback_data":"tt:5:1:attack","text":"⚔️ Атака"}],[{"callback_data":"tt:5:1:act","text":"Другое действие…"},{"callback_data":"tt:5:1:move","text":"👣 Перемещение"}],[{"callback_data":"xc:1:check::1","text":"🎲 Проверка"},{"callback_data":"te:5:1","style":"primary","text":"Конец хода"}],[{"callback_data":"x:1:react::1","text":"⚡ Реакция"},{"callback_data":"x:1:map::1","text":"🗺 Карта"},{"callback_data":"x:1:arrange::1","text":"🎩 Мастер"}]],"message_id":17,"posting_id":5,"cosmetic":true}',0,1.79856367948427128787e+09);
CREATE TABLE "postings" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "chat_id" BIGINT NOT NULL,
    "thread_id" BIGINT,
    "message_id" BIGINT,
    "digest" VARCHAR(16) NOT NULL DEFAULT '',
    "card_id" BIGINT NOT NULL REFERENCES "cards" ("id") ON DELETE CASCADE
);
INSERT INTO "postings" VALUES(1,-1004300000001,NULL,5,'3780a93c0fd743a7',1);
INSERT INTO "postings" VALUES(2,5000000001,NULL,6,'b2ecc0d0f14387de',2);
INSERT INTO "postings" VALUES(3,-1004300000001,NULL,13,'a305dbb0fe74d382',3);
INSERT INTO "postings" VALUES(4,-1004300000001,NULL,15,'86c644910b418b13',4);
INSERT INTO "postings" VALUES(5,-1004300000001,NULL,17,'05a067fb7bb85e4a',5);
INSERT INTO "postings" VALUES(6,5000000002,NULL,8,'6bcce50d8fc94859',6);
CREATE TABLE "tortoise_migrations" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "app" VARCHAR(255) NOT NULL,
    "name" VARCHAR(255) NOT NULL,
    "applied_at" TIMESTAMP NOT NULL,
    CONSTRAINT "uid_tortoise_mi_app_3803a5" UNIQUE ("app", "name")
);
INSERT INTO "tortoise_migrations" VALUES(1,'rankroll','0001_initial','2026-12-29 17:01:13.056897+00:00');
INSERT INTO "tortoise_migrations" VALUES(2,'rankroll','0002_is_awaited','2026-12-29 17:01:13.276096+00:00');
CREATE TABLE "users" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "telegram_id" BIGINT NOT NULL UNIQUE,
    "name" TEXT NOT NULL,
    "username" VARCHAR(64) NOT NULL DEFAULT '',
    "language" VARCHAR(8) NOT NULL DEFAULT 'ru',
    "focus_campaign_id" BIGINT,
    "focus_character_id" BIGINT
);
INSERT INTO "users" VALUES(1,5000000001,'Галя','galya','ru',1,NULL);
INSERT INTO "users" VALUES(2,5000000002,'Аня','','ru',1,NULL);
CREATE INDEX "idx_campaigns_alarm_aad1dd" ON "campaigns" ("alarm");
CREATE INDEX "idx_inbox_receive_51baca" ON "inbox" ("received_at");
CREATE INDEX "idx_inbox_done_1dd98a" ON "inbox" ("done");
CREATE INDEX "idx_outbox_chat_id_20f050" ON "outbox" ("chat_id");
CREATE INDEX "idx_users_usernam_266d85" ON "users" ("username");
CREATE INDEX "idx_cards_created_5d53a4" ON "cards" ("created_at");
CREATE INDEX "idx_cards_owner_i_ac7c5e" ON "cards" ("owner_id");
CREATE INDEX "idx_cards_campaig_0f6b65" ON "cards" ("campaign_id", "kind", "id");
CREATE INDEX "idx_characters_owner_i_29cb9f" ON "characters" ("owner_id");
CREATE INDEX "idx_characters_campaig_05294d" ON "characters" ("campaign_id", "standing");
CREATE INDEX "idx_journal_actor_i_a95dbd" ON "journal" ("actor_id");
CREATE INDEX "idx_journal_campaig_cf1719" ON "journal" ("campaign_id", "id");
CREATE INDEX "idx_journal_campaig_8c6dfa" ON "journal" ("campaign_id", "undoable", "id");
CREATE INDEX "idx_memberships_user_id_6b1e99" ON "memberships" ("user_id");
CREATE INDEX "idx_postings_card_id_347174" ON "postings" ("card_id");
CREATE INDEX "idx_postings_chat_id_e489e0" ON "postings" ("chat_id", "message_id");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tortoise_migrations',2);
INSERT INTO "sqlite_sequence" VALUES('inbox',27);
INSERT INTO "sqlite_sequence" VALUES('users',2);
INSERT INTO "sqlite_sequence" VALUES('outbox',19);
INSERT INTO "sqlite_sequence" VALUES('campaigns',1);
INSERT INTO "sqlite_sequence" VALUES('memberships',2);
INSERT INTO "sqlite_sequence" VALUES('cards',6);
INSERT INTO "sqlite_sequence" VALUES('postings',6);
INSERT INTO "sqlite_sequence" VALUES('characters',2);
INSERT INTO "sqlite_sequence" VALUES('journal',6);
INSERT INTO "sqlite_sequence" VALUES('drafts',2);
COMMIT;
