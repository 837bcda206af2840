// Previews for a moving pointer: one request at a time, and only the newest wish waits its turn.

const PAUSE_MS = 30;

export class Latest {
  /** @type {(() => Promise<void>) | null} */
  #waiting = null;
  #running = false;
  #era = 0;

  /**
   * @template T
   * @param {() => Promise<T>} fetch
   * @param {(reply: T) => void} use Not called if `drop` came between.
   */
  async ask(fetch, use) {
    const era = this.#era;
    this.#waiting = async () => {
      const reply = await fetch();
      if (era === this.#era) use(reply);
    };
    if (this.#running) return;
    this.#running = true;
    try {
      while (this.#waiting) {
        const job = this.#waiting;
        this.#waiting = null;
        await Promise.all([job(), new Promise((resolve) => setTimeout(resolve, PAUSE_MS))]);
      }
    } finally {
      this.#running = false;
    }
  }

  /** Forget all that was asked so far. */
  drop() {
    this.#era += 1;
    this.#waiting = null;
  }
}
