import type { BotStarter } from './scene.js';

/** A bot that can be stopped and started again. Each step waits for the one before, so two never share the store. */
export class RestartableBot {
  #start: BotStarter | undefined;
  #running: Promise<Awaited<ReturnType<BotStarter>> | undefined> = Promise.resolve(undefined);

  start(start: BotStarter): Promise<void> {
    this.#start = start;
    return this.restart();
  }

  /** After a start that failed, this tries again. */
  async restart(): Promise<void> {
    this.#running = this.#running
      .catch(() => undefined)
      .then(async (bot) => {
        await bot?.stop();
        return this.#start?.();
      });
    await this.#running;
  }

  stop(): Promise<void> {
    this.#start = undefined;
    return this.restart();
  }
}
