// Stores an event like a game's on each relay, and reads it back over a new connection.
// Takes {modules, relays, kind} on standard input, and prints why each failed, or null, as JSON.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const PATIENCE_MS = 8000;
const KEPT_SECONDS = 600;
const LATE_GAME = "A test of this relay, by Applejack's check-relays. ".repeat(40);

const { modules, relays, kind } = JSON.parse(readFileSync(0, "utf8"));
const load = createRequire(`${modules}/`);
const WebSocket = load("ws");
const { finalizeEvent, generateSecretKey, getPublicKey, nip44 } = load("nostr-tools");

/** Sends one frame. `judge` ends the talk by returning null for success, or why not. */
function talk(address, frame, judge) {
  const socket = new WebSocket(address);
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS, "it did not answer in time").unref();
    socket.on("open", () => socket.send(JSON.stringify(frame)));
    socket.on("error", (error) => resolve(`no connection (${error.code ?? error.message})`));
    socket.on("close", () => resolve("it closed the connection"));
    socket.on("message", (text) => {
      try {
        const verdict = judge(...JSON.parse(text));
        if (verdict !== undefined) resolve(verdict);
      } catch {
        resolve("its answer is not a Nostr relay's");
      }
    });
  }).finally(() => socket.terminate());
}

async function check(address) {
  const secret = generateSecretKey();
  const now = Math.floor(Date.now() / 1000);
  const content = nip44.encrypt(LATE_GAME, nip44.getConversationKey(secret, getPublicKey(secret)));
  const tags = [["d", "check"], ["expiration", String(now + KEPT_SECONDS)]];
  const event = finalizeEvent({ kind, created_at: now, tags, content }, secret);
  const refusal = await talk(address, ["EVENT", event], (type, _id, accepted, why) => {
    if (type === "OK") return accepted ? null : `it refused the message (${why})`;
  });
  const request = ["REQ", "check", { kinds: [kind], authors: [event.pubkey], limit: 1 }];
  return refusal ?? talk(address, request, (type, _name, more) => {
    if (type === "EVENT" && more.content === content) return null;
    if (type === "EOSE") return "it accepted the message, and did not give it back";
    if (type === "CLOSED") return `it refused to be read (${more})`;
  });
}

console.log(JSON.stringify(await Promise.all(relays.map((relay) => check(relay).catch(String)))));
