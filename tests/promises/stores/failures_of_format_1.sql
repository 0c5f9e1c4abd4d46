PRAGMA application_id = 1381256789;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE blobs (
    reference TEXT NOT NULL,
    start BIGINT NOT NULL,  -- Of this part, in characters.
    content TEXT NOT NULL,
    PRIMARY KEY (reference, start)
);
CREATE TABLE claimants (
    id TEXT PRIMARY KEY
);
INSERT INTO "claimants" VALUES('client_16fb9bc81ee223ab');
CREATE TABLE dead_letters (
    id TEXT NOT NULL UNIQUE,
    seq INTEGER PRIMARY KEY,
    time DOUBLE PRECISION NOT NULL,
    kind TEXT NOT NULL,
    reason TEXT NOT NULL,
    session_id TEXT NOT NULL,
    route TEXT,
    source TEXT NOT NULL,
    data TEXT NOT NULL,
    payload TEXT
);
INSERT INTO "dead_letters" VALUES('d_10',10,1798520228.6885,'user','exception','s_c086ea0aff984a71','till','{"id":"4:till:u_8b8a00bd674c7395","principal":"ann"}','{"text":"Pay the bill.","principal":"ann"}',NULL);
CREATE TABLE events (
    seq INTEGER PRIMARY KEY,
    time DOUBLE PRECISION NOT NULL,
    kind TEXT NOT NULL,
    session_id TEXT,
    reason TEXT,
    data TEXT NOT NULL
);
INSERT INTO "events" VALUES(1,1798520228.64678,'spawned','s_c086ea0aff984a71',NULL,'{"agent":"cashier"}');
INSERT INTO "events" VALUES(2,1798520228.64678,'route_bound','s_c086ea0aff984a71','first_message','{"route":"till","before":null}');
INSERT INTO "events" VALUES(3,1798520228.64678,'message','s_c086ea0aff984a71',NULL,'{"id":"4:till:u_8b8a00bd674c7395","by":"ann","route":"till"}');
INSERT INTO "events" VALUES(4,1798520228.64678,'turn_began','s_c086ea0aff984a71',NULL,'{"turn_id":"t_c0215e2e3964d2b4","principal":"ann","messages":["4:till:u_8b8a00bd674c7395"]}');
INSERT INTO "events" VALUES(5,1798520228.64678,'started','s_c086ea0aff984a71',NULL,'{"attempt":1}');
INSERT INTO "events" VALUES(6,1.79852022865163230897e+09,'gate_opened','s_c086ea0aff984a71',NULL,'{"id":"g_c837f3b15457ff93_0","action":"pay","route":"till"}');
INSERT INTO "events" VALUES(7,1.79852022865869331366e+09,'prompt_shown','s_c086ea0aff984a71',NULL,'{"id":"g_c837f3b15457ff93_0","route":"till"}');
INSERT INTO "events" VALUES(8,1.79852022865869331366e+09,'gate_approved','s_c086ea0aff984a71','approved','{"id":"g_c837f3b15457ff93_0","by":"ann"}');
INSERT INTO "events" VALUES(9,1798520228.6885,'dead_letter','s_c086ea0aff984a71','exception','{"id":"d_10","of":"user","item":"4:till:u_8b8a00bd674c7395"}');
INSERT INTO "events" VALUES(10,1798520228.6885,'said','s_c086ea0aff984a71','exception','{"id":"o_11","route":"till"}');
INSERT INTO "events" VALUES(11,1798520228.6885,'turn_ended','s_c086ea0aff984a71','exception','{"turn_id":"t_c0215e2e3964d2b4","status":"failed","error":"ValueError: a bug in receipt","traceback":"Traceback (most recent call last):\n  File \"tests/promises/failures_of_format_1.py\", line 67, in cashier\n    return await ctx.step(work, \"receipt\", True)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/promises/failures_of_format_1.py\", line 30, in work\n    raise ValueError(f\"a bug in {name}\")\nValueError: a bug in receipt\n","started_at":1798520228.64678}');
INSERT INTO "events" VALUES(12,1.79852022869623398779e+09,'delivered','s_c086ea0aff984a71',NULL,'{"id":"o_11","route":"till"}');
INSERT INTO "events" VALUES(13,1.79852022869623398779e+09,'spawned','book',NULL,'{"agent":"book"}');
INSERT INTO "events" VALUES(14,1.79852022869623398779e+09,'started','book',NULL,'{"attempt":1}');
INSERT INTO "events" VALUES(15,1.79852022870021677021e+09,'spawned','s_119aff23d8a7e5a0_0',NULL,'{"agent":"page","parent_id":"book"}');
INSERT INTO "events" VALUES(16,1.79852022870021677021e+09,'started','s_119aff23d8a7e5a0_0',NULL,'{"attempt":1}');
INSERT INTO "events" VALUES(17,1.79852022871207261082e+09,'completed','s_119aff23d8a7e5a0_0',NULL,'{}');
INSERT INTO "events" VALUES(18,1.79852022872282147408e+09,'spawned','s_119aff23d8a7e5a0_1',NULL,'{"agent":"page","parent_id":"book"}');
INSERT INTO "events" VALUES(19,1.79852022872282147408e+09,'started','s_119aff23d8a7e5a0_1',NULL,'{"attempt":1}');
INSERT INTO "events" VALUES(20,1.79852022874925971036e+09,'failed','s_119aff23d8a7e5a0_1','exception','{}');
INSERT INTO "events" VALUES(21,1.79852022875861334801e+09,'spawned','s_119aff23d8a7e5a0_2',NULL,'{"agent":"page","parent_id":"book"}');
INSERT INTO "events" VALUES(22,1.79852022875861334801e+09,'started','s_119aff23d8a7e5a0_2',NULL,'{"attempt":1}');
INSERT INTO "events" VALUES(23,1.79852022878213787075e+09,'completed','s_119aff23d8a7e5a0_2',NULL,'{}');
INSERT INTO "events" VALUES(24,1.79852022879679036143e+09,'completed','book',NULL,'{}');
INSERT INTO "events" VALUES(25,1.79852022880807209011e+09,'spawned','report',NULL,'{"agent":"report"}');
INSERT INTO "events" VALUES(26,1.79852022880807209011e+09,'started','report',NULL,'{"attempt":1}');
INSERT INTO "events" VALUES(27,1.79852022881159782407e+09,'spawned','s_187e3b4d76a79eb7_0',NULL,'{"agent":"page","parent_id":"report"}');
INSERT INTO "events" VALUES(28,1.79852022881159782407e+09,'started','s_187e3b4d76a79eb7_0',NULL,'{"attempt":1}');
INSERT INTO "events" VALUES(29,1.7985202288231437206e+09,'completed','s_187e3b4d76a79eb7_0',NULL,'{}');
INSERT INTO "events" VALUES(30,1.79852022882639765743e+09,'said','report',NULL,'{"id":"o_187e3b4d76a79eb7_1","route":"till"}');
INSERT INTO "events" VALUES(31,1.79852022883133697505e+09,'delivered','report',NULL,'{"id":"o_187e3b4d76a79eb7_1","route":"till"}');
INSERT INTO "events" VALUES(32,1.79852022883766221993e+09,'failed','report','exception','{}');
INSERT INTO "events" VALUES(33,1.79852022884307885175e+09,'spawned','persistent',NULL,'{"agent":"persistent"}');
INSERT INTO "events" VALUES(34,1.79852022884307885175e+09,'started','persistent',NULL,'{"attempt":1}');
INSERT INTO "events" VALUES(35,1.79852022884688544273e+09,'spawned','s_75f4d109bd97f8dc_0',NULL,'{"agent":"page","parent_id":"persistent"}');
INSERT INTO "events" VALUES(36,1.79852022884688544273e+09,'started','s_75f4d109bd97f8dc_0',NULL,'{"attempt":1}');
INSERT INTO "events" VALUES(37,1.79852022887977933888e+09,'failed','s_75f4d109bd97f8dc_0','exception','{}');
INSERT INTO "events" VALUES(38,1.79852022888946151734e+09,'restarted','persistent','exception','{"error":"SessionFailed: page failed: ValueError: a bug in parse 1"}');
INSERT INTO "events" VALUES(39,1.79852022888946151734e+09,'started','persistent',NULL,'{"attempt":2}');
INSERT INTO "events" VALUES(40,1.79852022889487624165e+09,'spawned','s_3d724f0fe0ab11f9_0',NULL,'{"agent":"page","parent_id":"persistent"}');
INSERT INTO "events" VALUES(41,1.79852022889487624165e+09,'started','s_3d724f0fe0ab11f9_0',NULL,'{"attempt":1}');
INSERT INTO "events" VALUES(42,1.79852022892722082135e+09,'failed','s_3d724f0fe0ab11f9_0','exception','{}');
INSERT INTO "events" VALUES(43,1.79852022894052386288e+09,'failed','persistent','restart_limit','{}');
CREATE TABLE gates (
    id TEXT PRIMARY KEY,
    seq BIGINT NOT NULL,
    session_id TEXT NOT NULL,
    operation BIGINT NOT NULL,
    root_id TEXT NOT NULL,
    tree_id TEXT NOT NULL,
    route TEXT NOT NULL,
    principal TEXT NOT NULL,
    data TEXT NOT NULL,
    payload TEXT NOT NULL,
    digest TEXT NOT NULL,
    deadline DOUBLE PRECISION NOT NULL,
    parks BOOLEAN NOT NULL,
    suspended BOOLEAN NOT NULL,
    shown BOOLEAN NOT NULL,
    decision TEXT,
    open BOOLEAN NOT NULL
);
INSERT INTO "gates" VALUES('g_c837f3b15457ff93_0',7,'s_c086ea0aff984a71',0,'s_c086ea0aff984a71','t_c0215e2e3964d2b4','till','ann','{"action":"pay","asker":"s_c086ea0aff984a71","agent":"cashier","conversation":"s_c086ea0aff984a71","opened_at":1798520228.6516323}','null','b451e4cb5f4e72b1aee4e3c7eeb0baee',1.17985202286516323094e+10,1,0,1,'[true,"approved","ann",null]',0);
CREATE TABLE grants (
    id TEXT PRIMARY KEY,
    seq BIGINT NOT NULL,
    scope TEXT NOT NULL,
    principal TEXT NOT NULL,
    root_id TEXT,
    route TEXT NOT NULL,
    granted_by TEXT NOT NULL,
    data TEXT NOT NULL,
    payload TEXT,
    expires_at DOUBLE PRECISION
);
CREATE TABLE groups (
    id TEXT PRIMARY KEY,
    parent_id TEXT NOT NULL,
    strategy TEXT NOT NULL,
    max_restarts BIGINT NOT NULL,
    within DOUBLE PRECISION NOT NULL,
    restart_times TEXT NOT NULL,
    pending TEXT NOT NULL,
    delay DOUBLE PRECISION NOT NULL,
    escalated BOOLEAN NOT NULL
);
CREATE TABLE history (
    session_id TEXT NOT NULL,
    position BIGINT NOT NULL,
    payload TEXT NOT NULL,
    PRIMARY KEY (session_id, position)
);
CREATE TABLE journal (
    session_id TEXT NOT NULL,
    turn BIGINT NOT NULL,
    attempt BIGINT NOT NULL,
    position BIGINT NOT NULL,
    time DOUBLE PRECISION NOT NULL,
    operation BIGINT NOT NULL,
    call TEXT NOT NULL,
    kind TEXT NOT NULL,
    data TEXT,
    payload TEXT,
    PRIMARY KEY (session_id, turn, attempt, position)
);
INSERT INTO "journal" VALUES('s_c086ea0aff984a71',1,1,0,1.79852022865163230897e+09,0,'approve pay(536fd5a56c585c00)','opened',NULL,NULL);
INSERT INTO "journal" VALUES('s_c086ea0aff984a71',1,1,1,1.79852022865869331366e+09,0,'approve pay(536fd5a56c585c00)','value','[true,"approved","ann",null]',NULL);
INSERT INTO "journal" VALUES('s_c086ea0aff984a71',1,1,2,1.79852022866379547116e+09,1,'step work(77ce2e2537db6d47)','opened',NULL,NULL);
INSERT INTO "journal" VALUES('s_c086ea0aff984a71',1,1,3,1.79852022867091536524e+09,1,'step work(77ce2e2537db6d47)','value',NULL,'"pay the bill"');
INSERT INTO "journal" VALUES('s_c086ea0aff984a71',1,1,4,1.79852022867699122424e+09,2,'step work(404d9aa6df98bda5)','error','{"code":"step_failed","message":"ValueError: a bug in receipt","trace":["","  File \"tests/promises/failures_of_format_1.py\", line 30, in work\n    raise ValueError(f\"a bug in {name}\")\n"],"class":"builtins:ValueError","recipe":{"call":true,"args":["a bug in receipt"],"attributes":{}}}',NULL);
INSERT INTO "journal" VALUES('book',0,1,0,1.79852022870021677021e+09,0,'spawn page(ca0417b01e206c8b)','opened',NULL,NULL);
INSERT INTO "journal" VALUES('s_119aff23d8a7e5a0_0',0,1,0,1.79852022870584607123e+09,0,'step work(868cfe2830255126)','value',NULL,'"fetch 0"');
INSERT INTO "journal" VALUES('s_119aff23d8a7e5a0_0',0,1,1,1.79852022870885872845e+09,1,'step work(bec51aef339e2313)','value',NULL,'"parse 0"');
INSERT INTO "journal" VALUES('book',0,1,1,1.79852022871207261082e+09,0,'spawn page(ca0417b01e206c8b)','value','{"id":"s_119aff23d8a7e5a0_0","agent":"page","status":"completed"}','"parse 0"');
INSERT INTO "journal" VALUES('book',0,1,2,1.79852022872282147408e+09,1,'spawn page(919d4e3787fdc161)','opened',NULL,NULL);
INSERT INTO "journal" VALUES('s_119aff23d8a7e5a0_1',0,1,0,1.79852022872888970377e+09,0,'step work(ec6cac785180cf74)','value',NULL,'"fetch 1"');
INSERT INTO "journal" VALUES('s_119aff23d8a7e5a0_1',0,1,1,1.79852022873417139057e+09,1,'step work(e6c9f899a4c4ff7d)','error','{"code":"step_failed","message":"ValueError: a bug in parse 1","trace":["","  File \"tests/promises/failures_of_format_1.py\", line 30, in work\n    raise ValueError(f\"a bug in {name}\")\n"],"class":"builtins:ValueError","recipe":{"call":true,"args":["a bug in parse 1"],"attributes":{}},"retry":true}',NULL);
INSERT INTO "journal" VALUES('s_119aff23d8a7e5a0_1',0,1,2,1.79852022873722648625e+09,2,'sleep','opened',NULL,NULL);
INSERT INTO "journal" VALUES('s_119aff23d8a7e5a0_1',0,1,3,1.79852022874320840832e+09,2,'sleep','value',NULL,NULL);
INSERT INTO "journal" VALUES('s_119aff23d8a7e5a0_1',0,1,4,1.79852022874542379375e+09,3,'step work(e6c9f899a4c4ff7d)','error','{"code":"step_failed","message":"ValueError: a bug in parse 1","trace":["","  File \"tests/promises/failures_of_format_1.py\", line 30, in work\n    raise ValueError(f\"a bug in {name}\")\n"],"class":"builtins:ValueError","recipe":{"call":true,"args":["a bug in parse 1"],"attributes":{}},"retry":true}',NULL);
INSERT INTO "journal" VALUES('book',0,1,3,1.79852022874925971036e+09,1,'spawn page(919d4e3787fdc161)','value','{"id":"s_119aff23d8a7e5a0_1","agent":"page","status":"failed","reason":"exception","error":"ValueError: a bug in parse 1","traceback":"Traceback (most recent call last):\n  File \"tests/promises/failures_of_format_1.py\", line 38, in page\n    return await ctx.step(work, f\"parse {number}\", number == 1, retry=retry)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/promises/failures_of_format_1.py\", line 30, in work\n    raise ValueError(f\"a bug in {name}\")\nValueError: a bug in parse 1\n"}',NULL);
INSERT INTO "journal" VALUES('book',0,1,4,1.79852022875861334801e+09,2,'spawn page(96bda16ac5cfc2ac)','opened',NULL,NULL);
INSERT INTO "journal" VALUES('s_119aff23d8a7e5a0_2',0,1,0,1.79852022876655483251e+09,0,'step work(af8e9199f46b43b8)','value',NULL,'"fetch 2"');
INSERT INTO "journal" VALUES('s_119aff23d8a7e5a0_2',0,1,1,1.79852022877645158771e+09,1,'step work(29f27b806419455a)','value',NULL,'"parse 2"');
INSERT INTO "journal" VALUES('book',0,1,5,1.79852022878213787075e+09,2,'spawn page(96bda16ac5cfc2ac)','value','{"id":"s_119aff23d8a7e5a0_2","agent":"page","status":"completed"}','"parse 2"');
INSERT INTO "journal" VALUES('book',0,1,6,1.79852022878886055943e+09,3,'step work(91cce6ac86ea132e)','opened',NULL,NULL);
INSERT INTO "journal" VALUES('book',0,1,7,1.79852022879233860962e+09,3,'step work(91cce6ac86ea132e)','value',NULL,'"pay for the book"');
INSERT INTO "journal" VALUES('report',0,1,0,1.79852022881159782407e+09,0,'spawn page(d9a3988341b286eb)','opened',NULL,NULL);
INSERT INTO "journal" VALUES('s_187e3b4d76a79eb7_0',0,1,0,1.79852022881660366052e+09,0,'step work(7cdccc66cba172b1)','value',NULL,'"fetch 7"');
INSERT INTO "journal" VALUES('s_187e3b4d76a79eb7_0',0,1,1,1.79852022882044219973e+09,1,'step work(5833529b92d06a23)','value',NULL,'"parse 7"');
INSERT INTO "journal" VALUES('report',0,1,1,1.7985202288231437206e+09,0,'spawn page(d9a3988341b286eb)','value','{"id":"s_187e3b4d76a79eb7_0","agent":"page","status":"completed"}','"parse 7"');
INSERT INTO "journal" VALUES('report',0,1,2,1.79852022882639765743e+09,1,'say(f6ad436e3ac60769)','value',NULL,NULL);
INSERT INTO "journal" VALUES('report',0,1,3,1.79852022883133697505e+09,2,'step work(fd52270ce092d9ee)','error','{"code":"step_failed","message":"ValueError: a bug in print","trace":["","  File \"tests/promises/failures_of_format_1.py\", line 30, in work\n    raise ValueError(f\"a bug in {name}\")\n"],"class":"builtins:ValueError","recipe":{"call":true,"args":["a bug in print"],"attributes":{}}}',NULL);
INSERT INTO "journal" VALUES('s_75f4d109bd97f8dc_0',0,1,0,1.79852022885198616986e+09,0,'step work(ec6cac785180cf74)','value',NULL,'"fetch 1"');
INSERT INTO "journal" VALUES('s_75f4d109bd97f8dc_0',0,1,1,1.79852022885561013219e+09,1,'step work(e6c9f899a4c4ff7d)','error','{"code":"step_failed","message":"ValueError: a bug in parse 1","trace":["","  File \"tests/promises/failures_of_format_1.py\", line 30, in work\n    raise ValueError(f\"a bug in {name}\")\n"],"class":"builtins:ValueError","recipe":{"call":true,"args":["a bug in parse 1"],"attributes":{}},"retry":true}',NULL);
INSERT INTO "journal" VALUES('s_75f4d109bd97f8dc_0',0,1,2,1798520228.85777,2,'sleep','opened',NULL,NULL);
INSERT INTO "journal" VALUES('s_75f4d109bd97f8dc_0',0,1,3,1.79852022886164712904e+09,2,'sleep','value',NULL,NULL);
INSERT INTO "journal" VALUES('s_75f4d109bd97f8dc_0',0,1,4,1.79852022886905503267e+09,3,'step work(e6c9f899a4c4ff7d)','error','{"code":"step_failed","message":"ValueError: a bug in parse 1","trace":["","  File \"tests/promises/failures_of_format_1.py\", line 30, in work\n    raise ValueError(f\"a bug in {name}\")\n"],"class":"builtins:ValueError","recipe":{"call":true,"args":["a bug in parse 1"],"attributes":{}},"retry":true}',NULL);
INSERT INTO "journal" VALUES('persistent',0,2,0,1.79852022889487624165e+09,0,'spawn page(919d4e3787fdc161)','opened',NULL,NULL);
INSERT INTO "journal" VALUES('s_3d724f0fe0ab11f9_0',0,1,0,1.79852022890200948716e+09,0,'step work(ec6cac785180cf74)','value',NULL,'"fetch 1"');
INSERT INTO "journal" VALUES('s_3d724f0fe0ab11f9_0',0,1,1,1.79852022890467905993e+09,1,'step work(e6c9f899a4c4ff7d)','error','{"code":"step_failed","message":"ValueError: a bug in parse 1","trace":["","  File \"tests/promises/failures_of_format_1.py\", line 30, in work\n    raise ValueError(f\"a bug in {name}\")\n"],"class":"builtins:ValueError","recipe":{"call":true,"args":["a bug in parse 1"],"attributes":{}},"retry":true}',NULL);
INSERT INTO "journal" VALUES('s_3d724f0fe0ab11f9_0',0,1,2,1.79852022890826702115e+09,2,'sleep','opened',NULL,NULL);
INSERT INTO "journal" VALUES('s_3d724f0fe0ab11f9_0',0,1,3,1.79852022891271090508e+09,2,'sleep','value',NULL,NULL);
INSERT INTO "journal" VALUES('s_3d724f0fe0ab11f9_0',0,1,4,1.79852022892138838769e+09,3,'step work(e6c9f899a4c4ff7d)','error','{"code":"step_failed","message":"ValueError: a bug in parse 1","trace":["","  File \"tests/promises/failures_of_format_1.py\", line 30, in work\n    raise ValueError(f\"a bug in {name}\")\n"],"class":"builtins:ValueError","recipe":{"call":true,"args":["a bug in parse 1"],"attributes":{}},"retry":true}',NULL);
INSERT INTO "journal" VALUES('persistent',0,2,1,1.79852022892722082135e+09,0,'spawn page(919d4e3787fdc161)','value','{"id":"s_3d724f0fe0ab11f9_0","agent":"page","status":"failed","reason":"exception","error":"ValueError: a bug in parse 1","traceback":"Traceback (most recent call last):\n  File \"tests/promises/failures_of_format_1.py\", line 38, in page\n    return await ctx.step(work, f\"parse {number}\", number == 1, retry=retry)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/promises/failures_of_format_1.py\", line 30, in work\n    raise ValueError(f\"a bug in {name}\")\nValueError: a bug in parse 1\n"}',NULL);
CREATE TABLE limiters (
    name TEXT PRIMARY KEY,
    paused_until DOUBLE PRECISION NOT NULL,
    starts TEXT NOT NULL
);
CREATE TABLE messages (
    session_id TEXT NOT NULL,
    id TEXT NOT NULL,
    seq BIGINT NOT NULL,
    time DOUBLE PRECISION NOT NULL,
    kind TEXT NOT NULL,
    data TEXT NOT NULL,
    payload TEXT,
    principal TEXT NOT NULL,
    tree_id TEXT,
    wakes BOOLEAN NOT NULL,
    stage TEXT NOT NULL,
    PRIMARY KEY (session_id, id)
);
CREATE TABLE meta (
    name TEXT NOT NULL,
    owner_id TEXT NOT NULL,  -- The opening that made the last commit.
    claimant_id TEXT NOT NULL,  -- The opening that took the last epoch.
    writer_id TEXT NOT NULL,
    epoch BIGINT NOT NULL,
    batch BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    event_seq BIGINT NOT NULL
);
INSERT INTO "meta" VALUES('default','client_16fb9bc81ee223ab','client_16fb9bc81ee223ab','writer_d5362951121968d4',1,56,27,43);
CREATE TABLE outputs (
    id TEXT PRIMARY KEY,
    seq BIGINT NOT NULL,
    route TEXT,
    root_id TEXT NOT NULL,
    session_id TEXT NOT NULL,
    tree_id TEXT NOT NULL,
    data TEXT NOT NULL,
    payload TEXT,
    created_at DOUBLE PRECISION NOT NULL,
    failures BIGINT NOT NULL,
    retry_at DOUBLE PRECISION NOT NULL
);
CREATE TABLE pool_sizes (
    pool TEXT PRIMARY KEY,
    count BIGINT NOT NULL,
    version TEXT NOT NULL
);
CREATE TABLE processes (
    id TEXT PRIMARY KEY,
    owner_id TEXT NOT NULL,
    origin_id TEXT NOT NULL,
    tree_id TEXT NOT NULL,
    worker_id TEXT NOT NULL,
    handed_off BOOLEAN NOT NULL,
    killed BOOLEAN NOT NULL
);
CREATE TABLE receipts (
    id TEXT PRIMARY KEY,
    time DOUBLE PRECISION NOT NULL,
    data TEXT,
    payload TEXT
);
INSERT INTO "receipts" VALUES('4:till:u_8b8a00bd674c7395',1798520228.64678,'false',NULL);
INSERT INTO "receipts" VALUES('r_bd5ec70e78792e27',1.79852022865869331366e+09,NULL,NULL);
CREATE TABLE routes (
    key TEXT PRIMARY KEY,
    session_id TEXT NOT NULL UNIQUE
);
INSERT INTO "routes" VALUES('till','s_c086ea0aff984a71');
CREATE TABLE sessions (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL CHECK (kind = 'delegate' OR kind = 'conversation'),
    agent TEXT NOT NULL,
    label TEXT,
    root_id TEXT NOT NULL,
    lineage TEXT NOT NULL,
    options TEXT NOT NULL,
    created_at DOUBLE PRECISION NOT NULL,
    payload TEXT,
    operation BIGINT NOT NULL,
    call TEXT NOT NULL,
    background BOOLEAN NOT NULL,
    group_id TEXT,
    parent_id TEXT,
    tree_id TEXT,
    route TEXT,
    abandoned BOOLEAN NOT NULL,
    status TEXT NOT NULL,
    blocked TEXT,
    ending TEXT,
    result TEXT,
    pending_steer TEXT,
    ended_at DOUBLE PRECISION,
    turn BIGINT NOT NULL,
    attempt BIGINT NOT NULL,
    started_at DOUBLE PRECISION,
    position BIGINT NOT NULL,
    heard BIGINT NOT NULL,
    memory_version BIGINT NOT NULL,
    history_length BIGINT NOT NULL,
    activity TEXT NOT NULL,
    worker_id TEXT,
    incarnation BIGINT NOT NULL,
    home_id TEXT,
    suspicion BIGINT NOT NULL,
    suspected_at DOUBLE PRECISION,
    deadline DOUBLE PRECISION,
    wake_at DOUBLE PRECISION,
    fence_at DOUBLE PRECISION,
    quiet_at DOUBLE PRECISION,
    restarts BIGINT NOT NULL,
    restart_times TEXT,
    delivery_failures BIGINT NOT NULL,
    tokens BIGINT NOT NULL,
    usd DOUBLE PRECISION NOT NULL,
    below TEXT
);
INSERT INTO "sessions" VALUES(3,'s_c086ea0aff984a71','conversation','cashier',NULL,'s_c086ea0aff984a71','[]','[null,null,null,false,null]',1798520228.64678,NULL,-1,'',0,NULL,NULL,NULL,'till',0,'idle',NULL,NULL,NULL,NULL,NULL,1,1,NULL,0,-1,0,0,'waiting',NULL,1,'w_1',0,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0.0,NULL);
INSERT INTO "sessions" VALUES(14,'book','delegate','book',NULL,'book','[]','[null,null,null,false,null]',1.79852022869623398779e+09,'null',-1,'536fd5a56c585c00',0,NULL,NULL,'t_16c27e249ecf61bc',NULL,0,'completed',NULL,'["completed",null,null,null,false]','["parse 0",null,"parse 2"]',NULL,1.79852022879679036143e+09,0,1,1.79852022869623398779e+09,8,-1,0,0,'waiting',NULL,1,'w_1',0,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0.0,'{"queued":0,"running":0,"completed":2,"failed":1}');
INSERT INTO "sessions" VALUES(15,'s_119aff23d8a7e5a0_0','delegate','page',NULL,'book','["book"]','[null,null,null,false,null]',1.79852022870021677021e+09,'0',0,'spawn page(ca0417b01e206c8b)',0,NULL,'book','t_16c27e249ecf61bc',NULL,0,'completed',NULL,'["completed",null,null,null,false]','"parse 0"',NULL,1.79852022871207261082e+09,0,1,1.79852022870021677021e+09,2,-1,0,0,'waiting',NULL,1,'w_1',0,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0.0,NULL);
INSERT INTO "sessions" VALUES(16,'s_119aff23d8a7e5a0_1','delegate','page',NULL,'book','["book"]','[null,null,null,false,null]',1.79852022872282147408e+09,'1',1,'spawn page(919d4e3787fdc161)',0,NULL,'book','t_16c27e249ecf61bc',NULL,0,'failed',NULL,'["failed","exception","ValueError: a bug in parse 1","Traceback (most recent call last):\n  File \"tests/promises/failures_of_format_1.py\", line 38, in page\n    return await ctx.step(work, f\"parse {number}\", number == 1, retry=retry)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/promises/failures_of_format_1.py\", line 30, in work\n    raise ValueError(f\"a bug in {name}\")\nValueError: a bug in parse 1\n",false]',NULL,NULL,1.79852022874925971036e+09,0,1,1.79852022872282147408e+09,5,-1,0,0,'waiting',NULL,1,'w_1',0,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0.0,NULL);
INSERT INTO "sessions" VALUES(18,'s_119aff23d8a7e5a0_2','delegate','page',NULL,'book','["book"]','[null,null,null,false,null]',1.79852022875861334801e+09,'2',2,'spawn page(96bda16ac5cfc2ac)',0,NULL,'book','t_16c27e249ecf61bc',NULL,0,'completed',NULL,'["completed",null,null,null,false]','"parse 2"',NULL,1.79852022878213787075e+09,0,1,1.79852022875861334801e+09,2,-1,0,0,'waiting',NULL,1,'w_1',0,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0.0,NULL);
INSERT INTO "sessions" VALUES(19,'report','delegate','report',NULL,'report','[]','[null,null,null,false,null]',1.79852022880807209011e+09,'null',-1,'536fd5a56c585c00',0,NULL,NULL,'t_4c710926460d737b',NULL,0,'failed',NULL,'["failed","exception","ValueError: a bug in print","Traceback (most recent call last):\n  File \"tests/promises/failures_of_format_1.py\", line 54, in report\n    return text + \", \" + await ctx.step(work, \"print\", True)\n                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/promises/failures_of_format_1.py\", line 30, in work\n    raise ValueError(f\"a bug in {name}\")\nValueError: a bug in print\n",false]',NULL,NULL,1.79852022883766221993e+09,0,1,1.79852022880807209011e+09,4,-1,0,0,'waiting',NULL,1,'w_1',0,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0.0,'{"queued":0,"running":0,"completed":1}');
INSERT INTO "sessions" VALUES(20,'s_187e3b4d76a79eb7_0','delegate','page',NULL,'report','["report"]','[null,null,null,false,null]',1.79852022881159782407e+09,'7',0,'spawn page(d9a3988341b286eb)',0,NULL,'report','t_4c710926460d737b',NULL,0,'completed',NULL,'["completed",null,null,null,false]','"parse 7"',NULL,1.7985202288231437206e+09,0,1,1.79852022881159782407e+09,2,-1,0,0,'waiting',NULL,1,'w_1',0,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0.0,NULL);
INSERT INTO "sessions" VALUES(23,'persistent','delegate','persistent',NULL,'persistent','[]','[["failure",1,60,[0.0,1,0.0,0]],null,null,false,null]',1.79852022884307885175e+09,'null',-1,'536fd5a56c585c00',0,NULL,NULL,'t_e59e1df04c8fdd74',NULL,0,'failed',NULL,'["failed","restart_limit","It used up its restarts (1 in 60 s). The last failure: SessionFailed: page failed: ValueError: a bug in parse 1","Traceback (most recent call last):\n  File \"tests/promises/failures_of_format_1.py\", line 60, in persistent\n    return await ctx.spawn(page, 1)\n           ^^^^^^^^^^^^^^^^^^^^^^^^\nretinue.model.errors.SessionFailed: page failed: ValueError: a bug in parse 1\nTraceback (most recent call last):\n  File \"tests/promises/failures_of_format_1.py\", line 38, in page\n    return await ctx.step(work, f\"parse {number}\", number == 1, retry=retry)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/promises/failures_of_format_1.py\", line 30, in work\n    raise ValueError(f\"a bug in {name}\")\nValueError: a bug in parse 1\n",false]',NULL,NULL,1.79852022894052386288e+09,0,2,1.79852022888946151734e+09,2,-1,0,0,'waiting',NULL,2,'w_1',0,NULL,NULL,NULL,NULL,NULL,1,'[1798520228.8894615]',0,0,0.0,'{"queued":0,"running":0,"failed":2}');
INSERT INTO "sessions" VALUES(24,'s_75f4d109bd97f8dc_0','delegate','page',NULL,'persistent','["persistent"]','[null,null,null,false,null]',1.79852022884688544273e+09,'1',0,'spawn page(919d4e3787fdc161)',0,NULL,'persistent','t_e59e1df04c8fdd74',NULL,0,'failed',NULL,'["failed","exception","ValueError: a bug in parse 1","Traceback (most recent call last):\n  File \"tests/promises/failures_of_format_1.py\", line 38, in page\n    return await ctx.step(work, f\"parse {number}\", number == 1, retry=retry)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/promises/failures_of_format_1.py\", line 30, in work\n    raise ValueError(f\"a bug in {name}\")\nValueError: a bug in parse 1\n",false]',NULL,NULL,1.79852022887977933888e+09,0,1,1.79852022884688544273e+09,5,-1,0,0,'waiting',NULL,1,'w_1',0,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0.0,NULL);
INSERT INTO "sessions" VALUES(26,'s_3d724f0fe0ab11f9_0','delegate','page',NULL,'persistent','["persistent"]','[null,null,null,false,null]',1.79852022889487624165e+09,'1',0,'spawn page(919d4e3787fdc161)',0,NULL,'persistent','t_e59e1df04c8fdd74',NULL,0,'failed',NULL,'["failed","exception","ValueError: a bug in parse 1","Traceback (most recent call last):\n  File \"tests/promises/failures_of_format_1.py\", line 38, in page\n    return await ctx.step(work, f\"parse {number}\", number == 1, retry=retry)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/promises/failures_of_format_1.py\", line 30, in work\n    raise ValueError(f\"a bug in {name}\")\nValueError: a bug in parse 1\n",false]',NULL,NULL,1.79852022892722082135e+09,0,1,1.79852022889487624165e+09,5,-1,0,0,'waiting',NULL,1,'w_1',0,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0.0,NULL);
CREATE TABLE state (
    session_id TEXT NOT NULL,
    digest TEXT NOT NULL,  -- Of the key, which may be too long for an index.
    key TEXT NOT NULL,
    payload TEXT NOT NULL,
    PRIMARY KEY (session_id, digest)
);
CREATE TABLE surfaces (
    id TEXT PRIMARY KEY,
    seq BIGINT NOT NULL,
    client_id TEXT NOT NULL,
    patterns TEXT NOT NULL,
    approves BOOLEAN NOT NULL,
    left_at DOUBLE PRECISION
);
INSERT INTO "surfaces" VALUES('surface_056699d596992341',2,'client_16fb9bc81ee223ab','["*"]',1,1.79852022894510436053e+09);
CREATE TABLE trees (
    id TEXT PRIMARY KEY,
    root_id TEXT NOT NULL,
    turn BIGINT,
    route TEXT NOT NULL,
    principal TEXT NOT NULL,
    source TEXT,
    budget TEXT,
    size BIGINT NOT NULL,
    live BIGINT NOT NULL CHECK (live >= 0),
    tokens BIGINT NOT NULL,
    usd DOUBLE PRECISION NOT NULL,
    ending TEXT,
    ended_at DOUBLE PRECISION
);
INSERT INTO "trees" VALUES('t_c0215e2e3964d2b4','s_c086ea0aff984a71',1,'till','ann',NULL,NULL,1,0,0,0.0,NULL,1798520228.6885);
INSERT INTO "trees" VALUES('t_16c27e249ecf61bc','book',NULL,'run:book','retinue:operator',NULL,NULL,4,0,0,0.0,NULL,1.79852022879679036143e+09);
INSERT INTO "trees" VALUES('t_4c710926460d737b','report',NULL,'till','retinue:operator',NULL,NULL,2,0,0,0.0,NULL,1.79852022883766221993e+09);
INSERT INTO "trees" VALUES('t_e59e1df04c8fdd74','persistent',NULL,'run:persistent','retinue:operator',NULL,NULL,3,0,0,0.0,NULL,1.79852022894052386288e+09);
CREATE TABLE visits (
    key TEXT NOT NULL,
    session_id TEXT NOT NULL,
    seq BIGINT NOT NULL,
    PRIMARY KEY (session_id, key)
);
INSERT INTO "visits" VALUES('till','s_c086ea0aff984a71',4);
CREATE TABLE waits (
    session_id TEXT NOT NULL,
    operation BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    call TEXT NOT NULL,
    kind TEXT NOT NULL,
    target TEXT,
    until DOUBLE PRECISION,
    granted BOOLEAN NOT NULL,
    PRIMARY KEY (session_id, operation)
);
CREATE TABLE workers (
    id TEXT PRIMARY KEY,
    pool TEXT NOT NULL,
    dedicated BOOLEAN NOT NULL,
    version TEXT NOT NULL,
    drained_at DOUBLE PRECISION,
    pid BIGINT,
    node TEXT,
    applied BIGINT NOT NULL
);
CREATE TABLE workspaces (
    key TEXT PRIMARY KEY,
    sandbox_id TEXT,
    files TEXT NOT NULL,
    seeded_sandbox_id TEXT,
    seeded_files TEXT NOT NULL
);
CREATE INDEX sessions_by_parent ON sessions (parent_id, seq);
CREATE INDEX sessions_by_status ON sessions (status, seq);
CREATE INDEX sessions_by_tree ON sessions (tree_id, seq);
CREATE INDEX sessions_payload_blobs ON sessions (payload) WHERE substr(payload, 1, 1) = '@';
CREATE INDEX sessions_result_blobs ON sessions (result) WHERE substr(result, 1, 1) = '@';
CREATE INDEX trees_by_end ON trees (ended_at);
CREATE INDEX journal_payload_blobs ON journal (payload) WHERE substr(payload, 1, 1) = '@';
CREATE INDEX state_payload_blobs ON state (payload) WHERE substr(payload, 1, 1) = '@';
CREATE INDEX history_payload_blobs ON history (payload) WHERE substr(payload, 1, 1) = '@';
CREATE INDEX messages_payload_blobs ON messages (payload) WHERE substr(payload, 1, 1) = '@';
CREATE INDEX visits_by_key ON visits (key, seq);
CREATE INDEX outputs_held ON outputs (root_id) WHERE route IS NULL;
CREATE INDEX outputs_payload_blobs ON outputs (payload) WHERE substr(payload, 1, 1) = '@';
CREATE INDEX gates_open ON gates (seq) WHERE open;
CREATE INDEX gates_by_tree ON gates (tree_id);
CREATE INDEX gates_payload_blobs ON gates (payload) WHERE substr(payload, 1, 1) = '@';
CREATE INDEX grants_payload_blobs ON grants (payload) WHERE substr(payload, 1, 1) = '@';
CREATE INDEX receipts_by_time ON receipts (time);
CREATE INDEX receipts_payload_blobs ON receipts (payload) WHERE substr(payload, 1, 1) = '@';
CREATE INDEX dead_letters_payload_blobs ON dead_letters (payload) WHERE substr(payload, 1, 1) = '@';
CREATE INDEX events_by_session ON events (session_id, seq);
CREATE TRIGGER routes_insert_only_conversations BEFORE INSERT ON routes
WHEN NOT EXISTS (SELECT 1 FROM sessions WHERE id = NEW.session_id AND kind = 'conversation')
BEGIN SELECT RAISE(ABORT, 'only a conversation can hold a route'); END;
CREATE TRIGGER routes_update_only_conversations BEFORE UPDATE ON routes
WHEN NOT EXISTS (SELECT 1 FROM sessions WHERE id = NEW.session_id AND kind = 'conversation')
BEGIN SELECT RAISE(ABORT, 'only a conversation can hold a route'); END;
COMMIT;
