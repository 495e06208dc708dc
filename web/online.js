// The two devices of applejack/online/devices.py. The build puts `NostrTools` before this.
// Python takes undefined for None.

const { finalizeEvent, getEventHash, getPublicKey, nip44, utils, verifyEvent } = NostrTools;

/** nostr-tools signs only events, so a text is signed as one. No relay is ever sent it. */
const statement = (content) => ({ kind: 4620, created_at: 0, tags: [], content });

const known = new Map();

function keysOf(hex) {
  if (!known.has(hex)) {
    const secret = utils.hexToBytes(hex);
    known.set(hex, { secret, pubkey: getPublicKey(secret) });
  }
  return known.get(hex);
}

function conversationKey(hex) {
  const keys = keysOf(hex);
  return (keys.conversation ??= nip44.getConversationKey(keys.secret, keys.pubkey));
}

function otherwise(fallback, attempt) {
  return (...given) => {
    try {
      return attempt(...given);
    } catch {
      return fallback;
    }
  };
}

export const cipher = {
  public_key: otherwise(undefined, (secret) => keysOf(secret).pubkey),
  sign: otherwise("", (secret, text) => finalizeEvent(statement(text), keysOf(secret).secret).sig),
  verify: otherwise(false, (pubkey, text, sig) => {
    const event = { ...statement(text), pubkey, sig };
    return verifyEvent({ ...event, id: getEventHash(event) });
  }),
  // What cannot be sealed becomes an event that says nothing, and that no relay accepts.
  seal: otherwise('{"id":""}', (secret, text, draft) => {
    const content = nip44.encrypt(text, conversationKey(secret));
    return JSON.stringify(finalizeEvent({ ...JSON.parse(draft), content }, keysOf(secret).secret));
  }),
  unseal: otherwise(undefined, (secret, content) => nip44.decrypt(content, conversationKey(secret))),
};

/** The three callbacks are never called from inside a method. */
export function sockets(longestFrame, opened, closed, received) {
  const held = new Map();

  function close(address) {
    const socket = held.get(address);
    held.delete(address);
    socket?.close();
  }

  function open(address) {
    close(address);
    const socket = connect(address);
    held.set(address, socket);
    const isHeld = () => held.get(address) === socket;
    socket.onopen = () => isHeld() && opened(address);
    socket.onclose = () => isHeld() && held.delete(address) && closed(address);
    socket.onmessage = ({ data }) => {
      if (isHeld() && typeof data === "string" && data.length <= longestFrame) received(address, data);
    };
  }

  function send(address, frame) {
    const socket = held.get(address);
    if (socket?.readyState === 1) socket.send(frame);
  }

  return { open, send, close };
}

/** A browser may refuse at once, as it does ws:// on a secure page. That is a socket that closes. */
function connect(address) {
  try {
    return new WebSocket(address);
  } catch {
    const refused = { close() {} };
    setTimeout(() => refused.onclose());
    return refused;
  }
}
