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
          WHERE ((dealt.game_id = deal.game_id) AND (dealt.seq = (deal.seq + refusals.seat)))) AS player,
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
   FROM (public.refusals
     LEFT JOIN LATERAL ( SELECT found.game_id,
            found.seq,
            found.at_ms,
            found.type,
            found.seat,
            found.target,
            found.lie,
            found.cpu_reason
           FROM public.events found
          WHERE ((found.game_id = refusals.game_id) AND (found.type = 'dealt'::text))
          ORDER BY found.seq
         LIMIT 1) deal ON (true));
CREATE VIEW public.admin_turns AS
 SELECT move.game_id,
    move.turn,
    move.seat,
    ( SELECT dealt.name
           FROM public.events dealt
          WHERE ((dealt.game_id = deal.game_id) AND (dealt.seq = (deal.seq + move.seat)))) AS player,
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
              WHERE ((dealt.game_id = deal.game_id) AND (dealt.seq = (deal.seq + closing.seat))))
            ELSE NULL::text
        END AS doubter,
        CASE
            WHEN (closing.type = 'doubted'::text) THEN ( SELECT dealt.name
               FROM public.events dealt
              WHERE ((dealt.game_id = deal.game_id) AND (dealt.seq = (deal.seq +
                    CASE
                        WHEN closing.lie THEN closing.target
                        ELSE closing.seat
                    END))))
            ELSE NULL::text
        END AS picked_up_by,
    ( SELECT pile.count
           FROM public.events pile
          WHERE ((pile.game_id = move.game_id) AND (pile.seq = (closing.seq + 1)) AND (closing.type = 'doubted'::text))) AS picked_up_count,
    move.cpu_reason,
    closing.cpu_reason AS doubter_reason
   FROM ((public.events move
     LEFT JOIN LATERAL ( SELECT found.game_id,
            found.seq,
            found.at_ms,
            found.type,
            found.seat,
            found.target,
            found.lie,
            found.cpu_reason
           FROM public.events found
          WHERE ((found.game_id = move.game_id) AND (found.type = 'dealt'::text))
          ORDER BY found.seq
         LIMIT 1) deal ON (true))
     LEFT JOIN LATERAL ( SELECT found.game_id,
            found.seq,
            found.at_ms,
            found.type,
            found.seat,
            found.target,
            found.lie,
            found.cpu_reason
           FROM public.events found
          WHERE ((found.game_id = move.game_id) AND (move.type = 'played'::text) AND (found.seq > move.seq) AND (found.type = ANY (ARRAY['doubted'::text, 'accepted'::text, 'finished'::text])))
          ORDER BY found.seq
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
INSERT INTO public.events VALUES ('fde71e3bf61fc21b4ab647bd', 1, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '679e37ffeaf6', 'Zoë 🃏', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('fde71e3bf61fc21b4ab647bd', 2, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'c31d5ca7335e', 'CPU1', 'hard', NULL, NULL, NULL);
INSERT INTO public.events VALUES ('fde71e3bf61fc21b4ab647bd', 3, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '3ca72ed53c16', 'Ben', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('fde71e3bf61fc21b4ab647bd', 4, 1799172000000, 'settings_changed', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"rules":{"max_cards":4,"passing":"none","after_caught_lie":"next_rank","jokers":2,"ending":"first_out","claim":"exact","doubters":"anyone","decks":1,"max_turns":30},"timing":{"challenge_seconds":0,"turn_seconds":60,"cpu_delay_ms":0}}', NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 1, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '828c8c4613fb', 'Player1', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 2, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'f3c076e318bd', 'CPU1', 'normal', NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 3, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7d049f4a67a4', 'CPU2', 'normal', NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 4, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '5cd8dba77c1f', 'CPU3', 'normal', NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 5, 1799172000000, 'dealt', NULL, 0, NULL, 13, '2D 3C 4C 6H 7C 8C 8D 9C 9D 9S 10C JS KC', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'Player1', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 6, 1799172000000, 'dealt', NULL, 1, NULL, 13, 'AC AH 2H 3H 3S 5C 6D 6S 7H 10S QC QH KS', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'CPU1', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 7, 1799172000000, 'dealt', NULL, 2, NULL, 13, 'AS 2C 3D 4S 5S 6C 7S 8H 8S 10H QS KD KH', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'CPU2', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 8, 1799172000000, 'dealt', NULL, 3, NULL, 13, 'AD 2S 4D 4H 5D 5H 7D 9H 10D JC JD JH QD', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'CPU3', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 9, 1799172000000, 'turn_started', 1, 2, 'A', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 10, 1799172000000, 'played', 1, 2, 'A', 1, 'AS', false, false, NULL, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 11, 1799172000000, 'let_go', 1, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 12, 1799172000000, 'accepted', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 13, 1799172000000, 'turn_started', 2, 3, '2', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 14, 1799172000000, 'played', 2, 3, '2', 2, '2S 5D', true, false, NULL, NULL, NULL, NULL, 'Slipped in an extra card while the pile was small.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 15, 1799172000000, 'let_go', 2, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 16, 1799172000000, 'accepted', 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 17, 1799172000000, 'turn_started', 3, 0, '3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 18, 1799172000000, 'played', 3, 0, '3', 1, '3C', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 19, 1799172000000, 'accepted', 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 20, 1799172000000, 'turn_started', 4, 1, '4', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 21, 1799172000000, 'played', 4, 1, '4', 1, '2H', true, false, NULL, NULL, NULL, NULL, 'Had none, so bluffed with one card.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 22, 1799172000000, 'let_go', 4, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 23, 1799172000000, 'accepted', 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 24, 1799172000000, 'turn_started', 5, 2, '5', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 25, 1799172000000, 'played', 5, 2, '5', 1, '5S', false, false, NULL, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 26, 1799172000000, 'let_go', 5, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 27, 1799172000000, 'accepted', 5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 28, 1799172000000, 'turn_started', 6, 3, '6', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 29, 1799172000000, 'played', 6, 3, '6', 1, '4H', true, false, NULL, NULL, NULL, NULL, 'Had none, so bluffed with one card.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 30, 1799172000000, 'let_go', 6, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 31, 1799172000000, 'accepted', 6, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 32, 1799172000000, 'turn_started', 7, 0, '7', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 33, 1799172000000, 'played', 7, 0, '7', 1, '7C', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 34, 1799172000000, 'accepted', 7, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 35, 1799172000000, 'turn_started', 8, 1, '8', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 36, 1799172000000, 'played', 8, 1, '8', 1, '5C', true, false, NULL, NULL, NULL, NULL, 'Had none, so bluffed with one card.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 37, 1799172000000, 'let_go', 8, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 38, 1799172000000, 'accepted', 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 39, 1799172000000, 'turn_started', 9, 2, '9', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 40, 1799172000000, 'played', 9, 2, '9', 1, '2C', true, false, NULL, NULL, NULL, NULL, 'Had none, so bluffed with one card.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 41, 1799172000000, 'let_go', 9, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 42, 1799172000000, 'accepted', 9, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 43, 1799172000000, 'turn_started', 10, 3, '10', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 44, 1799172000000, 'played', 10, 3, '10', 1, '10D', false, false, NULL, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 45, 1799172000000, 'let_go', 10, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 46, 1799172000000, 'accepted', 10, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 47, 1799172000000, 'turn_started', 11, 0, 'J', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 48, 1799172000000, 'played', 11, 0, 'J', 1, 'JS', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 49, 1799172000000, 'accepted', 11, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 50, 1799172000000, 'turn_started', 12, 1, 'Q', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 51, 1799172000000, 'played', 12, 1, 'Q', 2, 'QC QH', false, false, NULL, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 52, 1799172000000, 'let_go', 12, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 53, 1799172000000, 'accepted', 12, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('23b91af2355d84293bfa18c8', 54, 1799172000000, 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'turn_limit', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 1, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'b321008345cc', 'Player1', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 2, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7859ee699553', 'CPU1', 'hard', NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 3, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '64ed6c7829b2', 'CPU2', 'expert', NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 4, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '08622621075a', 'Player2', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 5, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '9dcb55625210', 'Player3', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 6, 1799172000000, 'dealt', NULL, 0, NULL, 20, 'AS 2C 2D 2D 2S 3S 4H 4S 5H 7D 7H 7S 7S 8C 8D 9D 9H 10S JD JS', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'Player1', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 7, 1799172000000, 'dealt', NULL, 1, NULL, 21, 'AD AH 2H 3H 6H 7C 7H 8C 8D 8H 8S 9S 10H 10S JD JH QD QH QS KC KD', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'CPU1', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 8, 1799172000000, 'dealt', NULL, 2, NULL, 21, 'AC AC AH AS 4C 4C 4D 4H 5D 5S 6C 6S 8H 9C 9D 9S 10D JH QH KH KH', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'CPU2', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 9, 1799172000000, 'dealt', NULL, 3, NULL, 21, 'AD 2C 2S 3D 3D 4S 5C 5C 5S 6C 6H 6S 7D 9C 10C 10D JC JS QC KD KS', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'Player2', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 10, 1799172000000, 'dealt', NULL, 4, NULL, 21, '2H 3C 3C 3H 3S 4D 5D 5H 6D 6D 7C 8S 9H 10C 10H JC QC QD QS KC KS', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'Player3', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 11, 1799172000000, 'turn_started', 1, 1, 'A', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 12, 1799172000000, 'reacted', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'b321008345cc', NULL, NULL, 'think', NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 13, 1799172001000, 'played', 1, 1, 'K', 2, 'KC KD', false, false, 1799172006000, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 14, 1799172001000, 'let_go', 1, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 15, 1799172001000, 'let_go', 1, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 16, 1799172001000, 'let_go', 1, 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 17, 1799172001000, 'accepted', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 18, 1799172001000, 'turn_started', 2, 2, '2', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 19, 1799172002000, 'played', 2, 2, 'A', 4, 'AC AC AH AS', false, false, 1799172007000, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 20, 1799172002000, 'let_go', 2, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 21, 1799172002000, 'let_go', 2, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 22, 1799172002000, 'let_go', 2, 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 23, 1799172002000, 'doubted', 2, 1, 'A', NULL, 'AC AC AH AS', false, NULL, NULL, 2, NULL, NULL, 'From the cards that it had followed, a lie was likely.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 24, 1799172002000, 'picked_up', 2, 1, NULL, 6, 'AC AC AH AS KC KD', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 25, 1799172002000, 'turn_started', 3, 3, '3', NULL, NULL, NULL, NULL, 1799172062000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 26, 1799172002500, 'played', 3, 3, '3', 2, 'AD 2C', true, false, 1799172007500, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 27, 1799172002500, 'doubted', 3, 4, '3', NULL, 'AD 2C', true, NULL, NULL, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 28, 1799172002500, 'picked_up', 3, 3, NULL, 2, 'AD 2C', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 29, 1799172002500, 'turn_started', 4, 4, '4', NULL, NULL, NULL, NULL, 1799172062500, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 30, 1799172003000, 'played', 4, 4, '4', 2, '2H 3C', true, false, 1799172008000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 31, 1799172003500, 'let_go', 4, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 32, 1799172003500, 'let_go', 4, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 33, 1799172003500, 'doubted', 4, 1, '4', NULL, '2H 3C', true, NULL, NULL, 4, NULL, NULL, 'Needed that rank, and the pile was small.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 34, 1799172003500, 'picked_up', 4, 4, NULL, 2, '2H 3C', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 35, 1799172003500, 'turn_started', 5, 0, '5', NULL, NULL, NULL, NULL, 1799172063500, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 36, 1799172004000, 'played', 5, 0, '5', 2, 'AS 2C', true, false, 1799172009000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 37, 1799172004000, 'let_go', 5, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 38, 1799172004000, 'let_go', 5, 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 39, 1799172004000, 'doubted', 5, 1, '5', NULL, 'AS 2C', true, NULL, NULL, 0, NULL, NULL, 'Needed that rank, and the pile was small.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 40, 1799172004000, 'picked_up', 5, 0, NULL, 2, 'AS 2C', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 41, 1799172004000, 'turn_started', 6, 1, '6', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 42, 1799172007000, 'played', 6, 1, '6', 1, '6H', false, false, 1799172012000, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 43, 1799172007000, 'let_go', 6, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 44, 1799172007000, 'let_go', 6, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 45, 1799172007000, 'let_go', 6, 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 46, 1799172007000, 'accepted', 6, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 47, 1799172007000, 'turn_started', 7, 2, '7', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 48, 1799172008000, 'played', 7, 2, '6', 2, '6C 6S', false, false, 1799172013000, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 49, 1799172008000, 'let_go', 7, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 50, 1799172008000, 'let_go', 7, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 51, 1799172008000, 'let_go', 7, 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 52, 1799172008000, 'accepted', 7, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 53, 1799172008000, 'turn_started', 8, 3, '8', NULL, NULL, NULL, NULL, 1799172068000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 54, 1799172008500, 'played', 8, 3, '8', 2, 'AD 2C', true, false, 1799172013500, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 55, 1799172008500, 'let_go', 8, 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 56, 1799172009000, 'let_go', 8, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 57, 1799172009000, 'accepted', 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 58, 1799172009000, 'turn_started', 9, 4, '9', NULL, NULL, NULL, NULL, 1799172069000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 59, 1799172009000, 'played', 9, 4, '9', 2, '2H 3C', true, false, 1799172014000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('12e6dc8ee42bbfbc58c91c8f', 60, 1799172009500, 'let_go', 9, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('fde71e3bf61fc21b4ab647bd', 1799172000000, '67870515edb08027f4c7bbe8e1e25ccee6673a83ee4508c68c50caae6b0d85c9', false, 'watch_fbaa6a4de3b9214eb562e87618ed81ae', '39BPWWYN', '{"rules":{"max_cards":4,"passing":"none","after_caught_lie":"next_rank","jokers":0,"ending":"first_out","claim":"exact","doubters":"anyone","decks":1,"max_turns":30},"timing":{"challenge_seconds":5,"turn_seconds":60,"cpu_delay_ms":1000}}');
INSERT INTO public.games VALUES ('23b91af2355d84293bfa18c8', 1799172000000, 'demo-1', true, 'watch_edf43b026a6f04bf5413ad7c05e53c2d', NULL, '{"rules":{"max_cards":4,"passing":"none","after_caught_lie":"next_rank","jokers":0,"ending":"first_out","claim":"exact","doubters":"anyone","decks":1,"max_turns":12},"timing":{"challenge_seconds":0,"turn_seconds":0,"cpu_delay_ms":0}}');
INSERT INTO public.games VALUES ('12e6dc8ee42bbfbc58c91c8f', 1799172000000, '9a8e13d838da01f93e8522aca17cc36246e6112027cca8bb66b442c4877accac', false, 'watch_42df0d4ce6da308f5c6e54966d8d7fbc', 'KYX4SAW4', '{"rules":{"max_cards":4,"passing":"none","after_caught_lie":"next_rank","jokers":0,"ending":"last_standing","claim":"adjacent","doubters":"anyone","decks":2,"max_turns":30},"timing":{"challenge_seconds":5,"turn_seconds":60,"cpu_delay_ms":1000}}');
INSERT INTO public.receipts VALUES ('fde71e3bf61fc21b4ab647bd', 'e1497a7aaacc0834652896caa5e5621da0bd340f1333c50f44c470a2da196344', 'a71fafc1a1c8b2d2f7cf4ef66bd483e017a1665a8376bfd69d19b45c582a42a8');
INSERT INTO public.refusals VALUES ('12e6dc8ee42bbfbc58c91c8f', 99, 0, 'doubt', 'wrong_turn', 'Turn 99 is still to come. The game is at turn 1.', 1799172000000, 'f1bcd36a2d7fb1517e990161');
INSERT INTO public.seat_tokens VALUES ('fde71e3bf61fc21b4ab647bd', 'd66589942a2ec4cec433e916917aafba31ee2d59df9558a49e2e5193b9ad447d', '679e37ffeaf6');
INSERT INTO public.seat_tokens VALUES ('fde71e3bf61fc21b4ab647bd', 'dcf692ca45b4deea288ddaa8f9b169fa903367f1ad25ac2a6becc772091abe84', '3ca72ed53c16');
INSERT INTO public.seat_tokens VALUES ('23b91af2355d84293bfa18c8', '67ea6cd5331466c43812f09c0bc756fce4db46e521e323533faa805de4dd850b', '828c8c4613fb');
INSERT INTO public.seat_tokens VALUES ('12e6dc8ee42bbfbc58c91c8f', 'aa6e4874006f5bc258616985a70508154c08427ae9210d231e7dee134022c72e', 'b321008345cc');
INSERT INTO public.seat_tokens VALUES ('12e6dc8ee42bbfbc58c91c8f', '0c27da21d2afc586f89bff5789b2585f9f9fd4d54b57f282a70f6dacd4ad97db', '08622621075a');
INSERT INTO public.seat_tokens VALUES ('12e6dc8ee42bbfbc58c91c8f', '5b8150670deec483fc5894f5608665e3563ee1b82a44c0d4effad07d8d04e537', '9dcb55625210');
INSERT INTO public.snapshots VALUES ('fde71e3bf61fc21b4ab647bd', 4, 1798184878558, 1, '{"origin":["fde71e3bf61fc21b4ab647bd",1799172000000,"67870515edb08027f4c7bbe8e1e25ccee6673a83ee4508c68c50caae6b0d85c9",false,"watch_fbaa6a4de3b9214eb562e87618ed81ae","39BPWWYN"],"rules":[4,"none","next_rank",2,"first_out","exact","anyone",1,30],"timing":[0,60,0],"last_event_at":1799172000000,"last_active_at":1799172000000,"version":4,"status":"lobby","players":[["679e37ffeaf6","Zoë 🃏",null,false,0,0,0],["c31d5ca7335e","CPU1","hard",false,0,0,0],["3ca72ed53c16","Ben",null,false,0,0,0]],"game":null,"wait":[0,null,[],false],"memories":[],"turns_taken":0,"last_reveal":null,"reactions":0,"finished_at":null,"rematch_id":null}', 'lobby', 1799258400000, NULL, 0, 'Zoë 🃏, CPU1, Ben', NULL);
INSERT INTO public.snapshots VALUES ('23b91af2355d84293bfa18c8', 54, 1798184878825, 1, '{"origin":["23b91af2355d84293bfa18c8",1799172000000,"demo-1",true,"watch_edf43b026a6f04bf5413ad7c05e53c2d",null],"rules":[4,"none","next_rank",0,"first_out","exact","anyone",1,12],"timing":[0,0,0],"last_event_at":1799172000000,"last_active_at":1799172000000,"version":54,"status":"finished","players":[["828c8c4613fb","Player1",null,false,0,0,0],["f3c076e318bd","CPU1","normal",false,0,0,0],["7d049f4a67a4","CPU2","normal",false,0,0,0],["5cd8dba77c1f","CPU3","normal",false,0,0,0]],"game":{"hands":["2D 4C 6H 8C 8D 9C 9D 9S 10C KC","AC AH 3H 3S 6D 6S 7H 10S KS","3D 4S 6C 7S 8H 8S 10H QS KD KH","AD 4D 5H 7D 9H JC JD JH QD"],"dealer":1,"seat":1,"turn":12,"rank":"Q","pile":"AS 2S 5D 3C 2H 5S 4H 7C 5C 2C 10D JS QC QH","play":null,"passes":0,"out":[],"ended":"turn_limit"},"wait":[0,null,[],false],"memories":[],"turns_taken":12,"last_reveal":null,"reactions":0,"finished_at":1799172000000,"rematch_id":null}', 'finished', NULL, 1799172000000, 12, 'Player1, CPU1, CPU2, CPU3', 'CPU1, CPU3');
INSERT INTO public.snapshots VALUES ('12e6dc8ee42bbfbc58c91c8f', 60, 1798184880485, 1, '{"origin":["12e6dc8ee42bbfbc58c91c8f",1799172000000,"9a8e13d838da01f93e8522aca17cc36246e6112027cca8bb66b442c4877accac",false,"watch_42df0d4ce6da308f5c6e54966d8d7fbc","KYX4SAW4"],"rules":[4,"none","next_rank",0,"last_standing","adjacent","anyone",2,30],"timing":[5,60,1000],"last_event_at":1799172009500,"last_active_at":1799172009500,"version":60,"status":"playing","players":[["b321008345cc","Player1",null,false,0,0,1799172000000],["7859ee699553","CPU1","hard",false,0,0,0],["64ed6c7829b2","CPU2","expert",false,0,0,0],["08622621075a","Player2",null,false,0,0,0],["9dcb55625210","Player3",null,false,0,0,0]],"game":{"hands":["AS 2C 2D 2D 2S 3S 4H 4S 5H 7D 7H 7S 7S 8C 8D 9D 9H 10S JD JS","AC AC AD AH AH AS 2H 3H 7C 7H 8C 8D 8H 8S 9S 10H 10S JD JH QD QH QS KC KD","4C 4C 4D 4H 5D 5S 8H 9C 9D 9S 10D JH QH KH KH","2S 3D 3D 4S 5C 5C 5S 6C 6H 6S 7D 9C 10C 10D JC JS QC KD KS","3C 3H 3S 4D 5D 5H 6D 6D 7C 8S 9H 10C 10H JC QC QD QS KC KS"],"dealer":0,"seat":4,"turn":9,"rank":"9","pile":"6H 6C 6S AD 2C 2H 3C","play":["2H 3C","9"],"passes":0,"out":[],"ended":null},"wait":[1799172009000,1799172014000,[0],false],"memories":[[1,[[20,24,15,19,19],[0,0,2,2,0],[4,8,2],"00000100000000277887647665601100000000000000000000000000000000000000001100000000000001100000000000",[[101,175,233,266,27,167,150,97,175,150,150,124,150,0],[1,18,3,6,17,176,26,119,10,7,7,1,5,0],[1,139,180,206,190,3,116,76,136,118,118,99,114,1],[63,170,23,278,271,176,136,2,180,153,153,134,159,1],[36,187,245,29,281,181,164,107,190,164,164,137,164,0]],[[1,1,1,100,0,1,0,0],[2,1,0,0,0,0,3,1],[2,2,1,20,1,0,0,0],[2,2,1,158,0,1,0,0],[1,1,1,100,0,1,1,0]]]],[2,[[20,24,15,19,19],[0,1,0,2,0],[4,8,2],"00000200000000888466875777601100000000000040000000000000000000000000001100000000000001100000000000",[[101,194,257,125,20,169,195,179,121,170,170,170,141,0],[487,198,254,125,179,5,193,177,121,170,170,170,161,1],[12,11,2,2,10,69,19,155,4,4,4,1,5,0],[102,200,30,139,203,185,197,5,131,184,184,187,154,1],[104,202,262,13,192,174,200,185,126,176,176,176,144,0]],[[1,1,1,100,0,1,0,0],[2,1,0,25,0,0,3,1],[2,2,1,0,1,0,0,0],[2,2,1,136,0,1,0,0],[1,1,1,100,0,1,1,0]]]]],"turns_taken":9,"last_reveal":{"seq":39,"at":1799172004000,"type":"doubted","turn":5,"seat":1,"target":0,"rank":"5","cards":["AS","2C"],"lie":true,"cpu_reason":"Needed that rank, and the pile was small."},"reactions":1,"finished_at":null,"rematch_id":null}', 'playing', 1799172014000, NULL, 9, 'Player1, CPU1, CPU2, Player2, Player3', NULL);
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
