CREATE TABLE public.games (
    id text NOT NULL,
    created_ms bigint NOT NULL,
    seed text NOT NULL,
    seeded boolean NOT NULL,
    watch_token text NOT NULL,
    invite_code text,
    settings text NOT NULL
);
CREATE TABLE public.snapshots (
    game_id text NOT NULL,
    version integer NOT NULL,
    changed_ms bigint NOT NULL,
    format integer NOT NULL,
    state text NOT NULL,
    status text NOT NULL,
    next_due_ms bigint,
    finished_ms bigint,
    turns integer NOT NULL,
    players text NOT NULL,
    winners text
);
CREATE VIEW public.admin_games AS
 SELECT games.id AS game_id,
    snapshots.status,
        CASE
            WHEN (games.invite_code IS NULL) THEN 'solo'::text
            ELSE 'room'::text
        END AS kind,
    to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((games.created_ms)::double precision * '00:00:00.001'::interval)), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS created_at,
    to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((snapshots.finished_ms)::double precision * '00:00:00.001'::interval)), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS finished_at,
    snapshots.players,
    snapshots.turns,
    snapshots.winners,
    to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((snapshots.next_due_ms)::double precision * '00:00:00.001'::interval)), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS next_due_at,
    games.invite_code,
    games.created_ms
   FROM (public.games
     LEFT JOIN public.snapshots ON ((snapshots.game_id = games.id)));
CREATE TABLE public.events (
    game_id text NOT NULL,
    seq integer NOT NULL,
    at_ms bigint NOT NULL,
    type text NOT NULL,
    turn integer,
    seat integer,
    rank text,
    count integer,
    cards text,
    lie boolean,
    auto boolean,
    deadline_ms bigint,
    target integer,
    place integer,
    reason text,
    cpu_reason text,
    player_id text,
    name text,
    level text,
    emote text,
    settings text,
    rematch_id text
);
CREATE TABLE public.refusals (
    game_id text NOT NULL,
    turn integer NOT NULL,
    seat integer NOT NULL,
    action text NOT NULL,
    code text NOT NULL,
    detail text NOT NULL,
    judged_ms bigint NOT NULL,
    request_id text NOT NULL
);
CREATE VIEW public.admin_refusals AS
 SELECT refusals.game_id,
    refusals.turn,
    refusals.seat,
    ( SELECT dealt.name
           FROM public.events dealt
          WHERE ((dealt.game_id = refusals.game_id) AND (dealt.type = 'dealt'::text) AND (dealt.seat = refusals.seat))
          ORDER BY dealt.seq
         LIMIT 1) AS player,
    refusals.action,
    refusals.code,
    to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((refusals.judged_ms)::double precision * '00:00:00.001'::interval)), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS judged_at,
        CASE
            WHEN (refusals.code = 'window_closed'::text) THEN (refusals.judged_ms - ( SELECT closing.at_ms
               FROM public.events closing
              WHERE ((closing.game_id = refusals.game_id) AND (closing.turn = refusals.turn) AND (closing.type = ANY (ARRAY['doubted'::text, 'accepted'::text])))
              ORDER BY closing.seq
             LIMIT 1))
            ELSE NULL::bigint
        END AS late_by_ms,
    refusals.request_id,
    refusals.detail
   FROM public.refusals;
CREATE VIEW public.admin_turns AS
 SELECT move.game_id,
    move.turn,
    move.seat,
    ( SELECT dealt.name
           FROM public.events dealt
          WHERE ((dealt.game_id = move.game_id) AND (dealt.type = 'dealt'::text) AND (dealt.seat = move.seat))
          ORDER BY dealt.seq
         LIMIT 1) AS player,
        CASE move.type
            WHEN 'played'::text THEN 'play'::text
            ELSE 'pass'::text
        END AS action,
    move.rank AS claimed_rank,
    COALESCE(move.count, 0) AS card_count,
    move.cards,
    move.lie,
    move.auto AS stand_in,
    to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((move.at_ms)::double precision * '00:00:00.001'::interval)), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS played_at,
    to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((move.deadline_ms)::double precision * '00:00:00.001'::interval)), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS deadline_at,
    to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((closing.at_ms)::double precision * '00:00:00.001'::interval)), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS closed_at,
    closing.seat AS doubter_seat,
        CASE
            WHEN (closing.type = 'doubted'::text) THEN ( SELECT dealt.name
               FROM public.events dealt
              WHERE ((dealt.game_id = move.game_id) AND (dealt.type = 'dealt'::text) AND (dealt.seat = closing.seat))
              ORDER BY dealt.seq
             LIMIT 1)
            ELSE NULL::text
        END AS doubter,
        CASE
            WHEN (closing.type = 'doubted'::text) THEN ( SELECT dealt.name
               FROM public.events dealt
              WHERE ((dealt.game_id = move.game_id) AND (dealt.type = 'dealt'::text) AND (dealt.seat =
                    CASE
                        WHEN closing.lie THEN closing.target
                        ELSE closing.seat
                    END))
              ORDER BY dealt.seq
             LIMIT 1)
            ELSE NULL::text
        END AS picked_up_by,
    ( SELECT pile.count
           FROM public.events pile
          WHERE ((pile.game_id = move.game_id) AND (pile.seq = (closing.seq + 1)) AND (closing.type = 'doubted'::text))) AS picked_up_count,
    move.cpu_reason,
    closing.cpu_reason AS doubter_reason
   FROM (public.events move
     LEFT JOIN LATERAL ( SELECT later.game_id,
            later.seq,
            later.at_ms,
            later.type,
            later.turn,
            later.seat,
            later.rank,
            later.count,
            later.cards,
            later.lie,
            later.auto,
            later.deadline_ms,
            later.target,
            later.place,
            later.reason,
            later.cpu_reason,
            later.player_id,
            later.name,
            later.level,
            later.emote,
            later.settings,
            later.rematch_id
           FROM public.events later
          WHERE ((later.game_id = move.game_id) AND (later.seq > move.seq) AND (move.type = 'played'::text) AND (later.type = ANY (ARRAY['doubted'::text, 'accepted'::text, 'finished'::text])))
          ORDER BY later.seq
         LIMIT 1) closing ON (true))
  WHERE (move.type = ANY (ARRAY['played'::text, 'passed'::text]));
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.receipts (
    game_id text NOT NULL,
    key_hash text NOT NULL,
    body_hash text NOT NULL
);
CREATE TABLE public.seat_tokens (
    game_id text NOT NULL,
    token_hash text NOT NULL,
    player_id text NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0002');
INSERT INTO public.events VALUES ('fde71e3bf61fc21b4ab647bd', 1, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'ddf45978fa8b', 'Zoë 🃏', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('fde71e3bf61fc21b4ab647bd', 2, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '42d7d2f80ed5', 'CPU1', 'hard', NULL, NULL, NULL);
INSERT INTO public.events VALUES ('fde71e3bf61fc21b4ab647bd', 3, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7655c267da92', 'Ben', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('fde71e3bf61fc21b4ab647bd', 4, 1799172000000, 'settings_changed', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"rules":{"max_cards":4,"passing":"none","after_caught_lie":"next_rank","jokers":2,"ending":"first_out","claim":"exact","doubters":"anyone","decks":1,"max_turns":30},"timing":{"challenge_seconds":0,"turn_seconds":60,"cpu_delay_ms":0}}', NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 1, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '6525de699a5f', 'Player1', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 2, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '567d9ab62140', 'CPU1', 'normal', NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 3, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '96ae33906fc9', 'CPU2', 'normal', NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 4, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'ef89bcf05533', 'CPU3', 'normal', NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 5, 1799172000000, 'dealt', NULL, 0, NULL, 13, '2D 3C 4C 6H 7C 8C 8D 9C 9D 9S 10C JS KC', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'Player1', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 6, 1799172000000, 'dealt', NULL, 1, NULL, 13, 'AC AH 2H 3H 3S 5C 6D 6S 7H 10S QC QH KS', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'CPU1', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 7, 1799172000000, 'dealt', NULL, 2, NULL, 13, 'AS 2C 3D 4S 5S 6C 7S 8H 8S 10H QS KD KH', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'CPU2', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 8, 1799172000000, 'dealt', NULL, 3, NULL, 13, 'AD 2S 4D 4H 5D 5H 7D 9H 10D JC JD JH QD', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'CPU3', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 9, 1799172000000, 'turn_started', 1, 2, 'A', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 10, 1799172000000, 'played', 1, 2, 'A', 1, 'AS', false, false, NULL, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 11, 1799172000000, 'let_go', 1, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 12, 1799172000000, 'accepted', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 13, 1799172000000, 'turn_started', 2, 3, '2', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 14, 1799172000000, 'played', 2, 3, '2', 2, '2S 5D', true, false, NULL, NULL, NULL, NULL, 'Slipped in an extra card while the pile was small.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 15, 1799172000000, 'let_go', 2, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 16, 1799172000000, 'accepted', 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 17, 1799172000000, 'turn_started', 3, 0, '3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 18, 1799172000000, 'played', 3, 0, '3', 1, '3C', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 19, 1799172000000, 'accepted', 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 20, 1799172000000, 'turn_started', 4, 1, '4', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 21, 1799172000000, 'played', 4, 1, '4', 1, '2H', true, false, NULL, NULL, NULL, NULL, 'Had none, so bluffed with one card.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 22, 1799172000000, 'let_go', 4, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 23, 1799172000000, 'accepted', 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 24, 1799172000000, 'turn_started', 5, 2, '5', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 25, 1799172000000, 'played', 5, 2, '5', 1, '5S', false, false, NULL, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 26, 1799172000000, 'let_go', 5, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 27, 1799172000000, 'accepted', 5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 28, 1799172000000, 'turn_started', 6, 3, '6', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 29, 1799172000000, 'played', 6, 3, '6', 1, '4H', true, false, NULL, NULL, NULL, NULL, 'Had none, so bluffed with one card.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 30, 1799172000000, 'let_go', 6, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 31, 1799172000000, 'accepted', 6, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 32, 1799172000000, 'turn_started', 7, 0, '7', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 33, 1799172000000, 'played', 7, 0, '7', 1, '7C', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 34, 1799172000000, 'accepted', 7, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 35, 1799172000000, 'turn_started', 8, 1, '8', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 36, 1799172000000, 'played', 8, 1, '8', 1, '5C', true, false, NULL, NULL, NULL, NULL, 'Had none, so bluffed with one card.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 37, 1799172000000, 'let_go', 8, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 38, 1799172000000, 'accepted', 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 39, 1799172000000, 'turn_started', 9, 2, '9', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 40, 1799172000000, 'played', 9, 2, '9', 1, '2C', true, false, NULL, NULL, NULL, NULL, 'Had none, so bluffed with one card.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 41, 1799172000000, 'let_go', 9, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 42, 1799172000000, 'accepted', 9, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 43, 1799172000000, 'turn_started', 10, 3, '10', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 44, 1799172000000, 'played', 10, 3, '10', 1, '10D', false, false, NULL, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 45, 1799172000000, 'let_go', 10, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 46, 1799172000000, 'accepted', 10, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 47, 1799172000000, 'turn_started', 11, 0, 'J', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 48, 1799172000000, 'played', 11, 0, 'J', 1, 'JS', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 49, 1799172000000, 'accepted', 11, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 50, 1799172000000, 'turn_started', 12, 1, 'Q', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 51, 1799172000000, 'played', 12, 1, 'Q', 2, 'QC QH', false, false, NULL, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 52, 1799172000000, 'let_go', 12, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 53, 1799172000000, 'accepted', 12, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1fa92e8a3f64432b1c6c11f1', 54, 1799172000000, 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'turn_limit', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 1, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '1972bb94ef09', 'Player1', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 2, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '519b8a88d282', 'CPU1', 'hard', NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 3, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '0971381a42d4', 'CPU2', 'expert', NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 4, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'a96981f3f5bd', 'Player2', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 5, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '82c89a80241c', 'Player3', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 6, 1799172000000, 'dealt', NULL, 0, NULL, 20, 'AC AD 2S 3C 3D 5H 5H 6C 6D 8D 9C 9H 10H 10S 10S JC QC QD QS KS', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'Player1', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 7, 1799172000000, 'dealt', NULL, 1, NULL, 21, 'AH 2C 2D 2H 4C 4H 5S 6H 7D 8C 8H 9C 9S JD JH JH QC QD KC KC KD', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'CPU1', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 8, 1799172000000, 'dealt', NULL, 2, NULL, 21, 'AD AH 2S 3S 6C 6D 6S 7C 7S 8C 8S 8S 9D 10D 10D JC JS QH QH QS KS', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'CPU2', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 9, 1799172000000, 'dealt', NULL, 3, NULL, 21, 'AC 2H 3D 3H 4C 4H 4S 4S 5D 5D 5S 6H 6S 7C 7H 8D 9H 9S 10C 10C 10H', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'Player2', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 10, 1799172000000, 'dealt', NULL, 4, NULL, 21, 'AS AS 2C 2D 3C 3H 3S 4D 4D 5C 5C 7D 7H 7S 8H 9D JD JS KD KH KH', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'Player3', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 11, 1799172000000, 'turn_started', 1, 1, 'A', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 12, 1799172000000, 'reacted', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '1972bb94ef09', NULL, NULL, 'think', NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 13, 1799172001000, 'played', 1, 1, 'K', 3, 'KC KC KD', false, false, 1799172006000, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 14, 1799172001000, 'let_go', 1, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 15, 1799172001000, 'let_go', 1, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 16, 1799172001000, 'let_go', 1, 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 17, 1799172001000, 'accepted', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 18, 1799172001000, 'turn_started', 2, 2, '2', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 19, 1799172002000, 'played', 2, 2, 'A', 2, 'AD AH', false, false, 1799172007000, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 20, 1799172002000, 'let_go', 2, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 21, 1799172002000, 'let_go', 2, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 22, 1799172002000, 'let_go', 2, 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 23, 1799172002000, 'accepted', 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 24, 1799172002000, 'turn_started', 3, 3, '3', NULL, NULL, NULL, NULL, 1799172062000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 25, 1799172002500, 'played', 3, 3, '3', 2, 'AC 2H', true, false, 1799172007500, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 26, 1799172002500, 'doubted', 3, 4, '3', NULL, 'AC 2H', true, NULL, NULL, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 27, 1799172002500, 'picked_up', 3, 3, NULL, 7, 'AC AD AH 2H KC KC KD', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 28, 1799172002500, 'turn_started', 4, 4, '4', NULL, NULL, NULL, NULL, 1799172062500, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 29, 1799172003000, 'played', 4, 4, '4', 2, 'AS AS', true, false, 1799172008000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 30, 1799172003500, 'let_go', 4, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 31, 1799172003500, 'let_go', 4, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 32, 1799172003500, 'accepted', 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 33, 1799172003500, 'turn_started', 5, 0, '5', NULL, NULL, NULL, NULL, 1799172063500, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 34, 1799172004000, 'played', 5, 0, '5', 2, 'AC AD', true, false, 1799172009000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 35, 1799172004000, 'let_go', 5, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 36, 1799172004000, 'let_go', 5, 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 37, 1799172004000, 'accepted', 5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 38, 1799172004000, 'turn_started', 6, 1, '6', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 39, 1799172005000, 'played', 6, 1, '5', 1, '5S', false, false, 1799172010000, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 40, 1799172005000, 'let_go', 6, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 41, 1799172005000, 'let_go', 6, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 42, 1799172005000, 'let_go', 6, 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 43, 1799172005000, 'accepted', 6, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 44, 1799172005000, 'turn_started', 7, 2, '7', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 45, 1799172006000, 'played', 7, 2, '6', 3, '6C 6D 6S', false, false, 1799172011000, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 46, 1799172006000, 'let_go', 7, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 47, 1799172006000, 'let_go', 7, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 48, 1799172006000, 'let_go', 7, 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 49, 1799172006000, 'accepted', 7, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 50, 1799172006000, 'turn_started', 8, 3, '8', NULL, NULL, NULL, NULL, 1799172066000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 51, 1799172006500, 'played', 8, 3, '8', 2, 'AC AD', true, false, 1799172011500, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 52, 1799172006500, 'let_go', 8, 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 53, 1799172007000, 'let_go', 8, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 54, 1799172007000, 'accepted', 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 55, 1799172007000, 'turn_started', 9, 4, '9', NULL, NULL, NULL, NULL, 1799172067000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 56, 1799172007000, 'played', 9, 4, '9', 2, '2C 2D', true, false, 1799172012000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('789bd9a843921448ad664d2a', 57, 1799172007500, 'let_go', 9, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('fde71e3bf61fc21b4ab647bd', 1799172000000, '1819ef6e9d5e67bb4d087e166997b45079c39a80f22864d9c899551d81c42848', false, 'watch_6698ee4baeb4f2b6bd545172cacec4dc', '6MGPES7Z', '{"rules":{"max_cards":4,"passing":"none","after_caught_lie":"next_rank","jokers":0,"ending":"first_out","claim":"exact","doubters":"anyone","decks":1,"max_turns":30},"timing":{"challenge_seconds":5,"turn_seconds":60,"cpu_delay_ms":1000}}');
INSERT INTO public.games VALUES ('1fa92e8a3f64432b1c6c11f1', 1799172000000, 'demo-1', true, 'watch_f4d756d0744e35515c8d6bb43750cfb0', NULL, '{"rules":{"max_cards":4,"passing":"none","after_caught_lie":"next_rank","jokers":0,"ending":"first_out","claim":"exact","doubters":"anyone","decks":1,"max_turns":12},"timing":{"challenge_seconds":0,"turn_seconds":0,"cpu_delay_ms":0}}');
INSERT INTO public.games VALUES ('789bd9a843921448ad664d2a', 1799172000000, 'f478aadabb146cf66a149561c9c728e74cc7611cd7f7a3f17aa4c2fc137d4ce0', false, 'watch_d11af0ecfd3b005f42f53adce1ffd90c', 'GFZBSRJV', '{"rules":{"max_cards":4,"passing":"none","after_caught_lie":"next_rank","jokers":0,"ending":"last_standing","claim":"adjacent","doubters":"anyone","decks":2,"max_turns":30},"timing":{"challenge_seconds":5,"turn_seconds":60,"cpu_delay_ms":1000}}');
INSERT INTO public.receipts VALUES ('fde71e3bf61fc21b4ab647bd', 'e1497a7aaacc0834652896caa5e5621da0bd340f1333c50f44c470a2da196344', 'a71fafc1a1c8b2d2f7cf4ef66bd483e017a1665a8376bfd69d19b45c582a42a8');
INSERT INTO public.refusals VALUES ('789bd9a843921448ad664d2a', 99, 0, 'doubt', 'wrong_turn', 'Turn 99 is still to come. The game is at turn 1.', 1799172000000, '5ed0eba2245b979bc21aadb1');
INSERT INTO public.seat_tokens VALUES ('fde71e3bf61fc21b4ab647bd', 'd66589942a2ec4cec433e916917aafba31ee2d59df9558a49e2e5193b9ad447d', 'ddf45978fa8b');
INSERT INTO public.seat_tokens VALUES ('fde71e3bf61fc21b4ab647bd', 'ef76e68cfdd30ec5bc5179f3eb7ccdbddb7bf34e70bf586ccf224faecdb0be3e', '7655c267da92');
INSERT INTO public.seat_tokens VALUES ('1fa92e8a3f64432b1c6c11f1', 'fdae120b87434b8344722c8841554574dcc5d5c105e2d8c69a7faac21e70190f', '6525de699a5f');
INSERT INTO public.seat_tokens VALUES ('789bd9a843921448ad664d2a', '1f7a7fb33e896efaf2f4988c329a2f4ee6c37179e6e91d9f24d3fd8aaede7b23', '1972bb94ef09');
INSERT INTO public.seat_tokens VALUES ('789bd9a843921448ad664d2a', '3e6e7ea19e8da87751aee6458cb42cdc571ce7e33795449ae1e8c3307b4bc78a', 'a96981f3f5bd');
INSERT INTO public.seat_tokens VALUES ('789bd9a843921448ad664d2a', 'bbf4b4a67519cc91fea3a8996afdfc3d05a362a447a222f64488207a6dd597ce', '82c89a80241c');
INSERT INTO public.snapshots VALUES ('fde71e3bf61fc21b4ab647bd', 4, 1798183877093, 1, '{"origin":["fde71e3bf61fc21b4ab647bd",1799172000000,"1819ef6e9d5e67bb4d087e166997b45079c39a80f22864d9c899551d81c42848",false,"watch_6698ee4baeb4f2b6bd545172cacec4dc","6MGPES7Z"],"rules":[4,"none","next_rank",2,"first_out","exact","anyone",1,30],"timing":[0,60,0],"last_event_at":1799172000000,"last_active_at":1799172000000,"version":4,"status":"lobby","players":[["ddf45978fa8b","Zoë 🃏",null,false,0,0,0],["42d7d2f80ed5","CPU1","hard",false,0,0,0],["7655c267da92","Ben",null,false,0,0,0]],"game":null,"wait":[0,null,[],false],"memories":[],"turns_taken":0,"last_reveal":null,"reactions":0,"finished_at":null,"rematch_id":null}', 'lobby', 1799258400000, NULL, 0, 'Zoë 🃏, CPU1, Ben', NULL);
INSERT INTO public.snapshots VALUES ('1fa92e8a3f64432b1c6c11f1', 54, 1798183877345, 1, '{"origin":["1fa92e8a3f64432b1c6c11f1",1799172000000,"demo-1",true,"watch_f4d756d0744e35515c8d6bb43750cfb0",null],"rules":[4,"none","next_rank",0,"first_out","exact","anyone",1,12],"timing":[0,0,0],"last_event_at":1799172000000,"last_active_at":1799172000000,"version":54,"status":"finished","players":[["6525de699a5f","Player1",null,false,0,0,0],["567d9ab62140","CPU1","normal",false,0,0,0],["96ae33906fc9","CPU2","normal",false,0,0,0],["ef89bcf05533","CPU3","normal",false,0,0,0]],"game":{"hands":["2D 4C 6H 8C 8D 9C 9D 9S 10C KC","AC AH 3H 3S 6D 6S 7H 10S KS","3D 4S 6C 7S 8H 8S 10H QS KD KH","AD 4D 5H 7D 9H JC JD JH QD"],"dealer":1,"seat":1,"turn":12,"rank":"Q","pile":"AS 2S 5D 3C 2H 5S 4H 7C 5C 2C 10D JS QC QH","play":null,"passes":0,"out":[],"ended":"turn_limit"},"wait":[0,null,[],false],"memories":[],"turns_taken":12,"last_reveal":null,"reactions":0,"finished_at":1799172000000,"rematch_id":null}', 'finished', NULL, 1799172000000, 12, 'Player1, CPU1, CPU2, CPU3', 'CPU1, CPU3');
INSERT INTO public.snapshots VALUES ('789bd9a843921448ad664d2a', 57, 1798183878856, 1, '{"origin":["789bd9a843921448ad664d2a",1799172000000,"f478aadabb146cf66a149561c9c728e74cc7611cd7f7a3f17aa4c2fc137d4ce0",false,"watch_d11af0ecfd3b005f42f53adce1ffd90c","GFZBSRJV"],"rules":[4,"none","next_rank",0,"last_standing","adjacent","anyone",2,30],"timing":[5,60,1000],"last_event_at":1799172007500,"last_active_at":1799172007500,"version":57,"status":"playing","players":[["1972bb94ef09","Player1",null,false,0,0,1799172000000],["519b8a88d282","CPU1","hard",false,0,0,0],["0971381a42d4","CPU2","expert",false,0,0,0],["a96981f3f5bd","Player2",null,false,0,0,0],["82c89a80241c","Player3",null,false,0,0,0]],"game":{"hands":["2S 3C 3D 5H 5H 6C 6D 8D 9C 9H 10H 10S 10S JC QC QD QS KS","AH 2C 2D 2H 4C 4H 6H 7D 8C 8H 9C 9S JD JH JH QC QD","2S 3S 7C 7S 8C 8S 8S 9D 10D 10D JC JS QH QH QS KS","AH 2H 3D 3H 4C 4H 4S 4S 5D 5D 5S 6H 6S 7C 7H 8D 9H 9S 10C 10C 10H KC KC KD","3C 3H 3S 4D 4D 5C 5C 7D 7H 7S 8H 9D JD JS KD KH KH"],"dealer":0,"seat":4,"turn":9,"rank":"9","pile":"AS AS AC AD 5S 6C 6D 6S AC AD 2C 2D","play":["2C 2D","9"],"passes":0,"out":[],"ended":null},"wait":[1799172007000,1799172012000,[0],false],"memories":[[1,[[18,17,16,24,17],[2,0,3,2,2],[4,8,2],"00001000000000758677766856800000000000000000000000000000000000000000001100000000003000000000000000",[[164,117,244,126,4,139,160,147,140,185,116,135,112,1],[4,11,22,177,195,250,29,157,9,9,9,12,16,0],[5,115,240,131,142,2,158,139,131,185,116,139,103,1],[366,131,34,162,194,170,181,4,170,221,138,169,457,1],[171,122,242,3,165,145,167,154,145,192,118,140,121,1]],[[1,1,0,23,0,0,0,0],[2,1,0,0,0,0,0,0],[2,2,0,58,0,0,0,0],[2,2,1,138,0,1,0,0],[1,1,0,26,0,0,1,0]]]],[2,[[18,17,16,24,17],[2,1,0,2,2],[4,8,2],"00000300000000877885657665700000000000000000000000000000000000000000003100000000000000000000000000",[[143,167,219,187,6,116,140,115,166,142,142,115,140,1],[146,170,223,193,11,124,138,115,171,147,147,108,3,1],[5,15,13,199,285,7,24,143,7,5,8,11,7,0],[357,179,33,223,259,135,156,3,186,161,161,149,398,1],[151,176,223,6,237,125,148,125,175,150,147,123,151,1]],[[1,1,0,19,0,0,0,0],[2,1,0,37,0,0,0,0],[2,2,0,0,0,0,0,0],[2,2,1,145,0,1,0,0],[1,1,0,18,0,0,1,0]]]]],"turns_taken":9,"last_reveal":{"seq":26,"at":1799172002500,"type":"doubted","turn":3,"seat":4,"target":3,"rank":"3","cards":["AC","2H"],"lie":true},"reactions":1,"finished_at":null,"rematch_id":null}', 'playing', 1799172012000, NULL, 9, 'Player1, CPU1, CPU2, Player2, Player3', NULL);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (game_id, key_hash);
ALTER TABLE ONLY public.seat_tokens
    ADD CONSTRAINT seat_tokens_pkey PRIMARY KEY (game_id, token_hash);
ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (game_id);
CREATE INDEX ix_games_created_ms ON public.games USING btree (created_ms);
CREATE UNIQUE INDEX ix_games_invite_code ON public.games USING btree (invite_code);
CREATE INDEX ix_refusals_game_id ON public.refusals USING btree (game_id);
CREATE INDEX ix_snapshots_changed_ms ON public.snapshots USING btree (changed_ms);
