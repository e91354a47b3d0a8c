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
    session_open boolean DEFAULT false NOT NULL,
    revision bigint DEFAULT 0 NOT NULL,
    next_map text,
    current_scene text,
    orders text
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
    is_awaited boolean DEFAULT false NOT NULL,
    damage_types text,
    name text,
    leader_id bigint,
    secrecy character varying(8) DEFAULT ''::character varying NOT NULL
);
CREATE SEQUENCE characters_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE characters_id_seq OWNED BY characters.id;
CREATE TABLE data_version (
    id integer NOT NULL,
    version integer NOT NULL
);
COMMENT ON TABLE data_version IS 'Its only row says how new the data may be.';
CREATE SEQUENCE data_version_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE data_version_id_seq OWNED BY data_version.id;
CREATE TABLE drafts (
    id bigint NOT NULL,
    step character varying(16) DEFAULT ''::character varying NOT NULL,
    character_id bigint,
    campaign_id bigint,
    wizard_card_id bigint,
    form_card_id bigint,
    buried boolean DEFAULT false NOT NULL,
    user_id bigint NOT NULL,
    scene_id bigint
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
    done boolean DEFAULT false NOT NULL,
    tap character varying(48) DEFAULT ''::character varying NOT NULL,
    starts integer DEFAULT 0 NOT NULL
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
CREATE TABLE notes (
    id bigint NOT NULL,
    text text NOT NULL,
    campaign_id bigint NOT NULL,
    owner_id bigint NOT NULL
);
CREATE SEQUENCE notes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE notes_id_seq OWNED BY notes.id;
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
    card_id bigint NOT NULL,
    for_one_person boolean DEFAULT false NOT NULL,
    has_picture boolean DEFAULT false NOT NULL
);
COMMENT ON TABLE postings IS 'A message that shows a card. One card may stand in the group and in a private chat.';
CREATE SEQUENCE postings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE postings_id_seq OWNED BY postings.id;
CREATE TABLE scenes (
    id bigint NOT NULL,
    campaign_id bigint,
    name text NOT NULL,
    revision bigint DEFAULT 0 NOT NULL,
    removed boolean DEFAULT false NOT NULL,
    document text NOT NULL,
    before text,
    owner_id bigint NOT NULL
);
CREATE SEQUENCE scenes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE scenes_id_seq OWNED BY scenes.id;
CREATE TABLE server_facts (
    name character varying(32) NOT NULL,
    found_at double precision NOT NULL
);
COMMENT ON TABLE server_facts IS 'Something that has been found out about the Bot API server.';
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
    focus_character_id bigint,
    controls character varying(16) DEFAULT ''::character varying NOT NULL,
    has_private_chat boolean DEFAULT false NOT NULL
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
ALTER TABLE ONLY data_version ALTER COLUMN id SET DEFAULT nextval('data_version_id_seq'::regclass);
ALTER TABLE ONLY drafts ALTER COLUMN id SET DEFAULT nextval('drafts_id_seq'::regclass);
ALTER TABLE ONLY inbox ALTER COLUMN id SET DEFAULT nextval('inbox_id_seq'::regclass);
ALTER TABLE ONLY journal ALTER COLUMN id SET DEFAULT nextval('journal_id_seq'::regclass);
ALTER TABLE ONLY memberships ALTER COLUMN id SET DEFAULT nextval('memberships_id_seq'::regclass);
ALTER TABLE ONLY notes ALTER COLUMN id SET DEFAULT nextval('notes_id_seq'::regclass);
ALTER TABLE ONLY outbox ALTER COLUMN id SET DEFAULT nextval('outbox_id_seq'::regclass);
ALTER TABLE ONLY postings ALTER COLUMN id SET DEFAULT nextval('postings_id_seq'::regclass);
ALTER TABLE ONLY scenes ALTER COLUMN id SET DEFAULT nextval('scenes_id_seq'::regclass);
ALTER TABLE ONLY tortoise_migrations ALTER COLUMN id SET DEFAULT nextval('tortoise_migrations_id_seq'::regclass);
ALTER TABLE ONLY users ALTER COLUMN id SET DEFAULT nextval('users_id_seq'::regclass);
INSERT INTO campaigns VALUES (1, -1004300000001, NULL, 'Туманные земли', '7f15f73b4fa51ac67130dbe1', 'ru', '{"rank_rule":"free","rank_set":["A","B","B","C","C","E"],"rank_cap":"A","approval":false,"health_method":null,"fixed_health":10,"exhaustion":{"step":null,"stages":null},"weight_limit":null,"inspiration_cap":null,"anti_inspiration":false,"criticals_override":true,"criticals_double_damage":false,"turn_seconds":null,"short_rest_stops_at_half":false,"real_dice":false,"on_timeout":"skip"}', '{"version":1,"round":1,"turn":6,"fighters":[{"id":1,"side":0,"initiative":[21],"status":"done","spent":{"actions":1,"bonus_actions":0,"reactions":0,"metres":0,"delayed":0},"counting":[],"preparing":false,"prepared":false,"defence_known":true,"cell":null,"zone":0,"crossing":null,"window":{"start":{"condition":{"damage":0,"life":"alive","turns_left":0,"blows":0},"shells":[]},"last":{"condition":{"damage":13,"life":"alive","turns_left":0,"blows":0},"shells":[]},"chances":[{"deed":7,"round":1,"turn_is_over":false}],"wounds":[{"kind":"blow","max_hp":47,"amount":13,"heals":false,"attack":true,"damage_type":"magical","pierces":[],"deed":7,"entry":0,"source":"","innate":false,"other_types":[],"source_secret":null}],"cancelled":[]},"reactions_last_round":0,"lost_turn":null,"before_extra_turn":null},{"id":2,"side":0,"initiative":[15],"status":"done","spent":{"actions":0,"bonus_actions":0,"reactions":0,"metres":0,"delayed":0},"counting":[],"preparing":false,"prepared":false,"defence_known":true,"cell":null,"zone":0,"crossing":null,"window":{"start":{"condition":{"damage":0,"life":"alive","turns_left":0,"blows":0},"shells":[{"kind":"shell","id":4,"name":"Щит","text":"","rank":null,"mechanics":[],"secret":null,"current":4,"maximum":4,"refill":"usual","stops":[],"swallows":false,"vital":false,"temporary":false}]},"last":{"condition":{"damage":9,"life":"alive","turns_left":0,"blows":0},"shells":[{"kind":"shell","id":4,"name":"Щит","text":"","rank":null,"mechanics":[],"secret":null,"current":0,"maximum":4,"refill":"usual","stops":[],"swallows":false,"vital":false,"temporary":false}]},"chances":[{"deed":7,"round":1,"turn_is_over":false}],"wounds":[{"kind":"blow","max_hp":47,"amount":13,"heals":false,"attack":true,"damage_type":"magical","pierces":[],"deed":7,"entry":0,"source":"","innate":false,"other_types":[],"source_secret":null}],"cancelled":[]},"reactions_last_round":0,"lost_turn":null,"before_extra_turn":null},{"id":3,"side":0,"initiative":[12],"status":"done","spent":{"actions":0,"bonus_actions":0,"reactions":0,"metres":0,"delayed":0},"counting":[],"preparing":false,"prepared":false,"defence_known":false,"cell":null,"zone":0,"crossing":null,"window":null,"reactions_last_round":0,"lost_turn":null,"before_extra_turn":null},{"id":4,"side":1,"initiative":[6],"status":"done","spent":{"actions":0,"bonus_actions":0,"reactions":0,"metres":0,"delayed":0},"counting":[],"preparing":false,"prepared":false,"defence_known":true,"cell":null,"zone":0,"crossing":null,"window":null,"reactions_last_round":0,"lost_turn":null,"before_extra_turn":null},{"id":5,"side":1,"initiative":[5],"status":"acting","spent":{"actions":1,"bonus_actions":0,"reactions":0,"metres":0,"delayed":0},"counting":[],"preparing":false,"prepared":false,"defence_known":false,"cell":null,"zone":0,"crossing":null,"window":null,"reactions_last_round":0,"lost_turn":null,"before_extra_turn":null}],"ground":null,"timer":{"deadline":null,"warned":false,"paused":false,"missed":0},"departed":[],"previous":4}', 7, NULL, 1, true, 37, NULL, NULL, NULL);
INSERT INTO cards VALUES (1, 'spent', '{"kind":"spent"}', 1800000000, NULL, NULL);
INSERT INTO cards VALUES (2, 'campaign', '{"kind":"campaign"}', 1800000000, 1, NULL);
INSERT INTO cards VALUES (3, 'play', '{"kind":"play","play":{"label":"","secrecy":"open","rolls":[{"who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"player":2,"name":"Мира","plan":{"stat":"agility","difficulty":15,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":{"stat":"agility","difficulty":15,"terms":[{"value":2,"origin":"stat","name":"agility","secret":null}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[17],"added":null,"added_roll":null,"entered":false},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[{"sides":20,"old":4,"new":17,"payment":"own","payer":"Мира"}],"gift":null,"shown_to_player":true,"label":"","entered":false}],"deed":null,"contest":null,"initiative":null,"resisting":null,"shaken_off":false,"cancelled":false},"shared":false,"called_for":false,"parent":null,"page":0,"picking":null,"turn":null,"undone":false,"unfolded":false,"personal":{},"opened_with":null,"by_words":false}', 1800000000, 1, 2);
INSERT INTO cards VALUES (4, 'play', '{"kind":"play","play":{"label":"засада","secrecy":"secret","rolls":[{"who":null,"player":null,"name":"Галя","plan":{"stat":null,"difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":null,"tie_breaks":[],"dice":{"expression":{"tokens":[{"type":"dice","count":1,"sides":20}]},"values":{},"chains":[{"repeat":0,"term":0,"rolled":[13]}]},"checks_made":0,"rerolls":[],"gift":null,"shown_to_player":false,"label":"","entered":false}],"deed":null,"contest":null,"initiative":null,"resisting":null,"shaken_off":false,"cancelled":false},"shared":false,"called_for":false,"parent":null,"page":0,"picking":null,"turn":null,"undone":false,"unfolded":false,"personal":{},"opened_with":null,"by_words":false}', 1800000000, 1, 1);
INSERT INTO cards VALUES (5, 'wizard', '{"kind":"wizard","paste":null}', 1800000000, NULL, 5);
INSERT INTO cards VALUES (6, 'play', '{"kind":"play","play":{"label":"","secrecy":"open","rolls":[{"who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"player":2,"name":"Мира","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":2,"origin":"stat","name":"agility","secret":null}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[19],"added":null,"added_roll":null,"entered":false},"tie_breaks":[],"dice":null,"checks_made":2,"rerolls":[],"gift":null,"shown_to_player":false,"label":"","entered":false},{"who":{"id":2,"name":"Торн","npc":false,"numbers_hidden":false,"offstage":false},"player":3,"name":"Торн","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":0,"origin":"stat","name":"agility","secret":null}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[15],"added":null,"added_roll":null,"entered":false},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null,"shown_to_player":false,"label":"","entered":false},{"who":{"id":3,"name":"Лис","npc":false,"numbers_hidden":false,"offstage":false},"player":4,"name":"Лис","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":0,"origin":"stat","name":"agility","secret":null}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[12],"added":null,"added_roll":null,"entered":false},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null,"shown_to_player":false,"label":"","entered":false},{"who":{"id":4,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false},"player":null,"name":"Бандит","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":-2,"origin":"stat","name":"agility","secret":null}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[8],"added":null,"added_roll":null,"entered":false},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null,"shown_to_player":false,"label":"","entered":false},{"who":{"id":5,"name":"Босс","npc":true,"numbers_hidden":true,"offstage":false},"player":null,"name":"Босс","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":2,"origin":"stat","name":"agility","secret":null}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[3],"added":null,"added_roll":null,"entered":false},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null,"shown_to_player":false,"label":"","entered":false}],"deed":null,"contest":null,"initiative":{"round":1,"tie_breaks":[]},"resisting":null,"shaken_off":false,"cancelled":false},"shared":true,"called_for":false,"parent":null,"page":0,"picking":null,"turn":null,"undone":false,"unfolded":false,"personal":{},"opened_with":null,"by_words":false}', 1800000002.5, 1, 1);
INSERT INTO cards VALUES (7, 'spent', '{"kind":"spent"}', 1800000002.5, 1, 1);
INSERT INTO cards VALUES (8, 'play', '{"kind":"play","play":{"label":"","secrecy":"open","rolls":[{"who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"player":2,"name":"Мира","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":2,"origin":"stat","name":"agility","secret":null}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[15],"added":null,"added_roll":null,"entered":false},"tie_breaks":[],"dice":{"expression":{"tokens":[{"type":"dice","count":2,"sides":8}]},"values":{},"chains":[{"repeat":0,"term":0,"rolled":[3]},{"repeat":0,"term":0,"rolled":[4]}]},"checks_made":3,"rerolls":[],"gift":null,"shown_to_player":false,"label":"","entered":false}],"deed":{"name":"Рапира","text":"","actor":1,"is_ability":false,"attack":true,"area":false,"targets":[{"who":{"id":4,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false},"defence":6,"hit":true,"life":"alive","effect":null,"distance":null,"warded":false,"instead_of":null,"is_walled_off":false,"is_out_of_reach":false}],"defence_shift":0,"expression":{"tokens":[{"type":"dice","count":2,"sides":8}]},"values":{},"bonuses":[],"entered":null,"heals":false,"damage_type":"physical","type_ends":[],"pierces":[],"effect":null,"resisted_with":"agility","passive_total":10,"price":{"exhaustion":0,"resource":0,"amount":0,"counted_ability":0,"consumed_item":0},"inspired_by":"","inspired_player":null,"round":1,"landed":true,"consequences":[{"event":"damaged","who":{"id":4,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false},"amount":7,"damage_type":"physical","layers":[],"pierced":[],"lost":7,"hp":19,"max_hp":26,"source":"","innate":false,"source_secret":null}],"traces":{"4":{"before":{"version":1,"name":"Бандит","ranks":{"body":"D","agility":"D","mind":"D","intuition":"D","will":"D","influence":"D"},"health":{"die_count":1,"die_sides":10,"method":"average","fixed":1,"rolled":{},"damage":0,"life":"alive","turns_left":0,"blows":0,"falls":0},"exhaustion":0,"archetype":"","description":"","backstory":"","portrait":"","rank_override":null,"defence_shift":0,"base_speed":5,"scale":{"step":null,"stages":null},"traits":[],"abilities":[],"items":[],"effects":[],"shells":[],"resources":[],"counters":[],"summoned":false},"fingerprint":"e1a5e8fb10fba4f6","effects_after":[],"order":{"effect":[]}}},"serial":2,"is_recounted":false,"secret":null,"faces":[],"on_use":[],"summoned":[],"interception":null,"is_open_ended":false},"contest":null,"initiative":null,"resisting":null,"shaken_off":false,"cancelled":false},"shared":false,"called_for":false,"parent":null,"page":0,"picking":null,"turn":1,"undone":false,"unfolded":false,"personal":{},"opened_with":null,"by_words":false}', 1800000002.5, 1, 2);
INSERT INTO cards VALUES (9, 'spent', '{"kind":"spent"}', 1800000003.75, 1, 1);
INSERT INTO cards VALUES (10, 'spent', '{"kind":"spent"}', 1800000003.75, 1, 1);
INSERT INTO cards VALUES (11, 'spent', '{"kind":"spent"}', 1800000003.75, 1, 1);
INSERT INTO cards VALUES (12, 'turn', '{"kind":"turn","turn":6,"preface":[],"log":[],"consoles":[1],"last_blows":{"1":[2,4]},"thread_id":null}', 1800000003.75, 1, 1);
INSERT INTO cards VALUES (13, 'play', '{"kind":"play","play":{"label":"","secrecy":"open","rolls":[{"who":{"id":5,"name":"Босс","npc":true,"numbers_hidden":true,"offstage":false},"player":null,"name":"Босс","plan":{"stat":"mind","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":{"stat":"mind","difficulty":null,"terms":[{"value":2,"origin":"stat","name":"mind","secret":null}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[12],"added":null,"added_roll":null,"entered":false},"tie_breaks":[],"dice":{"expression":{"tokens":[{"type":"dice","count":3,"sides":6}]},"values":{},"chains":[{"repeat":0,"term":0,"rolled":[6]},{"repeat":0,"term":0,"rolled":[6]},{"repeat":0,"term":0,"rolled":[1]}]},"checks_made":2,"rerolls":[],"gift":null,"shown_to_player":false,"label":"","entered":false}],"deed":{"name":"Огненная волна","text":"","actor":5,"is_ability":true,"attack":true,"area":true,"targets":[{"who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"defence":12,"hit":true,"life":"alive","effect":null,"distance":null,"warded":false,"instead_of":null,"is_walled_off":false,"is_out_of_reach":false},{"who":{"id":2,"name":"Торн","npc":false,"numbers_hidden":false,"offstage":false},"defence":10,"hit":true,"life":"alive","effect":null,"distance":null,"warded":false,"instead_of":null,"is_walled_off":false,"is_out_of_reach":false}],"defence_shift":0,"expression":{"tokens":[{"type":"dice","count":3,"sides":6}]},"values":{},"bonuses":[],"entered":null,"heals":false,"damage_type":"magical","type_ends":[],"pierces":[],"effect":null,"resisted_with":"agility","passive_total":12,"price":{"exhaustion":2,"resource":0,"amount":0,"counted_ability":0,"consumed_item":0},"inspired_by":"","inspired_player":null,"round":1,"landed":true,"consequences":[{"event":"damaged","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"amount":13,"damage_type":"magical","layers":[],"pierced":[],"lost":13,"hp":34,"max_hp":47,"source":"","innate":false,"source_secret":null},{"event":"damaged","who":{"id":2,"name":"Торн","npc":false,"numbers_hidden":false,"offstage":false},"amount":13,"damage_type":"magical","layers":[{"name":"Щит","absorbed":4,"left":0,"maximum":4,"vital":false,"secret":null}],"pierced":[],"lost":9,"hp":38,"max_hp":47,"source":"","innate":false,"source_secret":null},{"event":"exhausted","who":{"id":5,"name":"Босс","npc":true,"numbers_hidden":true,"offstage":false},"change":2,"points":2,"next_threshold":7,"old_stage":0,"stage":0,"reached":[],"overstrain":false}],"traces":{"1":{"before":{"version":1,"name":"Мира","ranks":{"body":"C","agility":"B","mind":"C","intuition":"C","will":"C","influence":"C"},"health":{"die_count":1,"die_sides":10,"method":"average","fixed":1,"rolled":{},"damage":0,"life":"alive","turns_left":0,"blows":0,"falls":0},"exhaustion":0,"archetype":"","description":"","backstory":"","portrait":"","rank_override":null,"defence_shift":0,"base_speed":5,"scale":{"step":null,"stages":null},"traits":[],"abilities":[],"items":[],"effects":[],"shells":[],"resources":[],"counters":[],"summoned":false},"fingerprint":"085b563e6e5ec514","effects_after":[7],"order":{"effect":[7]}},"2":{"before":{"version":1,"name":"Торн","ranks":{"body":"C","agility":"C","mind":"C","intuition":"C","will":"C","influence":"C"},"health":{"die_count":1,"die_sides":10,"method":"average","fixed":1,"rolled":{},"damage":0,"life":"alive","turns_left":0,"blows":0,"falls":0},"exhaustion":0,"archetype":"","description":"","backstory":"","portrait":"","rank_override":null,"defence_shift":0,"base_speed":5,"scale":{"step":null,"stages":null},"traits":[],"abilities":[],"items":[],"effects":[],"shells":[{"kind":"shell","id":4,"name":"Щит","text":"","rank":null,"mechanics":[],"secret":null,"current":4,"maximum":4,"refill":"usual","stops":[],"swallows":false,"vital":false,"temporary":false}],"resources":[],"counters":[],"summoned":false},"fingerprint":"3f97fd33ca6a32cd","effects_after":[],"order":{"effect":[]}},"5":{"before":{"version":1,"name":"Босс","ranks":{"body":"B","agility":"B","mind":"B","intuition":"B","will":"B","influence":"B"},"health":{"die_count":1,"die_sides":10,"method":"average","fixed":1,"rolled":{},"damage":0,"life":"alive","turns_left":0,"blows":0,"falls":0},"exhaustion":0,"archetype":"","description":"","backstory":"","portrait":"","rank_override":null,"defence_shift":0,"base_speed":5,"scale":{"step":null,"stages":null},"traits":[],"abilities":[],"items":[],"effects":[],"shells":[],"resources":[],"counters":[],"summoned":false},"fingerprint":"276f4b41e9f6dd22","effects_after":[],"order":{"effect":[]}}},"serial":7,"is_recounted":false,"secret":null,"faces":[],"on_use":[],"summoned":[],"interception":null,"is_open_ended":false},"contest":null,"initiative":null,"resisting":null,"shaken_off":false,"cancelled":false},"shared":false,"called_for":false,"parent":null,"page":0,"picking":null,"turn":6,"undone":false,"unfolded":false,"personal":{},"opened_with":null,"by_words":false}', 1800000003.75, 1, 1);
INSERT INTO cards VALUES (14, 'play', '{"kind":"play","play":{"label":"","secrecy":"open","rolls":[{"who":{"id":2,"name":"Торн","npc":false,"numbers_hidden":false,"offstage":false},"player":3,"name":"Торн","plan":{"stat":"intuition","difficulty":15,"bonus":1,"edge":1,"master_bonus":0,"master_edge":0,"toggles":[2],"added":null,"faces":[]},"check":null,"tie_breaks":[],"dice":null,"checks_made":0,"rerolls":[],"gift":null,"shown_to_player":false,"label":"","entered":false}],"deed":null,"contest":null,"initiative":null,"resisting":null,"shaken_off":false,"cancelled":false},"shared":false,"called_for":false,"parent":null,"page":0,"picking":null,"turn":null,"undone":false,"unfolded":false,"personal":{},"opened_with":null,"by_words":false}', 1800000007.5, 1, 3);
INSERT INTO cards VALUES (15, 'form', '{"kind":"form","invocation":{"command":"damage","text":"Бандит","mentions":{},"replied_to":null,"character":null,"card":null,"ref":"","answers":{},"replied_to_card":null},"step":0,"key":"amount","takes_text":true,"page":0,"ticks":null,"digits":null}', 1800000010, 1, 1);
INSERT INTO characters VALUES (1, 'player', 'active', false, false, '{"version":1,"name":"Мира","ranks":{"body":"C","agility":"B","mind":"C","intuition":"C","will":"C","influence":"C"},"health":{"die_count":1,"die_sides":10,"method":"average","fixed":1,"rolled":{},"damage":13,"life":"alive","turns_left":0,"blows":0,"falls":0},"exhaustion":0,"archetype":"","description":"","backstory":"","portrait":"","rank_override":null,"defence_shift":0,"base_speed":5,"scale":{"step":null,"stages":null},"traits":[{"kind":"trait","id":1,"name":"Фехтование","text":"десять лет в страже","rank":"A","mechanics":[],"secret":null}],"abilities":[{"kind":"ability","id":5,"name":"Второе дыхание","text":"","rank":null,"mechanics":[],"secret":null,"stat":null,"roll":"2d6","damage_type":"physical","pierces":[],"reach":null,"cost":"none","price":1,"resource":"","uses":1,"uses_spent":0,"recharge":"short","timing":"bonus","trial":"none","difficulty":null,"heals":true,"area":false,"effect":null,"on_use":[]}],"items":[{"kind":"item","id":2,"name":"Рапира","text":"","rank":"B","mechanics":[],"secret":null,"stat":null,"roll":"2d8","damage_type":"physical","pierces":[],"reach":null,"count":1,"weight":0.0,"worn":true,"consumable":false,"weapon":true,"quick":false,"proficiency":"","ability":null,"natural":false},{"kind":"item","id":3,"name":"Зелье лечения","text":"","rank":null,"mechanics":[],"secret":null,"stat":null,"roll":"","damage_type":"physical","pierces":[],"reach":null,"count":1,"weight":0.0,"worn":true,"consumable":true,"weapon":false,"quick":false,"proficiency":"","ability":{"kind":"ability","id":4,"name":"Зелье лечения","text":"","rank":null,"mechanics":[],"secret":null,"stat":null,"roll":"2d6+2","damage_type":"physical","pierces":[],"reach":null,"cost":"none","price":1,"resource":"","uses":null,"uses_spent":0,"recharge":"long","timing":"action","trial":"none","difficulty":null,"heals":true,"area":false,"effect":null,"on_use":[]},"natural":false}],"effects":[{"kind":"effect","id":7,"name":"Отравление","text":"","rank":null,"mechanics":[{"id":8,"kind":"turn_damage","value":2,"scope":"auto","stats":[],"situation":"","sides":0}],"secret":null,"tone":"bad","duration":"rounds","rounds":3,"sustains":null,"resistance":null}],"shells":[],"resources":[{"kind":"resource","id":6,"name":"Мана","text":"","rank":null,"mechanics":[],"secret":null,"current":10,"maximum":10,"refill":"usual"}],"counters":[],"summoned":false}', 3, 8, 1, 2, false, '[]', 'Мира', NULL, '');
INSERT INTO characters VALUES (2, 'player', 'active', false, false, '{"version":1,"name":"Торн","ranks":{"body":"C","agility":"C","mind":"C","intuition":"C","will":"C","influence":"C"},"health":{"die_count":1,"die_sides":10,"method":"average","fixed":1,"rolled":{},"damage":9,"life":"alive","turns_left":0,"blows":0,"falls":0},"exhaustion":0,"archetype":"","description":"","backstory":"","portrait":"","rank_override":null,"defence_shift":0,"base_speed":5,"scale":{"step":null,"stages":null},"traits":[{"kind":"trait","id":1,"name":"Острый глаз","text":"","rank":null,"mechanics":[{"id":2,"kind":"bonus","value":2,"scope":"toggle","stats":[],"situation":"поиск","sides":0}],"secret":null},{"kind":"trait","id":3,"name":"Следопыт","text":"","rank":"B","mechanics":[],"secret":null}],"abilities":[],"items":[],"effects":[],"shells":[{"kind":"shell","id":4,"name":"Щит","text":"","rank":null,"mechanics":[],"secret":null,"current":0,"maximum":4,"refill":"usual","stops":[],"swallows":false,"vital":false,"temporary":false}],"resources":[],"counters":[],"summoned":false}', 1, 4, 1, 3, false, '[]', 'Торн', NULL, '');
INSERT INTO characters VALUES (3, 'player', 'active', false, false, '{"version":1,"name":"Лис","ranks":{"body":"C","agility":"C","mind":"C","intuition":"C","will":"C","influence":"C"},"health":{"die_count":1,"die_sides":10,"method":"average","fixed":1,"rolled":{},"damage":47,"life":"dying","turns_left":3,"blows":0,"falls":1},"exhaustion":0,"archetype":"","description":"","backstory":"","portrait":"","rank_override":null,"defence_shift":0,"base_speed":5,"scale":{"step":null,"stages":null},"traits":[],"abilities":[],"items":[],"effects":[],"shells":[],"resources":[],"counters":[],"summoned":false}', 1, 0, 1, 4, false, '[]', 'Лис', NULL, '');
INSERT INTO characters VALUES (4, 'npc', 'active', false, false, '{"version":1,"name":"Бандит","ranks":{"body":"D","agility":"D","mind":"D","intuition":"D","will":"D","influence":"D"},"health":{"die_count":1,"die_sides":10,"method":"average","fixed":1,"rolled":{},"damage":7,"life":"alive","turns_left":0,"blows":0,"falls":0},"exhaustion":0,"archetype":"","description":"","backstory":"","portrait":"","rank_override":null,"defence_shift":0,"base_speed":5,"scale":{"step":null,"stages":null},"traits":[],"abilities":[],"items":[],"effects":[],"shells":[],"resources":[],"counters":[],"summoned":false}', 1, 0, 1, NULL, false, '[]', 'Бандит', NULL, '');
INSERT INTO characters VALUES (5, 'npc', 'active', false, false, '{"version":1,"name":"Босс","ranks":{"body":"B","agility":"B","mind":"B","intuition":"B","will":"B","influence":"B"},"health":{"die_count":1,"die_sides":10,"method":"average","fixed":1,"rolled":{},"damage":0,"life":"alive","turns_left":0,"blows":0,"falls":0},"exhaustion":2,"archetype":"","description":"","backstory":"","portrait":"","rank_override":null,"defence_shift":0,"base_speed":5,"scale":{"step":null,"stages":null},"traits":[],"abilities":[{"kind":"ability","id":1,"name":"Огненная волна","text":"","rank":null,"mechanics":[],"secret":null,"stat":"mind","roll":"3d6","damage_type":"magical","pierces":[],"reach":null,"cost":"exhaustion","price":2,"resource":"","uses":null,"uses_spent":0,"recharge":"long","timing":"action","trial":"attack","difficulty":null,"heals":false,"area":true,"effect":null,"on_use":[]}],"items":[],"effects":[],"shells":[],"resources":[],"counters":[],"summoned":false}', 2, 1, 1, NULL, false, '[]', 'Босс', NULL, '');
INSERT INTO characters VALUES (6, 'player', 'draft', false, false, '{"version":1,"name":"Ива","ranks":{"body":"A","agility":"B","mind":"E","intuition":"C","will":"B","influence":"C"},"health":{"die_count":2,"die_sides":8,"method":"average","fixed":1,"rolled":{},"damage":0,"life":"alive","turns_left":0,"blows":0,"falls":0},"exhaustion":0,"archetype":"","description":"","backstory":"","portrait":"","rank_override":null,"defence_shift":0,"base_speed":5,"scale":{"step":null,"stages":null},"traits":[],"abilities":[],"items":[],"effects":[],"shells":[],"resources":[],"counters":[],"summoned":false}', 0, 0, NULL, 5, false, '[]', 'Ива', NULL, '');
INSERT INTO data_version VALUES (1, 2);
INSERT INTO drafts VALUES (1, 'health', 6, 1, 5, NULL, false, 5, NULL);
INSERT INTO inbox VALUES (1, 500000001, -1004300000001, 1800000000, '', true, '', 0);
INSERT INTO inbox VALUES (2, 500000002, -1004300000001, 1800000000, '', true, '', 0);
INSERT INTO inbox VALUES (3, 500000003, -1004300000001, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (4, 500000004, -1004300000001, 1800000000, '', true, '', 0);
INSERT INTO inbox VALUES (5, 500000005, -1004300000001, 1800000000, '', true, '', 0);
INSERT INTO inbox VALUES (6, 500000006, -1004300000001, 1800000000, '', true, '', 0);
INSERT INTO inbox VALUES (7, 500000007, -1004300000001, 1800000000, '', true, '', 0);
INSERT INTO inbox VALUES (8, 500000008, -1004300000001, 1800000000, '', true, '', 0);
INSERT INTO inbox VALUES (9, 500000009, -1004300000001, 1800000000, '', true, '', 0);
INSERT INTO inbox VALUES (10, 500000010, -1004300000001, 1800000000, '', true, '', 0);
INSERT INTO inbox VALUES (11, 500000011, 5000000001, 1800000000, '', true, '', 0);
INSERT INTO inbox VALUES (12, 500000012, 5000000002, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (13, 500000013, 5000000003, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (14, 500000014, -1004300000001, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (15, 500000015, -1004300000001, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (16, 500000016, -1004300000001, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (17, 500000017, -1004300000001, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (18, 500000018, -1004300000001, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (19, 500000019, -1004300000001, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (20, 500000020, -1004300000001, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (21, 500000021, -1004300000001, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (22, 500000022, -1004300000001, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (23, 500000023, -1004300000001, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (24, 500000024, -1004300000001, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (25, 500000025, -1004300000001, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (26, 500000026, 5000000001, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (27, 500000027, -1004300000001, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (28, 500000028, -1004300000001, 1800000000, '', true, '5000000002:41', 1);
INSERT INTO inbox VALUES (29, 500000029, -1004300000001, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (30, 500000030, 5000000005, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (31, 500000031, 5000000005, 1800000000, '', true, '', 1);
INSERT INTO inbox VALUES (32, 500000032, 5000000005, 1800000000, '', true, '5000000005:11', 1);
INSERT INTO inbox VALUES (33, 500000033, 5000000005, 1800000001.25, '', true, '5000000005:11', 1);
INSERT INTO inbox VALUES (34, 500000034, 5000000005, 1800000002.5, '', true, '5000000005:11', 1);
INSERT INTO inbox VALUES (35, 500000035, -1004300000001, 1800000002.5, '', true, '', 1);
INSERT INTO inbox VALUES (36, 500000036, -1004300000001, 1800000002.5, '', true, '5000000001:45', 1);
INSERT INTO inbox VALUES (37, 500000037, -1004300000001, 1800000002.5, '', true, '5000000002:46', 1);
INSERT INTO inbox VALUES (38, 500000038, -1004300000001, 1800000003.75, '', true, '5000000002:46', 1);
INSERT INTO inbox VALUES (39, 500000039, -1004300000001, 1800000003.75, '', true, '', 1);
INSERT INTO inbox VALUES (40, 500000040, -1004300000001, 1800000003.75, '', true, '', 1);
INSERT INTO inbox VALUES (41, 500000041, -1004300000001, 1800000003.75, '', true, '', 1);
INSERT INTO inbox VALUES (42, 500000042, -1004300000001, 1800000003.75, '', true, '', 1);
INSERT INTO inbox VALUES (43, 500000043, -1004300000001, 1800000003.75, '', true, '', 1);
INSERT INTO inbox VALUES (44, 500000044, -1004300000001, 1800000003.75, '', true, '', 1);
INSERT INTO inbox VALUES (45, 500000045, 5000000001, 1800000003.75, '', true, '', 1);
INSERT INTO inbox VALUES (46, 500000046, 5000000001, 1800000003.75, '', true, '5000000001:14', 1);
INSERT INTO inbox VALUES (47, 500000047, 5000000001, 1800000005, '', true, '5000000001:14', 1);
INSERT INTO inbox VALUES (48, 500000048, 5000000001, 1800000006.25, '', true, '5000000001:14', 1);
INSERT INTO inbox VALUES (49, 500000049, 5000000001, 1800000007.5, '', true, '5000000001:14', 1);
INSERT INTO inbox VALUES (50, 500000050, -1004300000001, 1800000007.5, '', true, '', 1);
INSERT INTO inbox VALUES (51, 500000051, -1004300000001, 1800000007.5, '', true, '5000000003:61', 1);
INSERT INTO inbox VALUES (52, 500000052, -1004300000001, 1800000008.75, '', true, '5000000003:61', 1);
INSERT INTO inbox VALUES (53, 500000053, -1004300000001, 1800000010, '', true, '5000000003:61', 1);
INSERT INTO inbox VALUES (54, 500000054, -1004300000001, 1800000010, '', true, '', 1);
INSERT INTO inbox VALUES (55, 500000055, -1004300000001, 1800000010, '', true, '', 1);
INSERT INTO inbox VALUES (56, 500000056, -1004300000001, 1800000010, '', true, '', 1);
INSERT INTO inbox VALUES (57, 500000057, -1004300000001, 1800000010, '', true, '', 1);
INSERT INTO inbox VALUES (58, 500000058, -1004300000001, 1800000010, '', true, '', 1);
INSERT INTO journal VALUES (1, 1800000000, 0, '[{"event":"moved","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"move":"joined","digest":""}]', ',1,', NULL, NULL, false, false, 2, 1);
INSERT INTO journal VALUES (2, 1800000000, 0, '[{"event":"moved","who":{"id":2,"name":"Торн","npc":false,"numbers_hidden":false,"offstage":false},"move":"joined","digest":""}]', ',2,', NULL, NULL, false, false, 3, 1);
INSERT INTO journal VALUES (3, 1800000000, 0, '[{"event":"moved","who":{"id":3,"name":"Лис","npc":false,"numbers_hidden":false,"offstage":false},"move":"joined","digest":""}]', ',3,', NULL, NULL, false, false, 4, 1);
INSERT INTO journal VALUES (4, 1800000000, 1, '[{"event":"session","number":1,"opened":true}]', ',', NULL, NULL, false, false, 1, 1);
INSERT INTO journal VALUES (5, 1800000000, 1, '[{"event":"entry","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"old":null,"new":{"kind":"trait","id":1,"name":"Фехтование","text":"десять лет в страже","rank":"A","mechanics":[],"secret":null}}]', ',1,', NULL, '{"sheet:1":"{\"version\":1,\"name\":\"Мира\",\"ranks\":{\"body\":\"C\",\"agility\":\"B\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0,\"falls\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[],\"abilities\":[],\"items\":[],\"effects\":[],\"shells\":[],\"resources\":[],\"counters\":[],\"summoned\":false}"}', true, false, 2, 1);
INSERT INTO journal VALUES (6, 1800000000, 1, '[{"event":"entry","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"old":null,"new":{"kind":"item","id":2,"name":"Рапира","text":"","rank":"B","mechanics":[],"secret":null,"stat":null,"roll":"2d8","damage_type":"physical","pierces":[],"reach":null,"count":1,"weight":0.0,"worn":true,"consumable":false,"weapon":true,"quick":false,"proficiency":"","ability":null,"natural":false}}]', ',1,', NULL, '{"sheet:1":"{\"version\":1,\"name\":\"Мира\",\"ranks\":{\"body\":\"C\",\"agility\":\"B\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0,\"falls\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[{\"kind\":\"trait\",\"id\":1,\"name\":\"Фехтование\",\"text\":\"десять лет в страже\",\"rank\":\"A\",\"mechanics\":[],\"secret\":null}],\"abilities\":[],\"items\":[],\"effects\":[],\"shells\":[],\"resources\":[],\"counters\":[],\"summoned\":false}"}', true, false, 2, 1);
INSERT INTO journal VALUES (7, 1800000000, 1, '[{"event":"entry","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"old":null,"new":{"kind":"item","id":3,"name":"Зелье лечения","text":"","rank":null,"mechanics":[],"secret":null,"stat":null,"roll":"","damage_type":"physical","pierces":[],"reach":null,"count":1,"weight":0.0,"worn":true,"consumable":true,"weapon":false,"quick":false,"proficiency":"","ability":{"kind":"ability","id":4,"name":"Зелье лечения","text":"","rank":null,"mechanics":[],"secret":null,"stat":null,"roll":"2d6+2","damage_type":"physical","pierces":[],"reach":null,"cost":"none","price":1,"resource":"","uses":null,"uses_spent":0,"recharge":"long","timing":"action","trial":"none","difficulty":null,"heals":true,"area":false,"effect":null,"on_use":[]},"natural":false}}]', ',1,', NULL, '{"sheet:1":"{\"version\":1,\"name\":\"Мира\",\"ranks\":{\"body\":\"C\",\"agility\":\"B\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0,\"falls\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[{\"kind\":\"trait\",\"id\":1,\"name\":\"Фехтование\",\"text\":\"десять лет в страже\",\"rank\":\"A\",\"mechanics\":[],\"secret\":null}],\"abilities\":[],\"items\":[{\"kind\":\"item\",\"id\":2,\"name\":\"Рапира\",\"text\":\"\",\"rank\":\"B\",\"mechanics\":[],\"secret\":null,\"stat\":null,\"roll\":\"2d8\",\"damage_type\":\"physical\",\"pierces\":[],\"reach\":null,\"count\":1,\"weight\":0.0,\"worn\":true,\"consumable\":false,\"weapon\":true,\"quick\":false,\"proficiency\":\"\",\"ability\":null,\"natural\":false}],\"effects\":[],\"shells\":[],\"resources\":[],\"counters\":[],\"summoned\":false}"}', true, false, 2, 1);
INSERT INTO journal VALUES (8, 1800000000, 1, '[{"event":"entry","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"old":null,"new":{"kind":"ability","id":5,"name":"Второе дыхание","text":"","rank":null,"mechanics":[],"secret":null,"stat":null,"roll":"2d6","damage_type":"physical","pierces":[],"reach":null,"cost":"none","price":1,"resource":"","uses":1,"uses_spent":0,"recharge":"short","timing":"bonus","trial":"none","difficulty":null,"heals":true,"area":false,"effect":null,"on_use":[]}}]', ',1,', NULL, '{"sheet:1":"{\"version\":1,\"name\":\"Мира\",\"ranks\":{\"body\":\"C\",\"agility\":\"B\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0,\"falls\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[{\"kind\":\"trait\",\"id\":1,\"name\":\"Фехтование\",\"text\":\"десять лет в страже\",\"rank\":\"A\",\"mechanics\":[],\"secret\":null}],\"abilities\":[],\"items\":[{\"kind\":\"item\",\"id\":2,\"name\":\"Рапира\",\"text\":\"\",\"rank\":\"B\",\"mechanics\":[],\"secret\":null,\"stat\":null,\"roll\":\"2d8\",\"damage_type\":\"physical\",\"pierces\":[],\"reach\":null,\"count\":1,\"weight\":0.0,\"worn\":true,\"consumable\":false,\"weapon\":true,\"quick\":false,\"proficiency\":\"\",\"ability\":null,\"natural\":false},{\"kind\":\"item\",\"id\":3,\"name\":\"Зелье лечения\",\"text\":\"\",\"rank\":null,\"mechanics\":[],\"secret\":null,\"stat\":null,\"roll\":\"\",\"damage_type\":\"physical\",\"pierces\":[],\"reach\":null,\"count\":1,\"weight\":0.0,\"worn\":true,\"consumable\":true,\"weapon\":false,\"quick\":false,\"proficiency\":\"\",\"ability\":{\"kind\":\"ability\",\"id\":4,\"name\":\"Зелье лечения\",\"text\":\"\",\"rank\":null,\"mechanics\":[],\"secret\":null,\"stat\":null,\"roll\":\"2d6+2\",\"damage_type\":\"physical\",\"pierces\":[],\"reach\":null,\"cost\":\"none\",\"price\":1,\"resource\":\"\",\"uses\":null,\"uses_spent\":0,\"recharge\":\"long\",\"timing\":\"action\",\"trial\":\"none\",\"difficulty\":null,\"heals\":true,\"area\":false,\"effect\":null,\"on_use\":[]},\"natural\":false}],\"effects\":[],\"shells\":[],\"resources\":[],\"counters\":[],\"summoned\":false}"}', true, false, 2, 1);
INSERT INTO journal VALUES (9, 1800000000, 1, '[{"event":"entry","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"old":null,"new":{"kind":"resource","id":6,"name":"Мана","text":"","rank":null,"mechanics":[],"secret":null,"current":10,"maximum":10,"refill":"usual"}}]', ',1,', NULL, '{"sheet:1":"{\"version\":1,\"name\":\"Мира\",\"ranks\":{\"body\":\"C\",\"agility\":\"B\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0,\"falls\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[{\"kind\":\"trait\",\"id\":1,\"name\":\"Фехтование\",\"text\":\"десять лет в страже\",\"rank\":\"A\",\"mechanics\":[],\"secret\":null}],\"abilities\":[{\"kind\":\"ability\",\"id\":5,\"name\":\"Второе дыхание\",\"text\":\"\",\"rank\":null,\"mechanics\":[],\"secret\":null,\"stat\":null,\"roll\":\"2d6\",\"damage_type\":\"physical\",\"pierces\":[],\"reach\":null,\"cost\":\"none\",\"price\":1,\"resource\":\"\",\"uses\":1,\"uses_spent\":0,\"recharge\":\"short\",\"timing\":\"bonus\",\"trial\":\"none\",\"difficulty\":null,\"heals\":true,\"area\":false,\"effect\":null,\"on_use\":[]}],\"items\":[{\"kind\":\"item\",\"id\":2,\"name\":\"Рапира\",\"text\":\"\",\"rank\":\"B\",\"mechanics\":[],\"secret\":null,\"stat\":null,\"roll\":\"2d8\",\"damage_type\":\"physical\",\"pierces\":[],\"reach\":null,\"count\":1,\"weight\":0.0,\"worn\":true,\"consumable\":false,\"weapon\":true,\"quick\":false,\"proficiency\":\"\",\"ability\":null,\"natural\":false},{\"kind\":\"item\",\"id\":3,\"name\":\"Зелье лечения\",\"text\":\"\",\"rank\":null,\"mechanics\":[],\"secret\":null,\"stat\":null,\"roll\":\"\",\"damage_type\":\"physical\",\"pierces\":[],\"reach\":null,\"count\":1,\"weight\":0.0,\"worn\":true,\"consumable\":true,\"weapon\":false,\"quick\":false,\"proficiency\":\"\",\"ability\":{\"kind\":\"ability\",\"id\":4,\"name\":\"Зелье лечения\",\"text\":\"\",\"rank\":null,\"mechanics\":[],\"secret\":null,\"stat\":null,\"roll\":\"2d6+2\",\"damage_type\":\"physical\",\"pierces\":[],\"reach\":null,\"cost\":\"none\",\"price\":1,\"resource\":\"\",\"uses\":null,\"uses_spent\":0,\"recharge\":\"long\",\"timing\":\"action\",\"trial\":\"none\",\"difficulty\":null,\"heals\":true,\"area\":false,\"effect\":null,\"on_use\":[]},\"natural\":false}],\"effects\":[],\"shells\":[],\"resources\":[],\"counters\":[],\"summoned\":false}"}', true, false, 2, 1);
INSERT INTO journal VALUES (10, 1800000000, 1, '[{"event":"entry","who":{"id":2,"name":"Торн","npc":false,"numbers_hidden":false,"offstage":false},"old":null,"new":{"kind":"trait","id":1,"name":"Острый глаз","text":"","rank":null,"mechanics":[{"id":2,"kind":"bonus","value":2,"scope":"toggle","stats":[],"situation":"поиск","sides":0}],"secret":null}}]', ',2,', NULL, '{"sheet:2":"{\"version\":1,\"name\":\"Торн\",\"ranks\":{\"body\":\"C\",\"agility\":\"C\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0,\"falls\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[],\"abilities\":[],\"items\":[],\"effects\":[],\"shells\":[],\"resources\":[],\"counters\":[],\"summoned\":false}"}', true, false, 3, 1);
INSERT INTO journal VALUES (11, 1800000000, 1, '[{"event":"entry","who":{"id":2,"name":"Торн","npc":false,"numbers_hidden":false,"offstage":false},"old":null,"new":{"kind":"trait","id":3,"name":"Следопыт","text":"","rank":"B","mechanics":[],"secret":null}}]', ',2,', NULL, '{"sheet:2":"{\"version\":1,\"name\":\"Торн\",\"ranks\":{\"body\":\"C\",\"agility\":\"C\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0,\"falls\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[{\"kind\":\"trait\",\"id\":1,\"name\":\"Острый глаз\",\"text\":\"\",\"rank\":null,\"mechanics\":[{\"id\":2,\"kind\":\"bonus\",\"value\":2,\"scope\":\"toggle\",\"stats\":[],\"situation\":\"поиск\",\"sides\":0}],\"secret\":null}],\"abilities\":[],\"items\":[],\"effects\":[],\"shells\":[],\"resources\":[],\"counters\":[],\"summoned\":false}"}', true, false, 3, 1);
INSERT INTO journal VALUES (12, 1800000000, 1, '[{"event":"moved","who":{"id":4,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false},"move":"entered","digest":""}]', ',4,', NULL, '{"place:4":"{\"owner\":null,\"role\":\"npc\",\"standing\":\"removed\",\"important\":false,\"revealed\":false,\"leader\":null}"}', true, false, 1, 1);
INSERT INTO journal VALUES (13, 1800000000, 1, '[{"event":"moved","who":{"id":5,"name":"Босс","npc":true,"numbers_hidden":true,"offstage":false},"move":"entered","digest":""}]', ',5,', NULL, '{"place:5":"{\"owner\":null,\"role\":\"npc\",\"standing\":\"removed\",\"important\":false,\"revealed\":false,\"leader\":null}"}', true, false, 1, 1);
INSERT INTO journal VALUES (14, 1800000000, 1, '[{"event":"entry","who":{"id":2,"name":"Торн","npc":false,"numbers_hidden":false,"offstage":false},"old":null,"new":{"kind":"shell","id":4,"name":"Щит","text":"","rank":null,"mechanics":[],"secret":null,"current":4,"maximum":4,"refill":"usual","stops":[],"swallows":false,"vital":false,"temporary":false}}]', ',2,', NULL, '{"sheet:2":"{\"version\":1,\"name\":\"Торн\",\"ranks\":{\"body\":\"C\",\"agility\":\"C\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0,\"falls\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[{\"kind\":\"trait\",\"id\":1,\"name\":\"Острый глаз\",\"text\":\"\",\"rank\":null,\"mechanics\":[{\"id\":2,\"kind\":\"bonus\",\"value\":2,\"scope\":\"toggle\",\"stats\":[],\"situation\":\"поиск\",\"sides\":0}],\"secret\":null},{\"kind\":\"trait\",\"id\":3,\"name\":\"Следопыт\",\"text\":\"\",\"rank\":\"B\",\"mechanics\":[],\"secret\":null}],\"abilities\":[],\"items\":[],\"effects\":[],\"shells\":[],\"resources\":[],\"counters\":[],\"summoned\":false}"}', true, false, 1, 1);
INSERT INTO journal VALUES (15, 1800000000, 1, '[{"event":"points","player":2,"name":"Мира","change":3,"balance":3,"anti":false,"reason":"за шутку","capped":false,"who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false}}]', ',1,', NULL, '{"points:2":"{\"inspiration\":0,\"anti\":0}"}', true, false, 1, 1);
INSERT INTO journal VALUES (16, 1800000000, 1, '[{"event":"entry","who":{"id":5,"name":"Босс","npc":true,"numbers_hidden":true,"offstage":false},"old":null,"new":{"kind":"ability","id":1,"name":"Огненная волна","text":"","rank":null,"mechanics":[],"secret":null,"stat":"mind","roll":"3d6","damage_type":"magical","pierces":[],"reach":null,"cost":"exhaustion","price":2,"resource":"","uses":null,"uses_spent":0,"recharge":"long","timing":"action","trial":"attack","difficulty":null,"heals":false,"area":true,"effect":null,"on_use":[]}}]', ',5,', NULL, '{"sheet:5":"{\"version\":1,\"name\":\"Босс\",\"ranks\":{\"body\":\"B\",\"agility\":\"B\",\"mind\":\"B\",\"intuition\":\"B\",\"will\":\"B\",\"influence\":\"B\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0,\"falls\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[],\"abilities\":[],\"items\":[],\"effects\":[],\"shells\":[],\"resources\":[],\"counters\":[],\"summoned\":false}"}', true, false, 1, 1);
INSERT INTO journal VALUES (17, 1800000000, 1, '[{"event":"rolled","label":"","secrecy":"open","roll":{"who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"player":2,"name":"Мира","plan":{"stat":"agility","difficulty":15,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":{"stat":"agility","difficulty":15,"terms":[{"value":2,"origin":"stat","name":"agility","secret":null}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[4],"added":null,"added_roll":null,"entered":false},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null,"shown_to_player":true,"label":"","entered":false}}]', ',1,', 3, NULL, false, false, 2, 1);
INSERT INTO journal VALUES (25, 1800000003.75, 1, '[{"event":"turn","who":{"id":3,"name":"Лис","npc":false,"numbers_hidden":false,"offstage":false},"note":"ended"}]', ',3,', NULL, '{"fight":"{\"version\":1,\"round\":1,\"turn\":4,\"fighters\":[{\"id\":1,\"side\":0,\"initiative\":[21],\"status\":\"done\",\"spent\":{\"actions\":1,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":2,\"side\":0,\"initiative\":[15],\"status\":\"done\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":3,\"side\":0,\"initiative\":[12],\"status\":\"acting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":4,\"side\":1,\"initiative\":[6],\"status\":\"waiting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":true,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":5,\"side\":1,\"initiative\":[5],\"status\":\"waiting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null}],\"ground\":null,\"timer\":{\"deadline\":null,\"warned\":false,\"paused\":false,\"missed\":0},\"departed\":[],\"previous\":2}"}', true, false, 1, 1);
INSERT INTO journal VALUES (26, 1800000003.75, 1, '[{"event":"turn","who":{"id":4,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false},"note":"ended"}]', ',4,', NULL, '{"fight":"{\"version\":1,\"round\":1,\"turn\":5,\"fighters\":[{\"id\":1,\"side\":0,\"initiative\":[21],\"status\":\"done\",\"spent\":{\"actions\":1,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":2,\"side\":0,\"initiative\":[15],\"status\":\"done\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":3,\"side\":0,\"initiative\":[12],\"status\":\"done\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":4,\"side\":1,\"initiative\":[6],\"status\":\"acting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":true,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":5,\"side\":1,\"initiative\":[5],\"status\":\"waiting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null}],\"ground\":null,\"timer\":{\"deadline\":null,\"warned\":false,\"paused\":false,\"missed\":0},\"departed\":[],\"previous\":3}"}', true, false, 1, 1);
INSERT INTO journal VALUES (18, 1800000000, 1, '[{"event":"rerolled","secrecy":"open","reroll":{"sides":20,"old":4,"new":17,"payment":"own","payer":"Мира"},"roll":{"who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"player":2,"name":"Мира","plan":{"stat":"agility","difficulty":15,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":{"stat":"agility","difficulty":15,"terms":[{"value":2,"origin":"stat","name":"agility","secret":null}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[17],"added":null,"added_roll":null,"entered":false},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[{"sides":20,"old":4,"new":17,"payment":"own","payer":"Мира"}],"gift":null,"shown_to_player":true,"label":"","entered":false}}]', ',1,', 3, '{"points:2":"{\"inspiration\":3,\"anti\":0}","roll:3:0":"{\"who\":{\"id\":1,\"name\":\"Мира\",\"npc\":false,\"numbers_hidden\":false,\"offstage\":false},\"player\":2,\"name\":\"Мира\",\"plan\":{\"stat\":\"agility\",\"difficulty\":15,\"bonus\":0,\"edge\":0,\"master_bonus\":0,\"master_edge\":0,\"toggles\":[],\"added\":null,\"faces\":[]},\"check\":{\"stat\":\"agility\",\"difficulty\":15,\"terms\":[{\"value\":2,\"origin\":\"stat\",\"name\":\"agility\",\"secret\":null}],\"edges\":[],\"throw\":{\"edge\":0,\"third_die\":false,\"success_from\":20,\"failure_to\":1,\"criticals_override\":true},\"faces\":[4],\"added\":null,\"added_roll\":null,\"entered\":false},\"tie_breaks\":[],\"dice\":null,\"checks_made\":1,\"rerolls\":[],\"gift\":null,\"shown_to_player\":true,\"label\":\"\",\"entered\":false}"}', true, false, 2, 1);
INSERT INTO journal VALUES (19, 1800000000, 1, '[{"event":"rolled","label":"засада","secrecy":"secret","roll":{"who":null,"player":null,"name":"Галя","plan":{"stat":null,"difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":null,"tie_breaks":[],"dice":{"expression":{"tokens":[{"type":"dice","count":1,"sides":20}]},"values":{},"chains":[{"repeat":0,"term":0,"rolled":[13]}]},"checks_made":0,"rerolls":[],"gift":null,"shown_to_player":false,"label":"","entered":false}}]', ',', 4, NULL, false, false, 1, 1);
INSERT INTO journal VALUES (20, 1800000002.5, 1, '[{"event":"fight_started","fighters":[{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},{"id":2,"name":"Торн","npc":false,"numbers_hidden":false,"offstage":false},{"id":3,"name":"Лис","npc":false,"numbers_hidden":false,"offstage":false},{"id":4,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false},{"id":5,"name":"Босс","npc":true,"numbers_hidden":true,"offstage":false}]},{"event":"rolled","label":"","secrecy":"open","roll":{"who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"player":2,"name":"Мира","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":2,"origin":"stat","name":"agility","secret":null}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[19],"added":null,"added_roll":null,"entered":false},"tie_breaks":[],"dice":null,"checks_made":2,"rerolls":[],"gift":null,"shown_to_player":false,"label":"","entered":false}},{"event":"rolled","label":"","secrecy":"open","roll":{"who":{"id":2,"name":"Торн","npc":false,"numbers_hidden":false,"offstage":false},"player":3,"name":"Торн","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":0,"origin":"stat","name":"agility","secret":null}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[15],"added":null,"added_roll":null,"entered":false},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null,"shown_to_player":false,"label":"","entered":false}},{"event":"rolled","label":"","secrecy":"open","roll":{"who":{"id":3,"name":"Лис","npc":false,"numbers_hidden":false,"offstage":false},"player":4,"name":"Лис","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":0,"origin":"stat","name":"agility","secret":null}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[12],"added":null,"added_roll":null,"entered":false},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null,"shown_to_player":false,"label":"","entered":false}},{"event":"rolled","label":"","secrecy":"open","roll":{"who":{"id":4,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false},"player":null,"name":"Бандит","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":-2,"origin":"stat","name":"agility","secret":null}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[8],"added":null,"added_roll":null,"entered":false},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null,"shown_to_player":false,"label":"","entered":false}},{"event":"rolled","label":"","secrecy":"open","roll":{"who":{"id":5,"name":"Босс","npc":true,"numbers_hidden":true,"offstage":false},"player":null,"name":"Босс","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":2,"origin":"stat","name":"agility","secret":null}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[3],"added":null,"added_roll":null,"entered":false},"tie_breaks":[],"dice":null,"checks_made":1,"rerolls":[],"gift":null,"shown_to_player":false,"label":"","entered":false}}]', ',1,2,3,4,5,', 6, '{"fight":"null","play:6":""}', true, false, 1, 1);
INSERT INTO journal VALUES (21, 1800000003.75, 1, '[{"event":"used","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"name":"Рапира","targets":[{"id":4,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false}],"secrecy":"open","inspired_by":""},{"event":"rolled","label":"","secrecy":"open","roll":{"who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"player":2,"name":"Мира","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":{"stat":"agility","difficulty":null,"terms":[{"value":2,"origin":"stat","name":"agility","secret":null}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[15],"added":null,"added_roll":null,"entered":false},"tie_breaks":[],"dice":null,"checks_made":3,"rerolls":[],"gift":null,"shown_to_player":false,"label":"","entered":false}},{"event":"aimed","who":{"id":4,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false},"secrecy":"open","defence":6,"outcome":"success"},{"event":"rolled","label":"Рапира","secrecy":"open","roll":{"who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"player":2,"name":"Мира","plan":{"stat":"agility","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":null,"tie_breaks":[],"dice":{"expression":{"tokens":[{"type":"dice","count":2,"sides":8}]},"values":{},"chains":[{"repeat":0,"term":0,"rolled":[3]},{"repeat":0,"term":0,"rolled":[4]}]},"checks_made":3,"rerolls":[],"gift":null,"shown_to_player":false,"label":"","entered":false}},{"event":"damaged","who":{"id":4,"name":"Бандит","npc":true,"numbers_hidden":true,"offstage":false},"amount":7,"damage_type":"physical","layers":[],"pierced":[],"lost":7,"hp":19,"max_hp":26,"source":"","innate":false,"source_secret":null}]', ',1,4,', 8, '{"fight":"{\"version\":1,\"round\":1,\"turn\":1,\"fighters\":[{\"id\":1,\"side\":0,\"initiative\":[21],\"status\":\"acting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":2,\"side\":0,\"initiative\":[15],\"status\":\"waiting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":3,\"side\":0,\"initiative\":[12],\"status\":\"waiting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":4,\"side\":1,\"initiative\":[6],\"status\":\"waiting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":5,\"side\":1,\"initiative\":[5],\"status\":\"waiting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null}],\"ground\":null,\"timer\":{\"deadline\":null,\"warned\":false,\"paused\":false,\"missed\":0},\"departed\":[],\"previous\":null}","sheet:4":"{\"version\":1,\"name\":\"Бандит\",\"ranks\":{\"body\":\"D\",\"agility\":\"D\",\"mind\":\"D\",\"intuition\":\"D\",\"will\":\"D\",\"influence\":\"D\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0,\"falls\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[],\"abilities\":[],\"items\":[],\"effects\":[],\"shells\":[],\"resources\":[],\"counters\":[],\"summoned\":false}","play:8":""}', true, false, 2, 1);
INSERT INTO journal VALUES (22, 1800000003.75, 1, '[{"event":"effect_gained","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"effect":{"kind":"effect","id":7,"name":"Отравление","text":"","rank":null,"mechanics":[{"id":8,"kind":"turn_damage","value":2,"scope":"auto","stats":[],"situation":"","sides":0}],"secret":null,"tone":"bad","duration":"rounds","rounds":3,"sustains":null,"resistance":null}}]', ',1,', NULL, '{"sheet:1":"{\"version\":1,\"name\":\"Мира\",\"ranks\":{\"body\":\"C\",\"agility\":\"B\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0,\"falls\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[{\"kind\":\"trait\",\"id\":1,\"name\":\"Фехтование\",\"text\":\"десять лет в страже\",\"rank\":\"A\",\"mechanics\":[],\"secret\":null}],\"abilities\":[{\"kind\":\"ability\",\"id\":5,\"name\":\"Второе дыхание\",\"text\":\"\",\"rank\":null,\"mechanics\":[],\"secret\":null,\"stat\":null,\"roll\":\"2d6\",\"damage_type\":\"physical\",\"pierces\":[],\"reach\":null,\"cost\":\"none\",\"price\":1,\"resource\":\"\",\"uses\":1,\"uses_spent\":0,\"recharge\":\"short\",\"timing\":\"bonus\",\"trial\":\"none\",\"difficulty\":null,\"heals\":true,\"area\":false,\"effect\":null,\"on_use\":[]}],\"items\":[{\"kind\":\"item\",\"id\":2,\"name\":\"Рапира\",\"text\":\"\",\"rank\":\"B\",\"mechanics\":[],\"secret\":null,\"stat\":null,\"roll\":\"2d8\",\"damage_type\":\"physical\",\"pierces\":[],\"reach\":null,\"count\":1,\"weight\":0.0,\"worn\":true,\"consumable\":false,\"weapon\":true,\"quick\":false,\"proficiency\":\"\",\"ability\":null,\"natural\":false},{\"kind\":\"item\",\"id\":3,\"name\":\"Зелье лечения\",\"text\":\"\",\"rank\":null,\"mechanics\":[],\"secret\":null,\"stat\":null,\"roll\":\"\",\"damage_type\":\"physical\",\"pierces\":[],\"reach\":null,\"count\":1,\"weight\":0.0,\"worn\":true,\"consumable\":true,\"weapon\":false,\"quick\":false,\"proficiency\":\"\",\"ability\":{\"kind\":\"ability\",\"id\":4,\"name\":\"Зелье лечения\",\"text\":\"\",\"rank\":null,\"mechanics\":[],\"secret\":null,\"stat\":null,\"roll\":\"2d6+2\",\"damage_type\":\"physical\",\"pierces\":[],\"reach\":null,\"cost\":\"none\",\"price\":1,\"resource\":\"\",\"uses\":null,\"uses_spent\":0,\"recharge\":\"long\",\"timing\":\"action\",\"trial\":\"none\",\"difficulty\":null,\"heals\":true,\"area\":false,\"effect\":null,\"on_use\":[]},\"natural\":false}],\"effects\":[],\"shells\":[],\"resources\":[{\"kind\":\"resource\",\"id\":6,\"name\":\"Мана\",\"text\":\"\",\"rank\":null,\"mechanics\":[],\"secret\":null,\"current\":10,\"maximum\":10,\"refill\":\"usual\"}],\"counters\":[],\"summoned\":false}"}', true, false, 1, 1);
INSERT INTO journal VALUES (23, 1800000003.75, 1, '[{"event":"turn","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"note":"ended"}]', ',1,', NULL, '{"fight":"{\"version\":1,\"round\":1,\"turn\":1,\"fighters\":[{\"id\":1,\"side\":0,\"initiative\":[21],\"status\":\"acting\",\"spent\":{\"actions\":1,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":2,\"side\":0,\"initiative\":[15],\"status\":\"waiting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":3,\"side\":0,\"initiative\":[12],\"status\":\"waiting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":4,\"side\":1,\"initiative\":[6],\"status\":\"waiting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":true,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":5,\"side\":1,\"initiative\":[5],\"status\":\"waiting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null}],\"ground\":null,\"timer\":{\"deadline\":null,\"warned\":false,\"paused\":false,\"missed\":0},\"departed\":[],\"previous\":null}"}', true, false, 1, 1);
INSERT INTO journal VALUES (24, 1800000003.75, 1, '[{"event":"turn","who":{"id":2,"name":"Торн","npc":false,"numbers_hidden":false,"offstage":false},"note":"ended"}]', ',2,', NULL, '{"fight":"{\"version\":1,\"round\":1,\"turn\":3,\"fighters\":[{\"id\":1,\"side\":0,\"initiative\":[21],\"status\":\"done\",\"spent\":{\"actions\":1,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":2,\"side\":0,\"initiative\":[15],\"status\":\"acting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":3,\"side\":0,\"initiative\":[12],\"status\":\"waiting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":4,\"side\":1,\"initiative\":[6],\"status\":\"waiting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":true,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":5,\"side\":1,\"initiative\":[5],\"status\":\"waiting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null}],\"ground\":null,\"timer\":{\"deadline\":null,\"warned\":false,\"paused\":false,\"missed\":0},\"departed\":[],\"previous\":1}"}', true, false, 1, 1);
INSERT INTO journal VALUES (27, 1800000003.75, 1, '[{"event":"damaged","who":{"id":3,"name":"Лис","npc":false,"numbers_hidden":false,"offstage":false},"amount":47,"damage_type":"physical","layers":[],"pierced":[],"lost":47,"hp":0,"max_hp":47,"source":"","innate":false,"source_secret":null},{"event":"life","who":{"id":3,"name":"Лис","npc":false,"numbers_hidden":false,"offstage":false},"life":"dying","turns_left":3}]', ',3,', NULL, '{"sheet:3":"{\"version\":1,\"name\":\"Лис\",\"ranks\":{\"body\":\"C\",\"agility\":\"C\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0,\"falls\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[],\"abilities\":[],\"items\":[],\"effects\":[],\"shells\":[],\"resources\":[],\"counters\":[],\"summoned\":false}"}', true, false, 1, 1);
INSERT INTO journal VALUES (28, 1800000007.5, 1, '[{"event":"used","who":{"id":5,"name":"Босс","npc":true,"numbers_hidden":true,"offstage":false},"name":"Огненная волна","targets":[{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},{"id":2,"name":"Торн","npc":false,"numbers_hidden":false,"offstage":false}],"secrecy":"open","inspired_by":""},{"event":"rolled","label":"","secrecy":"open","roll":{"who":{"id":5,"name":"Босс","npc":true,"numbers_hidden":true,"offstage":false},"player":null,"name":"Босс","plan":{"stat":"mind","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":{"stat":"mind","difficulty":null,"terms":[{"value":2,"origin":"stat","name":"mind","secret":null}],"edges":[],"throw":{"edge":0,"third_die":false,"success_from":20,"failure_to":1,"criticals_override":true},"faces":[12],"added":null,"added_roll":null,"entered":false},"tie_breaks":[],"dice":null,"checks_made":2,"rerolls":[],"gift":null,"shown_to_player":false,"label":"","entered":false}},{"event":"aimed","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"secrecy":"open","defence":12,"outcome":"success"},{"event":"aimed","who":{"id":2,"name":"Торн","npc":false,"numbers_hidden":false,"offstage":false},"secrecy":"open","defence":10,"outcome":"success"},{"event":"rolled","label":"Огненная волна","secrecy":"open","roll":{"who":{"id":5,"name":"Босс","npc":true,"numbers_hidden":true,"offstage":false},"player":null,"name":"Босс","plan":{"stat":"mind","difficulty":null,"bonus":0,"edge":0,"master_bonus":0,"master_edge":0,"toggles":[],"added":null,"faces":[]},"check":null,"tie_breaks":[],"dice":{"expression":{"tokens":[{"type":"dice","count":3,"sides":6}]},"values":{},"chains":[{"repeat":0,"term":0,"rolled":[6]},{"repeat":0,"term":0,"rolled":[6]},{"repeat":0,"term":0,"rolled":[1]}]},"checks_made":2,"rerolls":[],"gift":null,"shown_to_player":false,"label":"","entered":false}},{"event":"damaged","who":{"id":1,"name":"Мира","npc":false,"numbers_hidden":false,"offstage":false},"amount":13,"damage_type":"magical","layers":[],"pierced":[],"lost":13,"hp":34,"max_hp":47,"source":"","innate":false,"source_secret":null},{"event":"damaged","who":{"id":2,"name":"Торн","npc":false,"numbers_hidden":false,"offstage":false},"amount":13,"damage_type":"magical","layers":[{"name":"Щит","absorbed":4,"left":0,"maximum":4,"vital":false,"secret":null}],"pierced":[],"lost":9,"hp":38,"max_hp":47,"source":"","innate":false,"source_secret":null},{"event":"exhausted","who":{"id":5,"name":"Босс","npc":true,"numbers_hidden":true,"offstage":false},"change":2,"points":2,"next_threshold":7,"old_stage":0,"stage":0,"reached":[],"overstrain":false}]', ',1,2,5,', 13, '{"fight":"{\"version\":1,\"round\":1,\"turn\":6,\"fighters\":[{\"id\":1,\"side\":0,\"initiative\":[21],\"status\":\"done\",\"spent\":{\"actions\":1,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":2,\"side\":0,\"initiative\":[15],\"status\":\"done\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":3,\"side\":0,\"initiative\":[12],\"status\":\"done\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":4,\"side\":1,\"initiative\":[6],\"status\":\"done\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":true,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null},{\"id\":5,\"side\":1,\"initiative\":[5],\"status\":\"acting\",\"spent\":{\"actions\":0,\"bonus_actions\":0,\"reactions\":0,\"metres\":0,\"delayed\":0},\"counting\":[],\"preparing\":false,\"prepared\":false,\"defence_known\":false,\"cell\":null,\"zone\":0,\"crossing\":null,\"window\":null,\"reactions_last_round\":0,\"lost_turn\":null,\"before_extra_turn\":null}],\"ground\":null,\"timer\":{\"deadline\":null,\"warned\":false,\"paused\":false,\"missed\":0},\"departed\":[],\"previous\":4}","sheet:1":"{\"version\":1,\"name\":\"Мира\",\"ranks\":{\"body\":\"C\",\"agility\":\"B\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0,\"falls\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[{\"kind\":\"trait\",\"id\":1,\"name\":\"Фехтование\",\"text\":\"десять лет в страже\",\"rank\":\"A\",\"mechanics\":[],\"secret\":null}],\"abilities\":[{\"kind\":\"ability\",\"id\":5,\"name\":\"Второе дыхание\",\"text\":\"\",\"rank\":null,\"mechanics\":[],\"secret\":null,\"stat\":null,\"roll\":\"2d6\",\"damage_type\":\"physical\",\"pierces\":[],\"reach\":null,\"cost\":\"none\",\"price\":1,\"resource\":\"\",\"uses\":1,\"uses_spent\":0,\"recharge\":\"short\",\"timing\":\"bonus\",\"trial\":\"none\",\"difficulty\":null,\"heals\":true,\"area\":false,\"effect\":null,\"on_use\":[]}],\"items\":[{\"kind\":\"item\",\"id\":2,\"name\":\"Рапира\",\"text\":\"\",\"rank\":\"B\",\"mechanics\":[],\"secret\":null,\"stat\":null,\"roll\":\"2d8\",\"damage_type\":\"physical\",\"pierces\":[],\"reach\":null,\"count\":1,\"weight\":0.0,\"worn\":true,\"consumable\":false,\"weapon\":true,\"quick\":false,\"proficiency\":\"\",\"ability\":null,\"natural\":false},{\"kind\":\"item\",\"id\":3,\"name\":\"Зелье лечения\",\"text\":\"\",\"rank\":null,\"mechanics\":[],\"secret\":null,\"stat\":null,\"roll\":\"\",\"damage_type\":\"physical\",\"pierces\":[],\"reach\":null,\"count\":1,\"weight\":0.0,\"worn\":true,\"consumable\":true,\"weapon\":false,\"quick\":false,\"proficiency\":\"\",\"ability\":{\"kind\":\"ability\",\"id\":4,\"name\":\"Зелье лечения\",\"text\":\"\",\"rank\":null,\"mechanics\":[],\"secret\":null,\"stat\":null,\"roll\":\"2d6+2\",\"damage_type\":\"physical\",\"pierces\":[],\"reach\":null,\"cost\":\"none\",\"price\":1,\"resource\":\"\",\"uses\":null,\"uses_spent\":0,\"recharge\":\"long\",\"timing\":\"action\",\"trial\":\"none\",\"difficulty\":null,\"heals\":true,\"area\":false,\"effect\":null,\"on_use\":[]},\"natural\":false}],\"effects\":[{\"kind\":\"effect\",\"id\":7,\"name\":\"Отравление\",\"text\":\"\",\"rank\":null,\"mechanics\":[{\"id\":8,\"kind\":\"turn_damage\",\"value\":2,\"scope\":\"auto\",\"stats\":[],\"situation\":\"\",\"sides\":0}],\"secret\":null,\"tone\":\"bad\",\"duration\":\"rounds\",\"rounds\":3,\"sustains\":null,\"resistance\":null}],\"shells\":[],\"resources\":[{\"kind\":\"resource\",\"id\":6,\"name\":\"Мана\",\"text\":\"\",\"rank\":null,\"mechanics\":[],\"secret\":null,\"current\":10,\"maximum\":10,\"refill\":\"usual\"}],\"counters\":[],\"summoned\":false}","sheet:2":"{\"version\":1,\"name\":\"Торн\",\"ranks\":{\"body\":\"C\",\"agility\":\"C\",\"mind\":\"C\",\"intuition\":\"C\",\"will\":\"C\",\"influence\":\"C\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0,\"falls\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[{\"kind\":\"trait\",\"id\":1,\"name\":\"Острый глаз\",\"text\":\"\",\"rank\":null,\"mechanics\":[{\"id\":2,\"kind\":\"bonus\",\"value\":2,\"scope\":\"toggle\",\"stats\":[],\"situation\":\"поиск\",\"sides\":0}],\"secret\":null},{\"kind\":\"trait\",\"id\":3,\"name\":\"Следопыт\",\"text\":\"\",\"rank\":\"B\",\"mechanics\":[],\"secret\":null}],\"abilities\":[],\"items\":[],\"effects\":[],\"shells\":[{\"kind\":\"shell\",\"id\":4,\"name\":\"Щит\",\"text\":\"\",\"rank\":null,\"mechanics\":[],\"secret\":null,\"current\":4,\"maximum\":4,\"refill\":\"usual\",\"stops\":[],\"swallows\":false,\"vital\":false,\"temporary\":false}],\"resources\":[],\"counters\":[],\"summoned\":false}","sheet:5":"{\"version\":1,\"name\":\"Босс\",\"ranks\":{\"body\":\"B\",\"agility\":\"B\",\"mind\":\"B\",\"intuition\":\"B\",\"will\":\"B\",\"influence\":\"B\"},\"health\":{\"die_count\":1,\"die_sides\":10,\"method\":\"average\",\"fixed\":1,\"rolled\":{},\"damage\":0,\"life\":\"alive\",\"turns_left\":0,\"blows\":0,\"falls\":0},\"exhaustion\":0,\"archetype\":\"\",\"description\":\"\",\"backstory\":\"\",\"portrait\":\"\",\"rank_override\":null,\"defence_shift\":0,\"base_speed\":5,\"scale\":{\"step\":null,\"stages\":null},\"traits\":[],\"abilities\":[{\"kind\":\"ability\",\"id\":1,\"name\":\"Огненная волна\",\"text\":\"\",\"rank\":null,\"mechanics\":[],\"secret\":null,\"stat\":\"mind\",\"roll\":\"3d6\",\"damage_type\":\"magical\",\"pierces\":[],\"reach\":null,\"cost\":\"exhaustion\",\"price\":2,\"resource\":\"\",\"uses\":null,\"uses_spent\":0,\"recharge\":\"long\",\"timing\":\"action\",\"trial\":\"attack\",\"difficulty\":null,\"heals\":false,\"area\":true,\"effect\":null,\"on_use\":[]}],\"items\":[],\"effects\":[],\"shells\":[],\"resources\":[],\"counters\":[],\"summoned\":false}","play:13":""}', true, false, 1, 1);
INSERT INTO journal VALUES (29, 1800000010, 1, '[{"event":"points","player":3,"name":"Торн","change":2,"balance":2,"anti":false,"reason":"","capped":false,"who":{"id":2,"name":"Торн","npc":false,"numbers_hidden":false,"offstage":false}}]', ',2,', NULL, '{"points:3":"{\"inspiration\":0,\"anti\":0}"}', true, false, 1, 1);
INSERT INTO memberships VALUES (1, true, false, 0, 0, NULL, 1, 1);
INSERT INTO memberships VALUES (2, false, false, 2, 0, 1, 1, 2);
INSERT INTO memberships VALUES (3, false, false, 2, 0, 2, 1, 3);
INSERT INTO memberships VALUES (4, false, false, 0, 0, 3, 1, 4);
INSERT INTO memberships VALUES (5, false, false, 0, 0, NULL, 1, 5);
INSERT INTO outbox VALUES (60, 5000000004, '{"do":"file","caption":"💾 Лис. Чтобы вернуть персонажа, отправьте этот файл любому боту rankroll.","filename":"Лис.json","content":"{\n  \"format\": \"rankroll.character\",\n  \"version\": 2,\n  \"npc\": false,\n  \"important\": false,\n  \"sheet\": {\n    \"version\": 1,\n    \"name\": \"Лис\",\n    \"ranks\": {\n      \"body\": \"C\",\n      \"agility\": \"C\",\n      \"mind\": \"C\",\n      \"intuition\": \"C\",\n      \"will\": \"C\",\n      \"influence\": \"C\"\n    },\n    \"health\": {\n      \"die_count\": 1,\n      \"die_sides\": 10,\n      \"method\": \"average\",\n      \"fixed\": 1,\n      \"rolled\": {},\n      \"damage\": 47,\n      \"life\": \"dying\",\n      \"turns_left\": 3,\n      \"blows\": 0,\n      \"falls\": 1\n    },\n    \"exhaustion\": 0,\n    \"archetype\": \"\",\n    \"description\": \"\",\n    \"backstory\": \"\",\n    \"portrait\": \"\",\n    \"rank_override\": null,\n    \"defence_shift\": 0,\n    \"base_speed\": 5,\n    \"scale\": {\n      \"step\": null,\n      \"stages\": null\n    },\n    \"traits\": [],\n    \"abilities\": [],\n    \"items\": [],\n    \"effects\": [],\n    \"shells\": [],\n    \"resources\": [],\n    \"counters\": [],\n    \"summoned\": false\n  },\n  \"companions\": []\n}\n","nudge":{"chat_id":-1004300000001,"text":{"do":"text","html":"<a href=\"tg://user?id=5000000004\">Дима</a>, у меня для вас личное сообщение. Откройте чат со мной — и оно придёт.","keyboard":[[{"text":"Открыть чат","url":"https://t.me/rankroll_bot?start=mail"}]]}},"fallback":{"if_not_drawn":"⚠️ Не получилось нарисовать. Попробуйте чуть позже.","if_not_allowed":"⚠️ В этой группе мне запрещено отправлять файлы. Разрешить может администратор.","if_not_taken":"⚠️ Telegram не принял файл.","text":"💾 Лис. Чтобы вернуть персонажа, отправьте этот файл любому боту rankroll."}}', true, 1800000010);
INSERT INTO postings VALUES (1, -1004300000001, NULL, 3, '8e660b3864cf9015', 1, false, false);
INSERT INTO postings VALUES (2, -1004300000001, NULL, 5, 'acd0d278560eb3b3', 2, false, false);
INSERT INTO postings VALUES (3, -1004300000001, NULL, 41, '6c33b052a80a1d8b', 3, false, false);
INSERT INTO postings VALUES (4, -1004300000001, NULL, 43, 'd833448ba9a16dd0', 4, false, false);
INSERT INTO postings VALUES (5, 5000000001, NULL, 9, '28836bf0a05dcc4c', 4, false, false);
INSERT INTO postings VALUES (6, 5000000005, NULL, 11, '4f0274becc7febb8', 5, false, false);
INSERT INTO postings VALUES (7, -1004300000001, NULL, 45, '5a69fdbe51580d8e', 6, false, false);
INSERT INTO postings VALUES (9, -1004300000001, NULL, 46, 'e7242dfba0817072', 8, false, false);
INSERT INTO postings VALUES (10, -1004300000001, NULL, 50, 'f66c014d83631419', 9, false, false);
INSERT INTO postings VALUES (11, -1004300000001, NULL, 52, '552197a467802680', 10, false, false);
INSERT INTO postings VALUES (12, -1004300000001, NULL, 54, '4ccdaf50c7174e8c', 11, false, false);
INSERT INTO postings VALUES (13, -1004300000001, NULL, 56, '28ac60198d72b2b1', 12, false, false);
INSERT INTO postings VALUES (15, 5000000001, NULL, 14, '9ad4361abaa5b6a1', 13, false, false);
INSERT INTO postings VALUES (16, -1004300000001, NULL, 59, '8d579e86ccb33c5f', 13, false, false);
INSERT INTO postings VALUES (17, -1004300000001, NULL, 61, '5dab8efcf5c16ab0', 14, false, false);
INSERT INTO postings VALUES (18, -1004300000001, NULL, 65, '70223d574ab9ff7f', 15, false, false);
INSERT INTO tortoise_migrations VALUES (1, 'rankroll', '0001_initial', '2026-12-31 05:44:16.470853+00');
INSERT INTO tortoise_migrations VALUES (2, 'rankroll', '0002_is_awaited', '2026-12-31 05:44:16.486427+00');
INSERT INTO tortoise_migrations VALUES (3, 'rankroll', '0003_tap', '2026-12-31 05:44:16.49779+00');
INSERT INTO tortoise_migrations VALUES (4, 'rankroll', '0004_data_version', '2026-12-31 05:44:16.51075+00');
INSERT INTO tortoise_migrations VALUES (5, 'rankroll', '0005_revision', '2026-12-31 05:44:16.527771+00');
INSERT INTO tortoise_migrations VALUES (6, 'rankroll', '0006_starts', '2026-12-31 05:44:16.540365+00');
INSERT INTO tortoise_migrations VALUES (7, 'rankroll', '0007_controls', '2026-12-31 05:44:16.819867+00');
INSERT INTO tortoise_migrations VALUES (8, 'rankroll', '0008_character_list', '2026-12-31 05:44:16.886502+00');
INSERT INTO tortoise_migrations VALUES (9, 'rankroll', '0009_companions_and_secrets', '2026-12-31 05:44:16.987072+00');
INSERT INTO tortoise_migrations VALUES (10, 'rankroll', '0010_maps_and_notes', '2026-12-31 05:44:17.197233+00');
INSERT INTO tortoise_migrations VALUES (11, 'rankroll', '0011_scenes_and_orders', '2026-12-31 05:44:17.328132+00');
INSERT INTO users VALUES (1, 5000000001, 'Галя', 'galya', 'ru', 1, NULL, '', true);
INSERT INTO users VALUES (2, 5000000002, 'Аня', '', 'ru', 1, NULL, '', true);
INSERT INTO users VALUES (3, 5000000003, 'Боря', '', 'ru', 1, NULL, '', true);
INSERT INTO users VALUES (4, 5000000004, 'Дима', '', 'ru', 1, NULL, '', false);
INSERT INTO users VALUES (5, 5000000005, 'Вера', '', 'ru', NULL, NULL, '', true);
SELECT pg_catalog.setval('campaigns_id_seq', 1, true);
SELECT pg_catalog.setval('cards_id_seq', 20, true);
SELECT pg_catalog.setval('characters_id_seq', 6, true);
SELECT pg_catalog.setval('data_version_id_seq', 1, true);
SELECT pg_catalog.setval('drafts_id_seq', 1, true);
SELECT pg_catalog.setval('inbox_id_seq', 58, true);
SELECT pg_catalog.setval('journal_id_seq', 29, true);
SELECT pg_catalog.setval('memberships_id_seq', 5, true);
SELECT pg_catalog.setval('notes_id_seq', 1, false);
SELECT pg_catalog.setval('outbox_id_seq', 66, true);
SELECT pg_catalog.setval('postings_id_seq', 18, true);
SELECT pg_catalog.setval('scenes_id_seq', 1, false);
SELECT pg_catalog.setval('tortoise_migrations_id_seq', 11, true);
SELECT pg_catalog.setval('users_id_seq', 5, true);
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
ALTER TABLE ONLY data_version
    ADD CONSTRAINT data_version_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY postings
    ADD CONSTRAINT postings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY scenes
    ADD CONSTRAINT scenes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY server_facts
    ADD CONSTRAINT server_facts_pkey PRIMARY KEY (name);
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
CREATE INDEX idx_characters_campaig_d3557e ON characters USING btree (campaign_id, standing, name, damage_types, owner_id, role, important, revealed, checks_made, last_entry_id, is_awaited, leader_id, secrecy);
CREATE INDEX idx_characters_owner_i_29cb9f ON characters USING btree (owner_id);
CREATE INDEX idx_inbox_done_1dd98a ON inbox USING btree (done);
CREATE INDEX idx_inbox_receive_51baca ON inbox USING btree (received_at);
CREATE INDEX idx_journal_actor_i_a95dbd ON journal USING btree (actor_id);
CREATE INDEX idx_journal_campaig_8c6dfa ON journal USING btree (campaign_id, undoable, id);
CREATE INDEX idx_journal_campaig_cf1719 ON journal USING btree (campaign_id, id);
CREATE INDEX idx_memberships_user_id_6b1e99 ON memberships USING btree (user_id);
CREATE INDEX idx_notes_campaig_d1f600 ON notes USING btree (campaign_id);
CREATE INDEX idx_notes_owner_i_bd66db ON notes USING btree (owner_id);
CREATE INDEX idx_outbox_chat_id_20f050 ON outbox USING btree (chat_id);
CREATE INDEX idx_postings_card_id_347174 ON postings USING btree (card_id);
CREATE INDEX idx_postings_chat_id_e489e0 ON postings USING btree (chat_id, message_id);
CREATE INDEX idx_scenes_owner_i_4711f3 ON scenes USING btree (owner_id);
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
ALTER TABLE ONLY notes
    ADD CONSTRAINT notes_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES campaigns(id) ON DELETE CASCADE;
ALTER TABLE ONLY notes
    ADD CONSTRAINT notes_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES users(id) ON DELETE CASCADE;
ALTER TABLE ONLY postings
    ADD CONSTRAINT postings_card_id_fkey FOREIGN KEY (card_id) REFERENCES cards(id) ON DELETE CASCADE;
ALTER TABLE ONLY scenes
    ADD CONSTRAINT scenes_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES users(id) ON DELETE CASCADE;
