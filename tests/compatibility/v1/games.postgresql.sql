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
INSERT INTO public.events VALUES ('fde71e3bf61fc21b4ab647bd', 1, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '25b76bf640e3', 'Zoë 🃏', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('fde71e3bf61fc21b4ab647bd', 2, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'ffb6ea30bef4', 'CPU1', 'hard', NULL, NULL, NULL);
INSERT INTO public.events VALUES ('fde71e3bf61fc21b4ab647bd', 3, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'c9749c38712b', 'Ben', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('fde71e3bf61fc21b4ab647bd', 4, 1799172000000, 'settings_changed', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"rules":{"max_cards":4,"passing":"none","after_caught_lie":"next_rank","jokers":2,"ending":"first_out","claim":"exact","doubters":"anyone","decks":1,"max_turns":30},"timing":{"challenge_seconds":0,"turn_seconds":60,"cpu_delay_ms":0}}', NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 1, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'cc90b5a84bbb', 'Player1', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 2, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '651139ddca7e', 'CPU1', 'normal', NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 3, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '080d5929df70', 'CPU2', 'normal', NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 4, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '543b36b56fd6', 'CPU3', 'normal', NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 5, 1799172000000, 'dealt', NULL, 0, NULL, 13, '2D 3C 4C 6H 7C 8C 8D 9C 9D 9S 10C JS KC', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'Player1', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 6, 1799172000000, 'dealt', NULL, 1, NULL, 13, 'AC AH 2H 3H 3S 5C 6D 6S 7H 10S QC QH KS', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'CPU1', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 7, 1799172000000, 'dealt', NULL, 2, NULL, 13, 'AS 2C 3D 4S 5S 6C 7S 8H 8S 10H QS KD KH', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'CPU2', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 8, 1799172000000, 'dealt', NULL, 3, NULL, 13, 'AD 2S 4D 4H 5D 5H 7D 9H 10D JC JD JH QD', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'CPU3', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 9, 1799172000000, 'turn_started', 1, 2, 'A', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 10, 1799172000000, 'played', 1, 2, 'A', 1, 'AS', false, false, NULL, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 11, 1799172000000, 'let_go', 1, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 12, 1799172000000, 'accepted', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 13, 1799172000000, 'turn_started', 2, 3, '2', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 14, 1799172000000, 'played', 2, 3, '2', 2, '2S 5D', true, false, NULL, NULL, NULL, NULL, 'Slipped in an extra card while the pile was small.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 15, 1799172000000, 'let_go', 2, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 16, 1799172000000, 'accepted', 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 17, 1799172000000, 'turn_started', 3, 0, '3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 18, 1799172000000, 'played', 3, 0, '3', 1, '3C', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 19, 1799172000000, 'accepted', 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 20, 1799172000000, 'turn_started', 4, 1, '4', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 21, 1799172000000, 'played', 4, 1, '4', 1, '2H', true, false, NULL, NULL, NULL, NULL, 'Had none, so bluffed with one card.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 22, 1799172000000, 'let_go', 4, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 23, 1799172000000, 'accepted', 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 24, 1799172000000, 'turn_started', 5, 2, '5', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 25, 1799172000000, 'played', 5, 2, '5', 1, '5S', false, false, NULL, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 26, 1799172000000, 'let_go', 5, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 27, 1799172000000, 'accepted', 5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 28, 1799172000000, 'turn_started', 6, 3, '6', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 29, 1799172000000, 'played', 6, 3, '6', 1, '4H', true, false, NULL, NULL, NULL, NULL, 'Had none, so bluffed with one card.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 30, 1799172000000, 'let_go', 6, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 31, 1799172000000, 'accepted', 6, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 32, 1799172000000, 'turn_started', 7, 0, '7', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 33, 1799172000000, 'played', 7, 0, '7', 1, '7C', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 34, 1799172000000, 'accepted', 7, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 35, 1799172000000, 'turn_started', 8, 1, '8', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 36, 1799172000000, 'played', 8, 1, '8', 1, '5C', true, false, NULL, NULL, NULL, NULL, 'Had none, so bluffed with one card.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 37, 1799172000000, 'let_go', 8, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 38, 1799172000000, 'accepted', 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 39, 1799172000000, 'turn_started', 9, 2, '9', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 40, 1799172000000, 'played', 9, 2, '9', 1, '2C', true, false, NULL, NULL, NULL, NULL, 'Had none, so bluffed with one card.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 41, 1799172000000, 'let_go', 9, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 42, 1799172000000, 'accepted', 9, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 43, 1799172000000, 'turn_started', 10, 3, '10', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 44, 1799172000000, 'played', 10, 3, '10', 1, '10D', false, false, NULL, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 45, 1799172000000, 'let_go', 10, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 46, 1799172000000, 'accepted', 10, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 47, 1799172000000, 'turn_started', 11, 0, 'J', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 48, 1799172000000, 'played', 11, 0, 'J', 1, 'JS', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 49, 1799172000000, 'accepted', 11, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 50, 1799172000000, 'turn_started', 12, 1, 'Q', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 51, 1799172000000, 'played', 12, 1, 'Q', 2, 'QC QH', false, false, NULL, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 52, 1799172000000, 'let_go', 12, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 53, 1799172000000, 'accepted', 12, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('20688f9000c890dbcb6a1bec', 54, 1799172000000, 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'turn_limit', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 1, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '5529df53ecba', 'Player1', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 2, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '8b8ed9d43f6e', 'CPU1', 'hard', NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 3, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '67858452b1fc', 'CPU2', 'expert', NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 4, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'c5a3d15a868f', 'Player2', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 5, 1799172000000, 'joined', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'a11ddc5709ef', 'Player3', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 6, 1799172000000, 'dealt', NULL, 0, NULL, 21, 'AC AS 2C 3C 3H 5C 6S 7H 8D 9S 10D 10D 10H 10S JD JS QC QH QS KH KS', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'Player1', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 7, 1799172000000, 'dealt', NULL, 1, NULL, 21, 'AH AH 2D 2D 2S 4C 4H 4S 5D 6C 6D 6H 7S 8C 9H 10C 10S JD JH QC QD', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'CPU1', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 8, 1799172000000, 'dealt', NULL, 2, NULL, 20, '2H 2S 3D 4D 5C 5H 5S 7H 8D 8H 8H 8S 9D JC JC JS QD QH KC KD', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'CPU2', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 9, 1799172000000, 'dealt', NULL, 3, NULL, 21, '2H 3D 3S 3S 4C 5D 5H 5S 6D 7C 7D 7D 7S 8C 9C 9D 9H 9S JH KD KS', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'Player2', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 10, 1799172000000, 'dealt', NULL, 4, NULL, 21, 'AC AD AD AS 2C 3C 3H 4D 4H 4S 6C 6H 6S 7C 8S 9C 10C 10H QS KC KH', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'Player3', NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 11, 1799172000000, 'turn_started', 1, 3, 'A', NULL, NULL, NULL, NULL, 1799172060000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 12, 1799172000000, 'reacted', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '5529df53ecba', NULL, NULL, 'think', NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 13, 1799172000500, 'played', 1, 3, 'A', 2, '2H 3D', true, false, 1799172005500, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 14, 1799172000500, 'let_go', 1, 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 15, 1799172001000, 'let_go', 1, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 16, 1799172001000, 'accepted', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 17, 1799172001000, 'turn_started', 2, 4, '2', NULL, NULL, NULL, NULL, 1799172061000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 18, 1799172001000, 'played', 2, 4, '2', 2, 'AC AD', true, false, 1799172006000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 19, 1799172001500, 'let_go', 2, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 20, 1799172001500, 'let_go', 2, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 21, 1799172001500, 'accepted', 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 22, 1799172001500, 'turn_started', 3, 0, '3', NULL, NULL, NULL, NULL, 1799172061500, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 23, 1799172002000, 'played', 3, 0, '3', 2, 'AC AS', true, false, 1799172007000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 24, 1799172002000, 'doubted', 3, 3, '3', NULL, 'AC AS', true, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 25, 1799172002000, 'picked_up', 3, 0, NULL, 6, 'AC AC AD AS 2H 3D', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 26, 1799172002000, 'turn_started', 4, 1, '4', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 27, 1799172005000, 'played', 4, 1, '4', 3, '4C 4H 4S', false, false, 1799172010000, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 28, 1799172005000, 'let_go', 4, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 29, 1799172005000, 'let_go', 4, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 30, 1799172005000, 'let_go', 4, 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 31, 1799172005000, 'accepted', 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 32, 1799172005000, 'turn_started', 5, 2, '5', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 33, 1799172006000, 'played', 5, 2, '5', 3, '5C 5H 5S', false, false, 1799172011000, NULL, NULL, NULL, 'Held the rank.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 34, 1799172006000, 'let_go', 5, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 35, 1799172006000, 'let_go', 5, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 36, 1799172006000, 'let_go', 5, 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 37, 1799172006000, 'accepted', 5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 38, 1799172006000, 'turn_started', 6, 3, '6', NULL, NULL, NULL, NULL, 1799172066000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 39, 1799172006500, 'played', 6, 3, '6', 2, '3S 3S', true, false, 1799172011500, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 40, 1799172006500, 'let_go', 6, 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 41, 1799172007000, 'let_go', 6, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 42, 1799172007000, 'accepted', 6, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 43, 1799172007000, 'turn_started', 7, 4, '7', NULL, NULL, NULL, NULL, 1799172067000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 44, 1799172007000, 'played', 7, 4, '7', 2, 'AD AS', true, false, 1799172012000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 45, 1799172007500, 'let_go', 7, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 46, 1799172007500, 'let_go', 7, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 47, 1799172007500, 'accepted', 7, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 48, 1799172007500, 'turn_started', 8, 0, '8', NULL, NULL, NULL, NULL, 1799172067500, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 49, 1799172008000, 'played', 8, 0, '8', 2, 'AC AC', true, false, 1799172013000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 50, 1799172008000, 'let_go', 8, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 51, 1799172008000, 'let_go', 8, 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 52, 1799172008000, 'accepted', 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 53, 1799172008000, 'turn_started', 9, 1, '9', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 54, 1799172009000, 'played', 9, 1, '8', 2, '8C 9H', true, false, 1799172014000, NULL, NULL, NULL, 'Slipped in the card that it needed latest.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('a3019d3111e6fd2ab5a9bda1', 55, 1799172009000, 'let_go', 9, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('fde71e3bf61fc21b4ab647bd', 1799172000000, '4bc0cd786b75449396fc64c9dc86fab1dc777a93c9360f5b5193010fb16eb89e', false, 'watch_f6bf0369701cc612d3d3fc76c4720eb3', 'UDDY5KBE', '{"rules":{"max_cards":4,"passing":"none","after_caught_lie":"next_rank","jokers":0,"ending":"first_out","claim":"exact","doubters":"anyone","decks":1,"max_turns":30},"timing":{"challenge_seconds":5,"turn_seconds":60,"cpu_delay_ms":1000}}');
INSERT INTO public.games VALUES ('20688f9000c890dbcb6a1bec', 1799172000000, 'demo-1', true, 'watch_c768f5394e25c009718317a96fea367c', NULL, '{"rules":{"max_cards":4,"passing":"none","after_caught_lie":"next_rank","jokers":0,"ending":"first_out","claim":"exact","doubters":"anyone","decks":1,"max_turns":12},"timing":{"challenge_seconds":0,"turn_seconds":0,"cpu_delay_ms":0}}');
INSERT INTO public.games VALUES ('a3019d3111e6fd2ab5a9bda1', 1799172000000, '1a8354fdf0335f05338d8f8c7d13fbd8cb8a2becacea9187c95a4448bccb1357', false, 'watch_368744c288c8359bc6d904339f436e35', 'DTSE9HSK', '{"rules":{"max_cards":4,"passing":"none","after_caught_lie":"next_rank","jokers":0,"ending":"last_standing","claim":"adjacent","doubters":"anyone","decks":2,"max_turns":30},"timing":{"challenge_seconds":5,"turn_seconds":60,"cpu_delay_ms":1000}}');
INSERT INTO public.receipts VALUES ('fde71e3bf61fc21b4ab647bd', 'e1497a7aaacc0834652896caa5e5621da0bd340f1333c50f44c470a2da196344', 'a71fafc1a1c8b2d2f7cf4ef66bd483e017a1665a8376bfd69d19b45c582a42a8');
INSERT INTO public.refusals VALUES ('a3019d3111e6fd2ab5a9bda1', 99, 0, 'doubt', 'wrong_turn', 'Turn 99 is still to come. The game is at turn 1.', 1799172000000, 'bf5bd1965f21d73f80fc9593');
INSERT INTO public.seat_tokens VALUES ('fde71e3bf61fc21b4ab647bd', 'd66589942a2ec4cec433e916917aafba31ee2d59df9558a49e2e5193b9ad447d', '25b76bf640e3');
INSERT INTO public.seat_tokens VALUES ('fde71e3bf61fc21b4ab647bd', 'eeaf49012a99b128c2d623ee8cb8e1e3f77face9b73e1b0f5dd42eb0c7575a08', 'c9749c38712b');
INSERT INTO public.seat_tokens VALUES ('20688f9000c890dbcb6a1bec', '2da0c33c037e305d59843df2bdc5fd6a0b31079475f40e35d210140710ce755f', 'cc90b5a84bbb');
INSERT INTO public.seat_tokens VALUES ('a3019d3111e6fd2ab5a9bda1', '7a223fc52cee2010ac1f0bfc093ef9f470165817370ec98cebb61a541b08ff31', '5529df53ecba');
INSERT INTO public.seat_tokens VALUES ('a3019d3111e6fd2ab5a9bda1', 'd698411d97dc36ea133a06cc5ff87813129beb3fca7055f34e19543a95c7d34f', 'c5a3d15a868f');
INSERT INTO public.seat_tokens VALUES ('a3019d3111e6fd2ab5a9bda1', 'f6fe9ce23fee43c8478a2ab5b2704f32a923ea26c12a5b6b5b5e8ebda4a40cd6', 'a11ddc5709ef');
INSERT INTO public.snapshots VALUES ('fde71e3bf61fc21b4ab647bd', 4, 1798188709097, 1, '{"origin":["fde71e3bf61fc21b4ab647bd",1799172000000,"4bc0cd786b75449396fc64c9dc86fab1dc777a93c9360f5b5193010fb16eb89e",false,"watch_f6bf0369701cc612d3d3fc76c4720eb3","UDDY5KBE"],"rules":[4,"none","next_rank",2,"first_out","exact","anyone",1,30],"timing":[0,60,0],"last_event_at":1799172000000,"last_active_at":1799172000000,"version":4,"status":"lobby","players":[["25b76bf640e3","Zoë 🃏",null,false,0,0,0],["ffb6ea30bef4","CPU1","hard",false,0,0,0],["c9749c38712b","Ben",null,false,0,0,0]],"game":null,"wait":[0,null,[],false],"memories":[],"turns_taken":0,"last_reveal":null,"reactions":0,"finished_at":null,"rematch_id":null}', 'lobby', 1799258400000, NULL, 0, 'Zoë 🃏, CPU1, Ben', NULL);
INSERT INTO public.snapshots VALUES ('20688f9000c890dbcb6a1bec', 54, 1798188709248, 1, '{"origin":["20688f9000c890dbcb6a1bec",1799172000000,"demo-1",true,"watch_c768f5394e25c009718317a96fea367c",null],"rules":[4,"none","next_rank",0,"first_out","exact","anyone",1,12],"timing":[0,0,0],"last_event_at":1799172000000,"last_active_at":1799172000000,"version":54,"status":"finished","players":[["cc90b5a84bbb","Player1",null,false,0,0,0],["651139ddca7e","CPU1","normal",false,0,0,0],["080d5929df70","CPU2","normal",false,0,0,0],["543b36b56fd6","CPU3","normal",false,0,0,0]],"game":{"hands":["2D 4C 6H 8C 8D 9C 9D 9S 10C KC","AC AH 3H 3S 6D 6S 7H 10S KS","3D 4S 6C 7S 8H 8S 10H QS KD KH","AD 4D 5H 7D 9H JC JD JH QD"],"dealer":1,"seat":1,"turn":12,"rank":"Q","pile":"AS 2S 5D 3C 2H 5S 4H 7C 5C 2C 10D JS QC QH","play":null,"passes":0,"out":[],"ended":"turn_limit"},"wait":[0,null,[],false],"memories":[],"turns_taken":12,"last_reveal":null,"reactions":0,"finished_at":1799172000000,"rematch_id":null}', 'finished', NULL, 1799172000000, 12, 'Player1, CPU1, CPU2, CPU3', 'CPU1, CPU3');
INSERT INTO public.snapshots VALUES ('a3019d3111e6fd2ab5a9bda1', 55, 1798188710050, 1, '{"origin":["a3019d3111e6fd2ab5a9bda1",1799172000000,"1a8354fdf0335f05338d8f8c7d13fbd8cb8a2becacea9187c95a4448bccb1357",false,"watch_368744c288c8359bc6d904339f436e35","DTSE9HSK"],"rules":[4,"none","next_rank",0,"last_standing","adjacent","anyone",2,30],"timing":[5,60,1000],"last_event_at":1799172009000,"last_active_at":1799172009000,"version":55,"status":"playing","players":[["5529df53ecba","Player1",null,false,0,0,1799172000000],["8b8ed9d43f6e","CPU1","hard",false,0,0,0],["67858452b1fc","CPU2","expert",false,0,0,0],["c5a3d15a868f","Player2",null,false,0,0,0],["a11ddc5709ef","Player3",null,false,0,0,0]],"game":{"hands":["AD AS 2C 2H 3C 3D 3H 5C 6S 7H 8D 9S 10D 10D 10H 10S JD JS QC QH QS KH KS","AH AH 2D 2D 2S 5D 6C 6D 6H 7S 10C 10S JD JH QC QD","2H 2S 3D 4D 7H 8D 8H 8H 8S 9D JC JC JS QD QH KC KD","4C 5D 5H 5S 6D 7C 7D 7D 7S 8C 9C 9D 9H 9S JH KD KS","2C 3C 3H 4D 4H 4S 6C 6H 6S 7C 8S 9C 10C 10H QS KC KH"],"dealer":2,"seat":1,"turn":9,"rank":"9","pile":"4C 4H 4S 5C 5H 5S 3S 3S AD AS AC AC 8C 9H","play":["8C 9H","8"],"passes":0,"out":[],"ended":null},"wait":[1799172009000,1799172014000,[0],false],"memories":[[1,[[23,16,17,17,17],[2,0,3,2,2],[1,7,2],"00030001100000658575777666802000000000000000000000000000000000000000000000000000000000000000000000",[[373,281,40,146,174,131,190,6,208,174,168,170,238,1],[8,14,11,17,252,169,194,172,13,8,6,13,25,0],[116,102,236,100,2,101,156,167,159,136,136,127,170,1],[4,109,247,119,133,2,166,173,159,144,144,144,173,1],[113,3,252,120,146,106,4,183,162,139,147,147,195,1]],[[2,2,1,133,0,1,0,0],[1,1,0,0,0,0,0,0],[1,1,0,40,0,0,0,0],[2,2,0,57,0,0,1,0],[2,2,0,54,0,0,0,0]]]],[2,[[23,16,17,17,17],[2,3,0,2,2],[1,7,2],"00003000000000867758747856602000000000000000000000000000000000000000000000000000000000000000000000",[[400,298,29,167,136,224,167,2,193,216,133,164,169,1],[194,133,194,2,113,188,159,90,163,186,110,133,138,1],[11,26,26,244,13,198,201,124,14,13,12,9,7,0],[7,141,226,149,119,6,173,94,169,198,124,149,140,1],[185,4,216,143,117,187,4,92,160,183,119,143,143,1]],[[2,2,1,157,0,1,0,0],[1,1,0,38,0,0,0,0],[1,1,0,0,0,0,0,0],[2,2,0,35,0,0,1,0],[2,2,0,48,0,0,0,0]]]]],"turns_taken":9,"last_reveal":{"seq":24,"at":1799172002000,"type":"doubted","turn":3,"seat":3,"target":0,"rank":"3","cards":["AC","AS"],"lie":true},"reactions":1,"finished_at":null,"rematch_id":null}', 'playing', 1799172014000, NULL, 9, 'Player1, CPU1, CPU2, Player2, Player3', NULL);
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
