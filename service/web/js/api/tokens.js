// Which token a request goes with, and what its refusal means. A linked seat has two ways in: its
// own token, and the profile's, which goes on working when the seat's has been stopped.

import { noteSignedOut, savedProfile } from "../profile/saved-profile.js";
import { savedSeats, updateSeat } from "../saved.js";
import { Problem } from "./problem.js";

const isProfileToken = (token) => Boolean(token?.startsWith("profile_"));

function linkedSeat(token) {
  const profile = token && savedProfile();
  return (
    profile && savedSeats().find((seat) => seat.token === token && seat.profile === profile.id)
  );
}

export const isOfProfile = (token) => isProfileToken(token) || Boolean(linkedSeat(token));

export const tokenToSend = (token) => (linkedSeat(token)?.stopped ? savedProfile().token : token);

/**
 * Call `send` with the token, or with the profile's if that one has been stopped. Whichever is
 * used, `token_invalid` means that the game is gone, and `signed_out` that the profile is.
 */
export async function withWorkingToken(token, send, readsGame) {
  const sent = tokenToSend(token);
  try {
    return await send(sent);
  } catch (problem) {
    const isStopped = problem.code === "token_invalid";
    if (isProfileToken(sent)) {
      if (isStopped) noteSignedOut(sent);
      if (isStopped) throw new Problem({ ...problem, code: "signed_out" });
      const isGone = readsGame && problem.code === "not_found";
      throw isGone ? new Problem({ ...problem, code: "token_invalid" }) : problem;
    }
    const seat = isStopped && linkedSeat(token);
    if (!seat) throw problem;
    updateSeat(seat.id, { stopped: true });
    return withWorkingToken(savedProfile().token, send, readsGame);
  }
}
