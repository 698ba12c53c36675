// Gets this browser its one seat in a series' newest game, by rematch or by invite.

import { gameLink } from "../addresses.js";
import { gamePath, request, unless } from "../api/client.js";
import { Problem } from "../api/problem.js";
import { linkedIfPossible } from "../profile/account.js";
import { dropTicket, preferences, savedSeat, saveTicket, updateSeat } from "../saved.js";
import { keepSeat } from "../seat-checks.js";
import { isOver, markTicket, placeIn } from "./place.js";

// After any other failure the join may have gone through, in this tab or in another.
const JOIN_REFUSALS = [
  "not_found",
  "wrong_status",
  "table_full",
  "removed",
  "limit_reached",
  "invalid_request",
];

async function sendJoin({ id, key, sent }) {
  try {
    const body = { name: sent.name };
    const admission = await linkedIfPossible((token) =>
      request("POST", `invites/${sent.code}/join`, { token, body, key }),
    );
    keepSeat(admission);
    // The host may have changed the code since, and the link with the old one must find the seat.
    const { oldInvites } = savedSeat(admission.game.id);
    updateSeat(admission.game.id, { oldInvites: [...oldInvites, sent.code] });
    dropTicket(id);
    return admission.game;
  } catch (problem) {
    if (JOIN_REFUSALS.includes(problem.code)) saveTicket(id, { sent: undefined });
    throw problem;
  }
}

/** Send again a join whose answer never came. Gives its game, or nothing if it is refused. */
export const finishJoin = (ticket) =>
  sendJoin(ticket).catch(unless(...JOIN_REFUSALS, "idempotency_mismatch"));

/** Join as a newcomer, unless another tab has done so. Gives the game. */
export async function join(series, code, name) {
  const { ticket, seat, newest } = placeIn(series);
  if (seat) return newest;
  // A key holds for one body only, so a join that is under way keeps its name.
  markTicket(series, { sent: ticket?.sent ?? { code, name: name || undefined } });
  return sendJoin(placeIn(series).ticket);
}

/** A rematch copies the last game's timing, which a pause or "Skip to the end" may have changed. */
async function restoreTiming({ token, game }, chosen) {
  const timing = { ...chosen, window_start: "when_seen" };
  await request("PATCH", gamePath(game.id), { token, body: { timing } });
  return timing;
}

/** Ask for rematches until one is not over. Gives that game, or nothing if this player had left. */
async function rematch(pass) {
  let { id, token } = pass;
  for (;;) {
    const admission = await request("POST", `${gamePath(id)}/rematch`, { token }).catch(
      unless("seat_required"),
    );
    if (!admission) return updateSeat(id, { departure: "left" });
    const { game } = admission;
    const solo = !game.lobby && game.turn;
    keepSeat(admission, solo ? await restoreTiming(admission, pass.timing) : undefined);
    if (game.you && !game.result) return game;
    [id, token] = [game.id, admission.token];
  }
}

async function joinNewest(series, invite) {
  const door = await request("GET", `invites/${invite}/latest`).catch(unless("not_found"));
  if (!door) throw new Problem({ code: "invite_needed" });
  if (door.status !== "lobby") return undefined;
  // With no code for the lobby, the one that we hold admits us only if it is the lobby's own.
  const code = door.invite_code ?? invite;
  const room = await request("GET", `invites/${code}`);
  if (room.status !== "lobby" && !door.invite_code) throw new Problem({ code: "invite_needed" });
  return room.open_seats ? join(series, code, preferences().name) : undefined;
}

async function findSeat(series) {
  const { ticket } = placeIn(series);
  if (ticket?.sent) await finishJoin(ticket);
  const { seat, pass, invite, newest, removed } = placeIn(series);
  if (seat && !isOver(newest)) return newest;
  const game = pass && (await rematch(pass));
  if (game) return game;
  if (invite) return joinNewest(series, invite);
  throw new Problem({ code: removed ? "removed" : "invite_needed" });
}

/**
 * Take a seat in the series' newest game, or wait for one if that game is full or under way.
 * Gives the address to go to either way. Rejects if this person may not sit.
 */
export async function playOn(series) {
  try {
    const game = await findSeat(series).catch(unless("wrong_status", "table_full"));
    const { ticket, newest, pass } = placeIn(series);
    if (!game && pass && isOver(newest)) throw new Problem({ code: "rematch_closed" });
    if (!game) markTicket(series, { waiting: true });
    else if (ticket) dropTicket(ticket.id);
    return gameLink(game ?? newest);
  } catch (problem) {
    const { last } = placeIn(series);
    if (problem.code === "removed" && last) updateSeat(last.id, { departure: "removed" });
    if (!problem.isTransient && !problem.isBusy) markTicket(series, { waiting: false });
    throw problem;
  }
}
