const PATIENCE_MS = 30_000;

/** Tells listeners that something changed, so that nobody has to poll. */
export class Signal {
  readonly #listeners = new Set<() => void>();

  /** Returns the function that stops listening. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  notify(): void {
    for (const listener of this.#listeners) listener();
  }

  /** Resolves with the first truthy result of `look`, which is tried now and after each change. */
  until<T>(look: () => T, what: string, timeoutMs = PATIENCE_MS): Promise<NonNullable<T>> {
    return new Promise((resolve, reject) => {
      const finish = (): void => {
        clearTimeout(timer);
        stop();
      };
      const check = (): void => {
        try {
          const found = look();
          if (!found) return;
          resolve(found);
        } catch (error) {
          reject(error);
        }
        finish();
      };
      const timer = setTimeout(() => {
        finish();
        reject(new Error(`Gave up waiting for ${what}`));
      }, timeoutMs);
      const stop = this.listen(check);
      check();
    });
  }
}
