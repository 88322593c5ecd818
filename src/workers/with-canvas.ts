import { WorkerError } from './errors.js';

/** Loads a module that draws. Canvas is optional, so its absence is a named failure. */
export async function withCanvas<Module>(load: () => Promise<Module>): Promise<Module> {
  try {
    await import('@napi-rs/canvas');
  } catch (cause) {
    throw new WorkerError('no-canvas', `pictures need @napi-rs/canvas, which did not load: ${String(cause)}`);
  }
  return load();
}

/** Loads a module that draws, or gives null without canvas, for a job that can do without its picture. */
export function ifCanvas<Module>(load: () => Promise<Module>): Promise<Module | null> {
  return withCanvas(load).catch((error: unknown) => {
    if (error instanceof WorkerError) return null;
    throw error;
  });
}
