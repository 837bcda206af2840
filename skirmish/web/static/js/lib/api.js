// Calls to the server. Every rule is there; the page only asks and draws.

const NO_CONTENT = 204;

export class Refused extends Error {
  /**
   * @param {string} reason
   * @param {number} status 0 when the server could not be reached.
   * @param {Partial<import("./wire.js").RefusalReply>} [body]
   */
  constructor(reason, status, body = {}) {
    super(reason);
    this.status = status;
    this.body = body;
  }
}

/**
 * GET, or with a body POST. Throws `Refused`.
 * @template {{}} [Reply=any] Taken from where the result goes, so declare that.
 * @param {string} path
 * @param {object} [body]
 * @param {string} [method]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply>} Null when the server has nothing to say.
 */
export async function call(path, body, method = body ? "POST" : "GET", signal = undefined) {
  const headers = { "Content-Type": "application/json" };
  const request = { method, headers, signal, body: body && JSON.stringify(body) };
  let response;
  try {
    response = await fetch(`/api/${path}`, request);
    // An answer that breaks off half way is no answer.
    if (response.ok) {
      const reply = response.status === NO_CONTENT ? null : await response.json();
      return reply;
    }
  } catch {
    throw new Refused("Skirmish is not answering. Start it again: nothing is lost.", 0);
  }
  /** @type {Partial<import("./wire.js").RefusalReply>} */
  const reply = await response.json().catch(() => ({}));
  throw new Refused(reply.error ?? response.statusText, response.status, reply);
}

/** @param {string} name */
export function gamePath(name) {
  return `games/${encodeURIComponent(name)}`;
}

/** @param {string} name */
export function playAddress(name) {
  return `/play/${encodeURIComponent(name)}`;
}
