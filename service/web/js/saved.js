// What this browser remembers: its seats, so that a reload finds them, and the last set-up.

import { Problem } from "./api/client.js";

const MOST_SEATS = 30;

// Where storage is blocked or full, the game still works until the page is closed.
const unsaved = new Map();

function read(key, fallback) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`doubtit.${key}`)) ?? fallback;
  } catch {
    return fallback;
  }
}

function write(key, value) {
  try {
    localStorage.setItem(`doubtit.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export const preferences = () => read("preferences", {});

export const prefer = (choices) => write("preferences", { ...preferences(), ...choices });

/** This browser's seats, newest first. */
export const savedSeats = () => read("seats", []);

export const savedSeat = (id) => savedSeats().find((seat) => seat.id === id);

export function updateSeat(id, fields) {
  write(
    "seats",
    savedSeats().map((seat) => (seat.id === id ? { ...seat, ...fields } : seat)),
  );
}

/** Keep the seat that a create, join or rematch answered with, and go to its game. */
export function takeSeat({ token, game }, timing = game.timing) {
  const seat = { id: game.id, token, timing, invite: game.invite_code };
  const others = savedSeats().filter(({ id }) => id !== game.id);
  write("seats", [seat, ...others].slice(0, MOST_SEATS));
  location.hash = `game=${game.id}`;
}

export function tokenFor(route) {
  const token = route.get("watch") ?? savedSeat(route.get("game"))?.token;
  if (!token) throw new Problem({ code: "no_seat" });
  return token;
}
