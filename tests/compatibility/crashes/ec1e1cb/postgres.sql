CREATE TABLE campaigns (
    id bigint NOT NULL,
    chat_id bigint,
    thread_id bigint,
    title text NOT NULL,
    invite character varying(32) NOT NULL,
    language character varying(8) DEFAULT 'ru'::character varying NOT NULL,
    rules text NOT NULL,
    fight text,
    turns_begun bigint DEFAULT 0 NOT NULL,
    alarm double precision,
    session integer DEFAULT 0 NOT NULL,
    session_open boolean DEFAULT false NOT NULL
);
CREATE SEQUENCE campaigns_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE campaigns_id_seq OWNED BY campaigns.id;
CREATE TABLE cards (
    id bigint NOT NULL,
    kind character varying(16) NOT NULL,
    state text NOT NULL,
    created_at double precision NOT NULL,
    campaign_id bigint,
    owner_id bigint
);
COMMENT ON TABLE cards IS 'The state behind a message with buttons.';
CREATE SEQUENCE cards_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE cards_id_seq OWNED BY cards.id;
CREATE TABLE characters (
    id bigint NOT NULL,
    role character varying(16) NOT NULL,
    standing character varying(16) NOT NULL,
    important boolean DEFAULT false NOT NULL,
    revealed boolean DEFAULT false NOT NULL,
    sheet text NOT NULL,
    checks_made bigint DEFAULT 0 NOT NULL,
    last_entry_id bigint DEFAULT 0 NOT NULL,
    campaign_id bigint,
    owner_id bigint,
    is_awaited boolean DEFAULT false NOT NULL
);
CREATE SEQUENCE characters_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE characters_id_seq OWNED BY characters.id;
CREATE TABLE drafts (
    id bigint NOT NULL,
    step character varying(16) DEFAULT ''::character varying NOT NULL,
    character_id bigint,
    campaign_id bigint,
    wizard_card_id bigint,
    form_card_id bigint,
    buried boolean DEFAULT false NOT NULL,
    user_id bigint NOT NULL
);
COMMENT ON TABLE drafts IS 'A user''s private conversation: the character being made, and any open question.';
CREATE SEQUENCE drafts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE drafts_id_seq OWNED BY drafts.id;
CREATE TABLE inbox (
    id bigint NOT NULL,
    update_id bigint NOT NULL,
    chat_id bigint NOT NULL,
    received_at double precision NOT NULL,
    payload text NOT NULL,
    done boolean DEFAULT false NOT NULL
);
COMMENT ON TABLE inbox IS 'An update. The row outlives its handling, to recognise a second delivery.';
CREATE SEQUENCE inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE inbox_id_seq OWNED BY inbox.id;
CREATE TABLE journal (
    id bigint NOT NULL,
    at double precision NOT NULL,
    session integer DEFAULT 0 NOT NULL,
    events text NOT NULL,
    characters text DEFAULT ''::text NOT NULL,
    card_id bigint,
    before text,
    undoable boolean DEFAULT false NOT NULL,
    undone boolean DEFAULT false NOT NULL,
    actor_id bigint,
    campaign_id bigint NOT NULL
);
CREATE SEQUENCE journal_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE journal_id_seq OWNED BY journal.id;
CREATE TABLE memberships (
    id bigint NOT NULL,
    is_master boolean DEFAULT false NOT NULL,
    has_left boolean DEFAULT false NOT NULL,
    inspiration integer DEFAULT 0 NOT NULL,
    anti_inspiration integer DEFAULT 0 NOT NULL,
    chosen_character_id bigint,
    campaign_id bigint NOT NULL,
    user_id bigint NOT NULL
);
CREATE SEQUENCE memberships_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE memberships_id_seq OWNED BY memberships.id;
CREATE TABLE outbox (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    parcel text NOT NULL,
    held boolean DEFAULT false NOT NULL,
    created_at double precision NOT NULL
);
CREATE SEQUENCE outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE outbox_id_seq OWNED BY outbox.id;
CREATE TABLE postings (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    thread_id bigint,
    message_id bigint,
    digest character varying(16) DEFAULT ''::character varying NOT NULL,
    card_id bigint NOT NULL
);
COMMENT ON TABLE postings IS 'A message that shows a card. One card may stand in the group and in a private chat.';
CREATE SEQUENCE postings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE postings_id_seq OWNED BY postings.id;
CREATE TABLE tortoise_migrations (
    id integer NOT NULL,
    app character varying(255) NOT NULL,
    name character varying(255) NOT NULL,
    applied_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE tortoise_migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE tortoise_migrations_id_seq OWNED BY tortoise_migrations.id;
CREATE TABLE users (
    id bigint NOT NULL,
    telegram_id bigint NOT NULL,
    name text NOT NULL,
    username character varying(64) DEFAULT ''::character varying NOT NULL,
    language character varying(8) DEFAULT 'ru'::character varying NOT NULL,
    focus_campaign_id bigint,
    focus_character_id bigint
);
CREATE SEQUENCE users_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE users_id_seq OWNED BY users.id;
ALTER TABLE ONLY campaigns ALTER COLUMN id SET DEFAULT nextval('campaigns_id_seq'::regclass);
ALTER TABLE ONLY cards ALTER COLUMN id SET DEFAULT nextval('cards_id_seq'::regclass);
ALTER TABLE ONLY characters ALTER COLUMN id SET DEFAULT nextval('characters_id_seq'::regclass);
ALTER TABLE ONLY drafts ALTER COLUMN id SET DEFAULT nextval('drafts_id_seq'::regclass);
ALTER TABLE ONLY inbox ALTER COLUMN id SET DEFAULT nextval('inbox_id_seq'::regclass);
ALTER TABLE ONLY journal ALTER COLUMN id SET DEFAULT nextval('journal_id_seq'::regclass);
ALTER TABLE ONLY memberships ALTER COLUMN id SET DEFAULT nextval('memberships_id_seq'::regclass);
ALTER TABLE ONLY outbox ALTER COLUMN id SET DEFAULT nextval('outbox_id_seq'::regclass);
ALTER TABLE ONLY postings ALTER COLUMN id SET DEFAULT nextval('postings_id_seq'::regclass);
ALTER TABLE ONLY tortoise_migrations ALTER COLUMN id SET DEFAULT nextval('tortoise_migrations_id_seq'::regclass);
ALTER TABLE ONLY users ALTER COLUMN id SET DEFAULT nextval('users_id_seq'::regclass);
INSERT INTO campaigns VALUES (1, -1004300000001, NULL, 'Туманные земли', '1f81efd8bed69e9e47fe9691', 'ru', '{"rank_rule":"free","rank_set":["A","B","B","C","C","E"],"rank_cap":"A","approval":false,"health_method":null,"fixed_health":10,"exhaustion":{"step":null,"stages":null},"weight_limit":null,"inspiration_cap":null,"anti_inspiration":false,"criticals_override":true,"criticals_double_damage":false,"turn_seconds":300,"short_rest_stops_at_half":false}', '{"version":1,"round":1,"turn":2,"fighters":[{"id":2,"side":1,"initiative":[12],"status":"done","spent":{"actions":0,"bonus_actions":0,"reactions":0,"metres":0,"delayed":0},"counting":[],"preparing":false,"prepared":false,"defence_known":false,"cell":[4,1],"zone":0},{"id":1,"side":0,"initiative":[11],"status":"acting","spent":{"actions":0,"bonus_actions":0,"reactions":0,"metres":0,"delayed":0},"counting":[],"preparing":false,"prepared":false,"defence_known":false,"cell":[4,8],"zone":0}],"ground":{"type":"grid","width":10,"height":10},"timer":{"deadline":1798563978.585735,"warned":false,"paused":false,"missed":0},"departed":[],"previous":2}', 2, 1798563948.585735, 0, false);
INSERT INTO cards VALUES (1, 'campaign', '{"kind":"campaign"}', 1798563674.7082386, 1, NULL);
INSERT INTO cards VALUES (2, 'spent', '{"kind":"spent"}', 1798563675.820541, 1, 1);
INSERT INTO cards VALUES (3, 'play', '{"kind":"play","play":{"label":"","secrecy":"open","rolls":[{"who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"player":2,"name":"Мира","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":0,"origin":"stat","name":"agility"}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[11]},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null},{"who":{"id":2,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false},"player":null,"name":"Бандит","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":-2,"origin":"stat","name":"agility"}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[14]},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null}],"deed":null,"contest":null,"initiative":{"round":1,"tie_breaks":[]},"resisting":null,"shaken_off":false,"cancelled":false},"shared":true,"called_for":false,"parent":null,"page":0,"picking":null,"turn":null,"undone":false,"unfolded":false}', 1798563677.686635, 1, 1);
INSERT INTO cards VALUES (4, 'spent', '{"kind":"spent"}', 1798563677.686635, 1, 1);
INSERT INTO cards VALUES (5, 'turn', '{"kind":"turn","turn":2,"preface":[],"log":[],"consoles":[]}', 1798563678.585735, 1, 1);
INSERT INTO cards VALUES (6, 'form', '{"kind":"form","invocation":{"command":"add","text":"","mentions":{},"replied_to":null,"character":1,"card":null,"ref":"trait","answers":{}},"step":0,"key":"name","takes_text":true,"page":0,"ticks":null,"digits":null}', 1798563679.1605246, 1, 2);
INSERT INTO characters VALUES (1, 'player', 'active', false, false, '{"version":1,"name":"Мира","ranks":{"body":"C","agility":"C","mind":"C","intuition":"C","will":"C","influence":"C"},"health":{"die_count":1,"die_sides":10,"method":"average","fixed":1,"rolled":{},"damage":1,"life":"alive","turns_left":0,"blows":0},"exhaustion":0,"archetype":"","description":"","backstory":"","portrait":"","rank_override":null,"defence_shift":0,"base_speed":5,"scale":{"step":null,"stages":null},"traits":[],"abilities":[],"items":[],"effects":[],"shells":[],"resources":[]}', 1, 0, 1, 2, false);
INSERT INTO characters VALUES (2, 'npc', 'active', false, false, '{"version":1,"name":"Бандит","ranks":{"body":"D","agility":"D","mind":"D","intuition":"D","will":"D","influence":"D"},"health":{"die_count":1,"die_sides":10,"method":"average","fixed":1,"rolled":{},"damage":0,"life":"alive","turns_left":0,"blows":0},"exhaustion":0,"archetype":"","description":"","backstory":"","portrait":"","rank_override":null,"defence_shift":0,"base_speed":5,"scale":{"step":null,"stages":null},"traits":[],"abilities":[],"items":[],"effects":[],"shells":[],"resources":[]}', 1, 0, 1, NULL, false);
INSERT INTO drafts VALUES (1, '', NULL, NULL, NULL, NULL, false, 1);
INSERT INTO drafts VALUES (2, '', NULL, NULL, NULL, 6, false, 2);
INSERT INTO inbox VALUES (1, 500000001, -1004300000001, 1798563674.4834397, '', true);
INSERT INTO inbox VALUES (2, 500000002, -1004300000001, 1798563674.4834683, '', true);
INSERT INTO inbox VALUES (3, 500000003, -1004300000001, 1798563674.6874382, '', true);
INSERT INTO inbox VALUES (4, 500000004, -1004300000001, 1798563674.8625972, '', true);
INSERT INTO inbox VALUES (5, 500000005, -1004300000001, 1798563674.8626204, '', true);
INSERT INTO inbox VALUES (6, 500000006, 5000000001, 1798563675.2605035, '', true);
INSERT INTO inbox VALUES (7, 500000007, 5000000002, 1798563675.3860137, '', true);
INSERT INTO inbox VALUES (8, 500000008, -1004300000001, 1798563675.5722528, '', true);
INSERT INTO inbox VALUES (9, 500000009, 5000000001, 1798563675.7426603, '', true);
INSERT INTO inbox VALUES (10, 500000010, 5000000001, 1798563675.804105, '', true);
INSERT INTO inbox VALUES (11, 500000011, 5000000001, 1798563677.2803125, '', true);
INSERT INTO inbox VALUES (12, 500000012, -1004300000001, 1798563677.624384, '', true);
INSERT INTO inbox VALUES (13, 500000013, -1004300000001, 1798563678.5342257, '', true);
INSERT INTO inbox VALUES (14, 500000014, 5000000002, 1798563678.8908582, '', true);
INSERT INTO inbox VALUES (15, 500000015, 5000000002, 1798563679.1377103, '', true);
INSERT INTO inbox VALUES (16, 500000016, -1004300000001, 1798563679.4457462, '', true);
INSERT INTO inbox VALUES (17, 500000017, -1004300000001, 1798563679.4457743, '{"update_id": 500000017, "message": {"message_id": 19, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}', false);
INSERT INTO inbox VALUES (18, 500000018, -1004300000001, 1798563679.44578, '{"update_id": 500000018, "message": {"message_id": 20, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}', false);
INSERT INTO inbox VALUES (19, 500000019, -1004300000001, 1798563679.4457855, '{"update_id": 500000019, "message": {"message_id": 21, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}', false);
INSERT INTO inbox VALUES (20, 500000020, -1004300000001, 1798563679.445792, '{"update_id": 500000020, "message": {"message_id": 22, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}', false);
INSERT INTO inbox VALUES (21, 500000021, -1004300000001, 1798563679.4457972, '{"update_id": 500000021, "message": {"message_id": 23, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}', false);
INSERT INTO inbox VALUES (22, 500000022, -1004300000001, 1798563679.4458022, '{"update_id": 500000022, "message": {"message_id": 24, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}', false);
INSERT INTO inbox VALUES (23, 500000023, -1004300000001, 1798563679.4458075, '{"update_id": 500000023, "message": {"message_id": 25, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}', false);
INSERT INTO inbox VALUES (24, 500000024, -1004300000001, 1798563679.445813, '{"update_id": 500000024, "message": {"message_id": 26, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}', false);
INSERT INTO inbox VALUES (25, 500000025, -1004300000001, 1798563679.4458182, '{"update_id": 500000025, "message": {"message_id": 27, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}', false);
INSERT INTO inbox VALUES (26, 500000026, -1004300000001, 1798563679.4458234, '{"update_id": 500000026, "message": {"message_id": 28, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}', false);
INSERT INTO inbox VALUES (27, 500000027, -1004300000001, 1798563679.445829, '{"update_id": 500000027, "message": {"message_id": 29, "chat": {"id": -1004300000001, "type": "supergroup", "title": "\u0421\u0442\u043e\u043b"}, "date": 1798563679, "from": {"id": 5000000001, "is_bot": false, "first_name": "\u0413\u0430\u043b\u044f", "username": "galya", "language_code": "en"}, "text": "/damage \u041c\u0438\u0440\u0430 1", "entities": [{"type": "bot_command", "offset": 0, "length": 7}]}}', false);
INSERT INTO journal VALUES (1, 1798563675.012988, 0, '[{"event":"moved","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"move":"joined","digest":""}]', ',1,', NULL, NULL, false, false, 2, 1);
INSERT INTO journal VALUES (2, 1798563675.613599, 0, '[{"event":"moved","who":{"id":2,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false},"move":"entered","digest":""}]', ',2,', NULL, '{"place:2":"{\"owner\":null,\"role\":\"npc\",\"standing\":\"removed\",\"important\":false,\"revealed\":false}"}', true, false, 1, 1);
INSERT INTO journal VALUES (3, 1798563677.3237112, 0, '[{"event":"rule","rule":"timer","rules":{"rank_rule":"free","rank_set":["A","B","B","C","C","E"],"rank_cap":"A","approval":false,"health_method":null,"fixed_health":10,"exhaustion":{"step":null,"stages":null},"weight_limit":null,"inspiration_cap":null,"anti_inspiration":false,"criticals_override":true,"criticals_double_damage":false,"turn_seconds":300,"short_rest_stops_at_half":false}}]', ',', NULL, '{"rules":"{\"rank_rule\":\"free\",\"rank_set\":[\"A\",\"B\",\"B\",\"C\",\"C\",\"E\"],\"rank_cap\":\"A\",\"approval\":false,\"health_method\":null,\"fixed_health\":10,\"exhaustion\":{\"step\":null,\"stages\":null},\"weight_limit\":null,\"inspiration_cap\":null,\"anti_inspiration\":false,\"criticals_override\":true,\"criticals_double_damage\":false,\"turn_seconds\":null,\"short_rest_stops_at_half\":false}"}', true, false, 1, 1);
INSERT INTO journal VALUES (4, 1798563677.686635, 0, '[{"event":"fight_started","fighters":[{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},{"id":2,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false}]},{"event":"rolled","label":"","secrecy":"open","roll":{"who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"player":2,"name":"Мира","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":0,"origin":"stat","name":"agility"}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[11]},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null}},{"event":"rolled","label":"","secrecy":"open","roll":{"who":{"id":2,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false},"player":null,"name":"Бандит","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":-2,"origin":"stat","name":"agility"}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[14]},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null}}]', ',1,2,', 3, '{"fight":"null","play:3":""}', true, false, 1, 1);
INSERT INTO journal VALUES (5, 1798563678.585735, 0, '[{"event":"turn","who":{"id":2,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false},"note":"ended"}]', ',2,', NULL, '{"fight":"{\"version\":1,\"round\":1,\"turn\":1,\"fighters\":[{\"id\":2,\"side\":1,\"initiative\":[12],\"status\":\"acting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":[4,1],\"zone\":0},{\"id\":1,\"side\":0,\"initiative\":[11],\"status\":\"waiting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":[4,8],\"zone\":0}],\"ground\":{\"type\":\"grid\",\"width\":10,\"height\":10},\"timer\":{\"deadline\":1798563977.686635,\"warned\":false,\"paused\":false,\"missed\":0},\"departed\":[],\"previous\":null}"}', true, false, 1, 1);
INSERT INTO journal VALUES (6, 1798563679.4842713, 0, '[{"event":"damaged","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"amount":1,"damage_type":"physical","layers":[],"pierced":[],"lost":1,"hp":46,"max_hp":47,"source":""}]', ',1,', NULL, '{"sheet:1":"{\"version\":1,\"name\":\"Мира\",\"ranks\":{\"body\":\"C\",\"agility\":\"C\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[],\"abilities\":[],\"items\":[],\"effects\":[],\"shells\":[],\"resources\":[]}"}', true, false, 1, 1);
INSERT INTO memberships VALUES (1, true, false, 0, 0, NULL, 1, 1);
INSERT INTO memberships VALUES (2, false, false, 0, 0, 1, 1, 2);
INSERT INTO outbox VALUES (18, -1004300000001, '{"do":"text","html":"💥 Мира получает 1 урона · ОЗ 46/47","keyboard":[[{"callback_data":"ue:1:6","text":"↩️ Отменить"}]],"reply_to":18}', false, 1798563679.4842713);
INSERT INTO outbox VALUES (19, -1004300000001, '{"do":"text","html":"⚔️ <b>Раунд 1</b> · ⏱ 5 мин на Ход\n🔴 Бандит · без ран · e2\n▶ 🔵 <b>Мира</b> · ОЗ 46/47 · e9\n\nХодит <a href=\"tg://user?id=5000000002\">Мира</a>\nОсталось: Действие, Бонусное Действие, 5 м\nДальше: Бандит","keyboard":[[{"callback_data":"tt:5:1:attack","text":"⚔️ Атака"}],[{"callback_data":"tt:5:1:act","text":"Другое действие…"},{"callback_data":"tt:5:1:move","text":"👣 Перемещение"}],[{"callback_data":"xc:1:check::1","text":"🎲 Проверка"},{"callback_data":"te:5:1","style":"primary","text":"Конец хода"}],[{"callback_data":"x:1:react::1","text":"⚡ Реакция"},{"callback_data":"x:1:map::1","text":"🗺 Карта"},{"callback_data":"x:1:arrange::1","text":"🎩 Мастер"}]],"message_id":17,"posting_id":5,"cosmetic":true}', false, 1798563679.4842713);
INSERT INTO postings VALUES (1, -1004300000001, NULL, 5, '3780a93c0fd743a7', 1);
INSERT INTO postings VALUES (2, 5000000001, NULL, 6, 'b2ecc0d0f14387de', 2);
INSERT INTO postings VALUES (3, -1004300000001, NULL, 13, 'a305dbb0fe74d382', 3);
INSERT INTO postings VALUES (4, -1004300000001, NULL, 15, '86c644910b418b13', 4);
INSERT INTO postings VALUES (5, -1004300000001, NULL, 17, '05a067fb7bb85e4a', 5);
INSERT INTO postings VALUES (6, 5000000002, NULL, 8, '6bcce50d8fc94859', 6);
INSERT INTO tortoise_migrations VALUES (1, 'rankroll', '0001_initial', '2026-12-29 17:01:29.340475+00');
INSERT INTO tortoise_migrations VALUES (2, 'rankroll', '0002_is_awaited', '2026-12-29 17:01:29.671764+00');
INSERT INTO users VALUES (1, 5000000001, 'Галя', 'galya', 'ru', 1, NULL);
INSERT INTO users VALUES (2, 5000000002, 'Аня', '', 'ru', 1, NULL);
SELECT pg_catalog.setval('campaigns_id_seq', 1, true);
SELECT pg_catalog.setval('cards_id_seq', 6, true);
SELECT pg_catalog.setval('characters_id_seq', 2, true);
SELECT pg_catalog.setval('drafts_id_seq', 2, true);
SELECT pg_catalog.setval('inbox_id_seq', 27, true);
SELECT pg_catalog.setval('journal_id_seq', 6, true);
SELECT pg_catalog.setval('memberships_id_seq', 2, true);
SELECT pg_catalog.setval('outbox_id_seq', 19, true);
SELECT pg_catalog.setval('postings_id_seq', 6, true);
SELECT pg_catalog.setval('tortoise_migrations_id_seq', 2, true);
SELECT pg_catalog.setval('users_id_seq', 2, true);
ALTER TABLE ONLY campaigns
    ADD CONSTRAINT campaigns_chat_id_key UNIQUE (chat_id);
ALTER TABLE ONLY campaigns
    ADD CONSTRAINT campaigns_invite_key UNIQUE (invite);
ALTER TABLE ONLY campaigns
    ADD CONSTRAINT campaigns_pkey PRIMARY KEY (id);
ALTER TABLE ONLY cards
    ADD CONSTRAINT cards_pkey PRIMARY KEY (id);
ALTER TABLE ONLY characters
    ADD CONSTRAINT characters_pkey PRIMARY KEY (id);
ALTER TABLE ONLY drafts
    ADD CONSTRAINT drafts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY drafts
    ADD CONSTRAINT drafts_user_id_key UNIQUE (user_id);
ALTER TABLE ONLY inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY inbox
    ADD CONSTRAINT inbox_update_id_key UNIQUE (update_id);
ALTER TABLE ONLY journal
    ADD CONSTRAINT journal_pkey PRIMARY KEY (id);
ALTER TABLE ONLY memberships
    ADD CONSTRAINT memberships_pkey PRIMARY KEY (id);
ALTER TABLE ONLY outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY postings
    ADD CONSTRAINT postings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY tortoise_migrations
    ADD CONSTRAINT tortoise_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY memberships
    ADD CONSTRAINT uid_memberships_campaig_504da1 UNIQUE (campaign_id, user_id);
ALTER TABLE ONLY tortoise_migrations
    ADD CONSTRAINT uid_tortoise_mi_app_3803a5 UNIQUE (app, name);
ALTER TABLE ONLY users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY users
    ADD CONSTRAINT users_telegram_id_key UNIQUE (telegram_id);
CREATE INDEX idx_campaigns_alarm_aad1dd ON campaigns USING btree (alarm);
CREATE INDEX idx_cards_campaig_0f6b65 ON cards USING btree (campaign_id, kind, id);
CREATE INDEX idx_cards_created_5d53a4 ON cards USING btree (created_at);
CREATE INDEX idx_cards_owner_i_ac7c5e ON cards USING btree (owner_id);
CREATE INDEX idx_characters_campaig_05294d ON characters USING btree (campaign_id, standing);
CREATE INDEX idx_characters_owner_i_29cb9f ON characters USING btree (owner_id);
CREATE INDEX idx_inbox_done_1dd98a ON inbox USING btree (done);
CREATE INDEX idx_inbox_receive_51baca ON inbox USING btree (received_at);
CREATE INDEX idx_journal_actor_i_a95dbd ON journal USING btree (actor_id);
CREATE INDEX idx_journal_campaig_8c6dfa ON journal USING btree (campaign_id, undoable, id);
CREATE INDEX idx_journal_campaig_cf1719 ON journal USING btree (campaign_id, id);
CREATE INDEX idx_memberships_user_id_6b1e99 ON memberships USING btree (user_id);
CREATE INDEX idx_outbox_chat_id_20f050 ON outbox USING btree (chat_id);
CREATE INDEX idx_postings_card_id_347174 ON postings USING btree (card_id);
CREATE INDEX idx_postings_chat_id_e489e0 ON postings USING btree (chat_id, message_id);
CREATE INDEX idx_users_usernam_266d85 ON users USING btree (username);
ALTER TABLE ONLY cards
    ADD CONSTRAINT cards_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES campaigns(id) ON DELETE CASCADE;
ALTER TABLE ONLY cards
    ADD CONSTRAINT cards_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES users(id) ON DELETE CASCADE;
ALTER TABLE ONLY characters
    ADD CONSTRAINT characters_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES campaigns(id) ON DELETE CASCADE;
ALTER TABLE ONLY characters
    ADD CONSTRAINT characters_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES users(id) ON DELETE CASCADE;
ALTER TABLE ONLY drafts
    ADD CONSTRAINT drafts_user_id_fkey FOREIGN KEY (user_id) REFERENCES users(id) ON DELETE CASCADE;
ALTER TABLE ONLY journal
    ADD CONSTRAINT journal_actor_id_fkey FOREIGN KEY (actor_id) REFERENCES users(id) ON DELETE SET NULL;
ALTER TABLE ONLY journal
    ADD CONSTRAINT journal_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES campaigns(id) ON DELETE CASCADE;
ALTER TABLE ONLY memberships
    ADD CONSTRAINT memberships_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES campaigns(id) ON DELETE CASCADE;
ALTER TABLE ONLY memberships
    ADD CONSTRAINT memberships_user_id_fkey FOREIGN KEY (user_id) REFERENCES users(id) ON DELETE CASCADE;
ALTER TABLE ONLY postings
    ADD CONSTRAINT postings_card_id_fkey FOREIGN KEY (card_id) REFERENCES cards(id) ON DELETE CASCADE;
