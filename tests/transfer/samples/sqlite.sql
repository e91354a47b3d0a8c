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
INSERT INTO "campaigns" VALUES(1,-1004300000001,NULL,'Туманные земли','79ebfc7d0c999c4908608de8','ru','{"rank_rule":"free","rank_set":["A","B","B","C","C","E"],"rank_cap":"A","approval":false,"health_method":null,"fixed_health":10,"exhaustion":{"step":null,"stages":null},"weight_limit":null,"inspiration_cap":null,"anti_inspiration":false,"criticals_override":true,"criticals_double_damage":false,"turn_seconds":null,"short_rest_stops_at_half":false}','{"version":1,"round":1,"turn":1,"fighters":[{"id":1,"side":0,"initiative":[21],"status":"acting","spent":{"actions":0,"bonus_actions":0,"reactions":0,"metres":0,"delayed":0},"counting":[],"preparing":false,"prepared":false,"defence_known":false,"cell":[3,6],"zone":0},{"id":2,"side":0,"initiative":[15],"status":"waiting","spent":{"actions":0,"bonus_actions":0,"reactions":0,"metres":0,"delayed":0},"counting":[],"preparing":false,"prepared":false,"defence_known":false,"cell":[4,6],"zone":0},{"id":3,"side":1,"initiative":[6],"status":"waiting","spent":{"actions":0,"bonus_actions":0,"reactions":0,"metres":0,"delayed":0},"counting":[],"preparing":false,"prepared":false,"defence_known":false,"cell":[3,1],"zone":0},{"id":4,"side":1,"initiative":[1],"status":"waiting","spent":{"actions":0,"bonus_actions":0,"reactions":0,"metres":0,"delayed":0},"counting":[],"preparing":false,"prepared":false,"defence_known":false,"cell":[4,1],"zone":0}],"ground":{"type":"grid","width":8,"height":8},"timer":{"deadline":null,"warned":false,"paused":false,"missed":0},"departed":[],"previous":null}',1,NULL,1,1);
CREATE TABLE "cards" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "kind" VARCHAR(16) NOT NULL,
    "state" TEXT NOT NULL,
    "created_at" REAL NOT NULL,
    "campaign_id" BIGINT REFERENCES "campaigns" ("id") ON DELETE CASCADE,
    "owner_id" BIGINT REFERENCES "users" ("id") ON DELETE CASCADE
);
INSERT INTO "cards" VALUES(1,'campaign','{"kind":"campaign"}',1800000000.0,1,NULL);
INSERT INTO "cards" VALUES(2,'play','{"kind":"play","play":{"label":"","secrecy":"open","rolls":[{"who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"player":2,"name":"Мира","plan":{"stat":"agility","difficulty":15,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":{"stat":"agility","difficulty":15,"terms":[{"value":2,"origin":"stat","name":"agility"}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[17]},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[{"sides":20,"old":4,"new":17,"payment":"own","payer":"Мира"}],"gift":null}],"deed":null,"contest":null,"initiative":null,"resisting":null,"shaken_off":false,"cancelled":false},"shared":false,"called_for":false,"parent":null,"page":0,"picking":null,"turn":null,"undone":false,"unfolded":false}',1800000000.0,1,2);
INSERT INTO "cards" VALUES(3,'play','{"kind":"play","play":{"label":"костёр","secrecy":"open","rolls":[{"who":{"id":2,"name":"Тор","npc":false,"numbers_hidden":false,"offstage":false},"player":3,"name":"Тор","plan":{"stat":null,"difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":null,"tie_breaks":[],"dice":{"expression":{"tokens":[{"type":"dice","count":2,"sides":6},{"type":"sym","text":"+"},{"type":"name","key":"body"}]},"values":{"body":4},"chains":[{"repeat":0,"term":0,"rolled":[3]},{"repeat":0,"term":0,"rolled":[5]}]},"checks_made":0,"rerolls":[],"gift":null}],"deed":null,"contest":null,"initiative":null,"resisting":null,"shaken_off":false,"cancelled":false},"shared":false,"called_for":false,"parent":null,"page":0,"picking":null,"turn":null,"undone":false,"unfolded":false}',1800000000.0,1,3);
INSERT INTO "cards" VALUES(4,'play','{"kind":"play","play":{"label":"засада","secrecy":"secret","rolls":[{"who":null,"player":null,"name":"Галя","plan":{"stat":null,"difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":null,"tie_breaks":[],"dice":{"expression":{"tokens":[{"type":"dice","count":1,"sides":20}]},"values":{},"chains":[{"repeat":0,"term":0,"rolled":[13]}]},"checks_made":0,"rerolls":[],"gift":null}],"deed":null,"contest":null,"initiative":null,"resisting":null,"shaken_off":false,"cancelled":false},"shared":false,"called_for":false,"parent":null,"page":0,"picking":null,"turn":null,"undone":false,"unfolded":false}',1800000000.0,1,1);
INSERT INTO "cards" VALUES(5,'play','{"kind":"play","play":{"label":"","secrecy":"open","rolls":[{"who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"player":2,"name":"Мира","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":2,"origin":"stat","name":"agility"}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[19]},"tie_breaks":[],"dice":null,"checks_made":2,"rerolls":[],"gift":null},{"who":{"id":2,"name":"Тор","npc":false,"numbers_hidden":false,"offstage":false},"player":3,"name":"Тор","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":0,"origin":"stat","name":"agility"}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[15]},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null},{"who":{"id":3,"name":"Бандит-1","npc":true,"numbers_hidden":true,"offstage":false},"player":null,"name":"Бандит-1","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":-2,"origin":"stat","name":"agility"}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[8]},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null},{"who":{"id":4,"name":"Бандит-2","npc":true,"numbers_hidden":true,"offstage":false},"player":null,"name":"Бандит-2","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":-2,"origin":"stat","name":"agility"}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[3]},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null}],"deed":null,"contest":null,"initiative":{"round":1,"tie_breaks":[]},"resisting":null,"shaken_off":false,"cancelled":false},"shared":true,"called_for":false,"parent":null,"page":0,"picking":null,"turn":null,"undone":false,"unfolded":false}',1800000000.0,1,1);
INSERT INTO "cards" VALUES(6,'turn','{"kind":"turn","turn":1,"preface":[],"log":[],"consoles":[]}',1800000000.0,1,1);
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
);
INSERT INTO "characters" VALUES(1,'player','active',0,0,'{"version":1,"name":"Мира","ranks":{"body":"C","agility":"B","mind":"C","intuition":"C","will":"C","influence":"C"},"health":{"die_count":1,"die_sides":10,"method":"average","fixed":1,"rolled":{},"damage":0,"life":"alive","turns_left":0,"blows":0},"exhaustion":2,"archetype":"","description":"","backstory":"","portrait":"","rank_override":null,"defence_shift":0,"base_speed":5,"scale":{"step":null,"stages":null},"traits":[{"kind":"trait","id":1,"name":"Фехтование","text":"десять лет в страже","rank":"A","mechanics":[]}],"abilities":[{"kind":"ability","id":3,"name":"Искра","text":"","rank":"C","mechanics":[],"stat":null,"roll":"2d6","damage_type":"physical","pierces":[],"cost":"none","price":1,"resource":"","uses":null,"uses_spent":0,"recharge":"long","timing":"action","trial":"none","difficulty":null,"heals":false,"area":false,"effect":null}],"items":[{"kind":"item","id":2,"name":"Рапира","text":"армейская","rank":"B","mechanics":[],"stat":null,"roll":"2d8","damage_type":"physical","pierces":[],"count":1,"weight":0.0,"worn":true,"consumable":false,"weapon":true,"quick":false,"proficiency":"","ability":null}],"effects":[],"shells":[{"kind":"shell","id":5,"name":"Щит","text":"","rank":null,"mechanics":[],"current":20,"maximum":20,"stops":[],"swallows":false,"vital":false,"temporary":false}],"resources":[{"kind":"resource","id":4,"name":"Мана","text":"","rank":null,"mechanics":[],"current":10,"maximum":10}]}',2,5,1,2);
INSERT INTO "characters" VALUES(2,'player','active',0,0,'{"version":1,"name":"Тор","ranks":{"body":"A","agility":"C","mind":"C","intuition":"C","will":"C","influence":"C"},"health":{"die_count":1,"die_sides":10,"method":"average","fixed":1,"rolled":{},"damage":7,"life":"alive","turns_left":0,"blows":0},"exhaustion":0,"archetype":"","description":"","backstory":"","portrait":"","rank_override":null,"defence_shift":0,"base_speed":5,"scale":{"step":null,"stages":null},"traits":[],"abilities":[],"items":[],"effects":[{"kind":"effect","id":1,"name":"Бодрость","text":"","rank":null,"mechanics":[],"tone":"neutral","duration":"rounds","rounds":3}],"shells":[],"resources":[]}',1,1,1,3);
INSERT INTO "characters" VALUES(3,'npc','active',0,0,'{"version":1,"name":"Бандит-1","ranks":{"body":"D","agility":"D","mind":"D","intuition":"D","will":"D","influence":"D"},"health":{"die_count":1,"die_sides":10,"method":"average","fixed":1,"rolled":{},"damage":0,"life":"alive","turns_left":0,"blows":0},"exhaustion":0,"archetype":"","description":"","backstory":"","portrait":"","rank_override":null,"defence_shift":0,"base_speed":5,"scale":{"step":null,"stages":null},"traits":[],"abilities":[],"items":[],"effects":[],"shells":[],"resources":[]}',1,0,1,NULL);
INSERT INTO "characters" VALUES(4,'npc','active',0,0,'{"version":1,"name":"Бандит-2","ranks":{"body":"D","agility":"D","mind":"D","intuition":"D","will":"D","influence":"D"},"health":{"die_count":1,"die_sides":10,"method":"average","fixed":1,"rolled":{},"damage":0,"life":"alive","turns_left":0,"blows":0},"exhaustion":0,"archetype":"","description":"","backstory":"","portrait":"","rank_override":null,"defence_shift":0,"base_speed":5,"scale":{"step":null,"stages":null},"traits":[],"abilities":[],"items":[],"effects":[],"shells":[],"resources":[]}',1,0,1,NULL);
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
CREATE TABLE "inbox" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "update_id" BIGINT NOT NULL UNIQUE,
    "chat_id" BIGINT NOT NULL,
    "received_at" REAL NOT NULL,
    "payload" TEXT NOT NULL,
    "done" INT NOT NULL DEFAULT 0
);
INSERT INTO "inbox" VALUES(1,500000001,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(2,500000002,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(3,500000003,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(4,500000004,5000000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(5,500000005,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(6,500000006,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(7,500000007,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(8,500000008,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(9,500000009,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(10,500000010,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(11,500000011,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(12,500000012,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(13,500000013,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(14,500000014,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(15,500000015,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(16,500000016,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(17,500000017,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(18,500000018,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(19,500000019,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(20,500000020,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(21,500000021,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(22,500000022,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(23,500000023,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(24,500000024,5000000002,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(25,500000025,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(26,500000026,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(27,500000027,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(28,500000028,-1004300000001,1800000000.0,'',1);
INSERT INTO "inbox" VALUES(29,500000029,-1004300000001,1800000000.0,'',1);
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
INSERT INTO "journal" VALUES(1,1800000000.0,0,'[{"event":"moved","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"move":"joined"}]',',1,',NULL,NULL,0,0,2,1);
INSERT INTO "journal" VALUES(2,1800000000.0,0,'[{"event":"moved","who":{"id":2,"name":"Тор","npc":false,"numbers_hidden":false,"offstage":false},"move":"joined"}]',',2,',NULL,NULL,0,0,3,1);
INSERT INTO "journal" VALUES(3,1800000000.0,1,'[{"event":"session","number":1,"opened":true}]',',',NULL,NULL,0,0,1,1);
INSERT INTO "journal" VALUES(4,1800000000.0,1,'[{"event":"entry","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"old":null,"new":{"kind":"trait","id":1,"name":"Фехтование","text":"десять лет в страже","rank":"A","mechanics":[]}}]',',1,',NULL,'{"sheet:1":"{\"version\":1,\"name\":\"Мира\",\"ranks\":{\"body\":\"C\",\"agility\":\"B\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[],\"abilities\":[],\"items\":[],\"effects\":[],\"shells\":[],\"resources\":[]}"}',1,0,2,1);
INSERT INTO "journal" VALUES(5,1800000000.0,1,'[{"event":"entry","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"old":null,"new":{"kind":"item","id":2,"name":"Рапира","text":"армейская","rank":"B","mechanics":[],"stat":null,"roll":"2d8","damage_type":"physical","pierces":[],"count":1,"weight":0.0,"worn":true,"consumable":false,"weapon":true,"quick":false,"proficiency":"","ability":null}}]',',1,',NULL,'{"sheet:1":"{\"version\":1,\"name\":\"Мира\",\"ranks\":{\"body\":\"C\",\"agility\":\"B\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[{\"kind\":\"trait\",\"id\":1,\"name\":\"Фехтование\",\"text\":\"десять лет в страже\",\"rank\":\"A\",\"mechanics\":[]}],\"abilities\":[],\"items\":[],\"effects\":[],\"shells\":[],\"resources\":[]}"}',1,0,2,1);
INSERT INTO "journal" VALUES(6,1800000000.0,1,'[{"event":"entry","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"old":null,"new":{"kind":"ability","id":3,"name":"Искра","text":"","rank":"C","mechanics":[],"stat":null,"roll":"2d6","damage_type":"physical","pierces":[],"cost":"none","price":1,"resource":"","uses":null,"uses_spent":0,"recharge":"long","timing":"action","trial":"none","difficulty":null,"heals":false,"area":false,"effect":null}}]',',1,',NULL,'{"sheet:1":"{\"version\":1,\"name\":\"Мира\",\"ranks\":{\"body\":\"C\",\"agility\":\"B\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[{\"kind\":\"trait\",\"id\":1,\"name\":\"Фехтование\",\"text\":\"десять лет в страже\",\"rank\":\"A\",\"mechanics\":[]}],\"abilities\":[],\"items\":[{\"kind\":\"item\",\"id\":2,\"name\":\"Рапира\",\"text\":\"армейская\",\"rank\":\"B\",\"mechanics\":[],\"stat\":null,\"roll\":\"2d8\",\"damage_type\":\"physical\",\"pierces\":[],\"count\":1,\"weight\":0.0,\"worn\":true,\"consumable\":false,\"weapon\":true,\"quick\":false,\"proficiency\":\"\",\"ability\":null}],\"effects\":[],\"shells\":[],\"resources\":[]}"}',1,0,2,1);
INSERT INTO "journal" VALUES(7,1800000000.0,1,'[{"event":"entry","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"old":null,"new":{"kind":"resource","id":4,"name":"Мана","text":"","rank":null,"mechanics":[],"current":10,"maximum":10}}]',',1,',NULL,'{"sheet:1":"{\"version\":1,\"name\":\"Мира\",\"ranks\":{\"body\":\"C\",\"agility\":\"B\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[{\"kind\":\"trait\",\"id\":1,\"name\":\"Фехтование\",\"text\":\"десять лет в страже\",\"rank\":\"A\",\"mechanics\":[]}],\"abilities\":[{\"kind\":\"ability\",\"id\":3,\"name\":\"Искра\",\"text\":\"\",\"rank\":\"C\",\"mechanics\":[],\"stat\":null,\"roll\":\"2d6\",\"damage_type\":\"physical\",\"pierces\":[],\"cost\":\"none\",\"price\":1,\"resource\":\"\",\"uses\":null,\"uses_spent\":0,\"recharge\":\"long\",\"timing\":\"action\",\"trial\":\"none\",\"difficulty\":null,\"heals\":false,\"area\":false,\"effect\":null}],\"items\":[{\"kind\":\"item\",\"id\":2,\"name\":\"Рапира\",\"text\":\"армейская\",\"rank\":\"B\",\"mechanics\":[],\"stat\":null,\"roll\":\"2d8\",\"damage_type\":\"physical\",\"pierces\":[],\"count\":1,\"weight\":0.0,\"worn\":true,\"consumable\":false,\"weapon\":true,\"quick\":false,\"proficiency\":\"\",\"ability\":null}],\"effects\":[],\"shells\":[],\"resources\":[]}"}',1,0,2,1);
INSERT INTO "journal" VALUES(8,1800000000.0,1,'[{"event":"entry","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"old":null,"new":{"kind":"shell","id":5,"name":"Щит","text":"","rank":null,"mechanics":[],"current":20,"maximum":20,"stops":[],"swallows":false,"vital":false,"temporary":false}}]',',1,',NULL,'{"sheet:1":"{\"version\":1,\"name\":\"Мира\",\"ranks\":{\"body\":\"C\",\"agility\":\"B\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[{\"kind\":\"trait\",\"id\":1,\"name\":\"Фехтование\",\"text\":\"десять лет в страже\",\"rank\":\"A\",\"mechanics\":[]}],\"abilities\":[{\"kind\":\"ability\",\"id\":3,\"name\":\"Искра\",\"text\":\"\",\"rank\":\"C\",\"mechanics\":[],\"stat\":null,\"roll\":\"2d6\",\"damage_type\":\"physical\",\"pierces\":[],\"cost\":\"none\",\"price\":1,\"resource\":\"\",\"uses\":null,\"uses_spent\":0,\"recharge\":\"long\",\"timing\":\"action\",\"trial\":\"none\",\"difficulty\":null,\"heals\":false,\"area\":false,\"effect\":null}],\"items\":[{\"kind\":\"item\",\"id\":2,\"name\":\"Рапира\",\"text\":\"армейская\",\"rank\":\"B\",\"mechanics\":[],\"stat\":null,\"roll\":\"2d8\",\"damage_type\":\"physical\",\"pierces\":[],\"count\":1,\"weight\":0.0,\"worn\":true,\"consumable\":false,\"weapon\":true,\"quick\":false,\"proficiency\":\"\",\"ability\":null}],\"effects\":[],\"shells\":[],\"resources\":[{\"kind\":\"resource\",\"id\":4,\"name\":\"Мана\",\"text\":\"\",\"rank\":null,\"mechanics\":[],\"current\":10,\"maximum\":10}]}"}',1,0,1,1);
INSERT INTO "journal" VALUES(9,1800000000.0,1,'[{"event":"effect_gained","who":{"id":2,"name":"Тор","npc":false,"numbers_hidden":false,"offstage":false},"effect":{"kind":"effect","id":1,"name":"Бодрость","text":"","rank":null,"mechanics":[],"tone":"neutral","duration":"rounds","rounds":3}}]',',2,',NULL,'{"sheet:2":"{\"version\":1,\"name\":\"Тор\",\"ranks\":{\"body\":\"A\",\"agility\":\"C\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[],\"abilities\":[],\"items\":[],\"effects\":[],\"shells\":[],\"resources\":[]}"}',1,0,1,1);
INSERT INTO "journal" VALUES(10,1800000000.0,1,'[{"event":"points","player":2,"name":"Мира","change":3,"balance":3,"anti":false,"reason":"за шутку","capped":false}]',',',NULL,'{"points:2":"{\"inspiration\":0,\"anti\":0}"}',1,0,1,1);
INSERT INTO "journal" VALUES(11,1800000000.0,1,'[{"event":"moved","who":{"id":3,"name":"Бандит-1","npc":true,"numbers_hidden":true,"offstage":false},"move":"entered"},{"event":"moved","who":{"id":4,"name":"Бандит-2","npc":true,"numbers_hidden":true,"offstage":false},"move":"entered"}]',',3,4,',NULL,'{"place:3":"{\"owner\":null,\"role\":\"npc\",\"standing\":\"removed\",\"important\":false,\"revealed\":false}","place:4":"{\"owner\":null,\"role\":\"npc\",\"standing\":\"removed\",\"important\":false,\"revealed\":false}"}',1,0,1,1);
INSERT INTO "journal" VALUES(12,1800000000.0,1,'[{"event":"rolled","label":"","secrecy":"open","roll":{"who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"player":2,"name":"Мира","plan":{"stat":"agility","difficulty":15,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":{"stat":"agility","difficulty":15,"terms":[{"value":2,"origin":"stat","name":"agility"}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[4]},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null}}]',',1,',2,NULL,0,0,2,1);
INSERT INTO "journal" VALUES(13,1800000000.0,1,'[{"event":"rerolled","secrecy":"open","reroll":{"sides":20,"old":4,"new":17,"payment":"own","payer":"Мира"},"roll":{"who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"player":2,"name":"Мира","plan":{"stat":"agility","difficulty":15,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":{"stat":"agility","difficulty":15,"terms":[{"value":2,"origin":"stat","name":"agility"}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[17]},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[{"sides":20,"old":4,"new":17,"payment":"own","payer":"Мира"}],"gift":null}}]',',1,',2,'{"points:2":"{\"inspiration\":3,\"anti\":0}","roll:2:0":"{\"who\":{\"id\":1,\"name\":\"Мира\",\"npc\":false,\"numbers_hidden\":false,\"offstage\":false},\"player\":2,\"name\":\"Мира\",\"plan\":{\"stat\":\"agility\",\"difficulty\":15,\"bonus\":0,\"edge\":0,\"master_bonus\":0,\"master_edge\":0,\"toggles\":[]},\"check\":{\"stat\":\"agility\",\"difficulty\":15,\"terms\":[{\"value\":2,\"origin\":\"stat\",\"name\":\"agility\"}],\"edges\":[],\"throw\":{\"edge\":0,\"third_die\":false,\"success_from\":20,\"failure_to\":1,\"criticals_override\":true},\"faces\":[4]},\"tie_breaks\":[],\"dice\":null,\"checks_made\":1,\"rerolls\":[],\"gift\":null}"}',1,0,2,1);
INSERT INTO "journal" VALUES(14,1800000000.0,1,'[{"event":"rolled","label":"костёр","secrecy":"open","roll":{"who":{"id":2,"name":"Тор","npc":false,"numbers_hidden":false,"offstage":false},"player":3,"name":"Тор","plan":{"stat":null,"difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":null,"tie_breaks":[],"dice":{"expression":{"tokens":[{"type":"dice","count":2,"sides":6},{"type":"sym","text":"+"},{"type":"name","key":"body"}]},"values":{"body":4},"chains":[{"repeat":0,"term":0,"rolled":[3]},{"repeat":0,"term":0,"rolled":[5]}]},"checks_made":0,"rerolls":[],"gift":null}}]',',2,',3,NULL,0,0,3,1);
INSERT INTO "journal" VALUES(15,1800000000.0,1,'[{"event":"rolled","label":"засада","secrecy":"secret","roll":{"who":null,"player":null,"name":"Галя","plan":{"stat":null,"difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":null,"tie_breaks":[],"dice":{"expression":{"tokens":[{"type":"dice","count":1,"sides":20}]},"values":{},"chains":[{"repeat":0,"term":0,"rolled":[13]}]},"checks_made":0,"rerolls":[],"gift":null}}]',',',4,NULL,0,0,1,1);
INSERT INTO "journal" VALUES(16,1800000000.0,1,'[{"event":"damaged","who":{"id":2,"name":"Тор","npc":false,"numbers_hidden":false,"offstage":false},"amount":7,"damage_type":"physical","layers":[],"pierced":[],"lost":7,"hp":111,"max_hp":118,"source":""}]',',2,',NULL,'{"sheet:2":"{\"version\":1,\"name\":\"Тор\",\"ranks\":{\"body\":\"A\",\"agility\":\"C\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[],\"abilities\":[],\"items\":[],\"effects\":[{\"kind\":\"effect\",\"id\":1,\"name\":\"Бодрость\",\"text\":\"\",\"rank\":null,\"mechanics\":[],\"tone\":\"neutral\",\"duration\":\"rounds\",\"rounds\":3}],\"shells\":[],\"resources\":[]}"}',1,0,1,1);
INSERT INTO "journal" VALUES(17,1800000000.0,1,'[{"event":"exhausted","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"change":2,"points":2,"next_threshold":5,"old_stage":0,"stage":0,"reached":[],"overstrain":false}]',',1,',NULL,'{"sheet:1":"{\"version\":1,\"name\":\"Мира\",\"ranks\":{\"body\":\"C\",\"agility\":\"B\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[{\"kind\":\"trait\",\"id\":1,\"name\":\"Фехтование\",\"text\":\"десять лет в страже\",\"rank\":\"A\",\"mechanics\":[]}],\"abilities\":[{\"kind\":\"ability\",\"id\":3,\"name\":\"Искра\",\"text\":\"\",\"rank\":\"C\",\"mechanics\":[],\"stat\":null,\"roll\":\"2d6\",\"damage_type\":\"physical\",\"pierces\":[],\"cost\":\"none\",\"price\":1,\"resource\":\"\",\"uses\":null,\"uses_spent\":0,\"recharge\":\"long\",\"timing\":\"action\",\"trial\":\"none\",\"difficulty\":null,\"heals\":false,\"area\":false,\"effect\":null}],\"items\":[{\"kind\":\"item\",\"id\":2,\"name\":\"Рапира\",\"text\":\"армейская\",\"rank\":\"B\",\"mechanics\":[],\"stat\":null,\"roll\":\"2d8\",\"damage_type\":\"physical\",\"pierces\":[],\"count\":1,\"weight\":0.0,\"worn\":true,\"consumable\":false,\"weapon\":true,\"quick\":false,\"proficiency\":\"\",\"ability\":null}],\"effects\":[],\"shells\":[{\"kind\":\"shell\",\"id\":5,\"name\":\"Щит\",\"text\":\"\",\"rank\":null,\"mechanics\":[],\"current\":20,\"maximum\":20,\"stops\":[],\"swallows\":false,\"vital\":false,\"temporary\":false}],\"resources\":[{\"kind\":\"resource\",\"id\":4,\"name\":\"Мана\",\"text\":\"\",\"rank\":null,\"mechanics\":[],\"current\":10,\"maximum\":10}]}"}',1,0,1,1);
INSERT INTO "journal" VALUES(18,1800000000.0,1,'[{"event":"fight_started","fighters":[{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},{"id":2,"name":"Тор","npc":false,"numbers_hidden":false,"offstage":false},{"id":3,"name":"Бандит-1","npc":true,"numbers_hidden":true,"offstage":false},{"id":4,"name":"Бандит-2","npc":true,"numbers_hidden":true,"offstage":false}]},{"event":"rolled","label":"","secrecy":"open","roll":{"who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"player":2,"name":"Мира","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":2,"origin":"stat","name":"agility"}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[19]},"tie_breaks":[],"dice":null,"checks_made":2,"rerolls":[],"gift":null}},{"event":"rolled","label":"","secrecy":"open","roll":{"who":{"id":2,"name":"Тор","npc":false,"numbers_hidden":false,"offstage":false},"player":3,"name":"Тор","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":0,"origin":"stat","name":"agility"}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[15]},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null}},{"event":"rolled","label":"","secrecy":"open","roll":{"who":{"id":3,"name":"Бандит-1","npc":true,"numbers_hidden":true,"offstage":false},"player":null,"name":"Бандит-1","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":-2,"origin":"stat","name":"agility"}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[8]},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null}},{"event":"rolled","label":"","secrecy":"open","roll":{"who":{"id":4,"name":"Бандит-2","npc":true,"numbers_hidden":true,"offstage":false},"player":null,"name":"Бандит-2","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":-2,"origin":"stat","name":"agility"}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[3]},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null}}]',',1,2,3,4,',5,'{"fight":"null","play:5":""}',1,0,1,1);
INSERT INTO "journal" VALUES(19,1800000000.0,1,'[{"event":"fight_arranged"}]',',',NULL,'{"fight":"{\"version\":1,\"round\":1,\"turn\":1,\"fighters\":[{\"id\":1,\"side\":0,\"initiative\":[21],\"status\":\"acting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0},{\"id\":2,\"side\":0,\"initiative\":[15],\"status\":\"waiting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0},{\"id\":3,\"side\":1,\"initiative\":[6],\"status\":\"waiting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0},{\"id\":4,\"side\":1,\"initiative\":[1],\"status\":\"waiting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0}],\"ground\":null,\"timer\":{\"deadline\":null,\"warned\":false,\"paused\":false,\"missed\":0},\"departed\":[],\"previous\":null}"}',1,0,1,1);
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
INSERT INTO "memberships" VALUES(2,0,0,2,0,1,1,2);
INSERT INTO "memberships" VALUES(3,0,0,0,0,2,1,3);
CREATE TABLE "outbox" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "chat_id" BIGINT NOT NULL,
    "parcel" TEXT NOT NULL,
    "held" INT NOT NULL DEFAULT 0,
    "created_at" REAL NOT NULL
);
CREATE TABLE "postings" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "chat_id" BIGINT NOT NULL,
    "thread_id" BIGINT,
    "message_id" BIGINT,
    "digest" VARCHAR(16) NOT NULL DEFAULT '',
    "card_id" BIGINT NOT NULL REFERENCES "cards" ("id") ON DELETE CASCADE
);
INSERT INTO "postings" VALUES(1,-1004300000001,NULL,5,'b8f03833eb7c47fb',1);
INSERT INTO "postings" VALUES(2,-1004300000001,NULL,31,'87dc44bfda424ff5',2);
INSERT INTO "postings" VALUES(3,-1004300000001,NULL,33,'3a6afd4bdeee74d6',3);
INSERT INTO "postings" VALUES(4,-1004300000001,NULL,35,'d833448ba9a16dd0',4);
INSERT INTO "postings" VALUES(5,5000000001,NULL,3,'28836bf0a05dcc4c',4);
INSERT INTO "postings" VALUES(6,-1004300000001,NULL,43,'c7c29b87fb26e370',5);
INSERT INTO "postings" VALUES(7,-1004300000001,NULL,44,'3c88c66e09f8d379',6);
CREATE TABLE "tortoise_migrations" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "app" VARCHAR(255) NOT NULL,
    "name" VARCHAR(255) NOT NULL,
    "applied_at" TIMESTAMP NOT NULL,
    CONSTRAINT "uid_tortoise_mi_app_3803a5" UNIQUE ("app", "name")
);
INSERT INTO "tortoise_migrations" VALUES(1,'rankroll','0001_initial','2026-12-25 08:48:09.271100+00:00');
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
INSERT INTO "users" VALUES(3,5000000003,'Борис','','ru',1,NULL);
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
INSERT INTO "sqlite_sequence" VALUES('tortoise_migrations',1);
INSERT INTO "sqlite_sequence" VALUES('users',3);
INSERT INTO "sqlite_sequence" VALUES('campaigns',1);
INSERT INTO "sqlite_sequence" VALUES('memberships',3);
INSERT INTO "sqlite_sequence" VALUES('characters',4);
INSERT INTO "sqlite_sequence" VALUES('cards',6);
INSERT INTO "sqlite_sequence" VALUES('postings',7);
INSERT INTO "sqlite_sequence" VALUES('journal',19);
INSERT INTO "sqlite_sequence" VALUES('inbox',29);
INSERT INTO "sqlite_sequence" VALUES('outbox',31);
COMMIT;
