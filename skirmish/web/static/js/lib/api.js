// Calls to the server. Every rule is there; the page only asks and draws.

export class Refused extends Error {
  /**
   * @param {string} reason
   * @param {number} status 0 when the server could not be reached.
   */
  constructor(reason, status) {
    super(reason);
    this.status = status;
  }
}

/**
 * GET, or with a body POST. Throws `Refused`.
 * @param {string} path
 * @param {object} [body]
 * @param {string} [method]
 * @returns {Promise<any>}
 */
export async function call(path, body, method = body ? "POST" : "GET") {
  const headers = { "Content-Type": "application/json" };
  let response;
  try {
    response = await fetch(`/api/${path}`, { method, headers, body: body && JSON.stringify(body) });
  } catch {
    throw new Refused("Skirmish is not answering. Start it again: nothing is lost.", 0);
  }
  const reply = await response.json().catch(() => ({}));
  if (!response.ok) throw new Refused(reply.error ?? response.statusText, response.status);
  return reply;
}

/** @param {string} name */
export function gamePath(name) {
  return `games/${encodeURIComponent(name)}`;
}
