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

/** The same, for a job whose picture is an extra: null without canvas. */
export function ifCanvas<Module>(load: () => Promise<Module>): Promise<Module | null> {
  return withCanvas(load).catch((error: unknown) => {
    if (error instanceof WorkerError) return null;
    throw error;
  });
}
