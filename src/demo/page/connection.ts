import { byId } from './dom.js';
import type { Action, EncodedFile, Outcome, View } from './protocol.js';

const GONE = 'The demo has stopped. Start it again and reload this page.';
const MAX_FILE_BYTES = 10 * 1024 * 1024;

/** Kept in the page's address, so that a reload stays in the same seat. */
const seat = new URLSearchParams(location.search);
let events: EventSource | undefined;
let show: (view: View) => void;

export function notify(text: string, kind: 'problem' | 'news' = 'problem'): void {
  Object.assign(byId('notice'), { textContent: text, className: kind });
}

export function connect(onView: (view: View) => void): void {
  show = onView;
  listen();
}

/** Changes who is looking, or where. */
export function moveTo(what: 'member' | 'channel', id: string): void {
  seat.set(what, id);
  history.replaceState(null, '', `?${seat.toString()}`);
  listen();
}

function listen(): void {
  events?.close();
  events = new EventSource(`/events?${seat.toString()}`);
  events.onopen = () => notify('');
  events.onerror = () => notify(GONE);
  events.onmessage = ({ data }: MessageEvent<string>) => show(JSON.parse(data) as View);
}

export async function act(action: Action): Promise<Outcome> {
  const outcome = await fetch(`/actions?${seat.toString()}`, { method: 'POST', body: JSON.stringify(action) })
    .then((response) => response.json() as Promise<Outcome>)
    .catch((): Outcome => ({ error: GONE }));
  notify(outcome.error ?? '');
  return outcome;
}

/** Undefined if the file cannot be sent. The notice then says why. */
export async function encodeFile(file: File): Promise<EncodedFile | undefined> {
  const tooLarge = file.size > MAX_FILE_BYTES;
  // A browser refuses to read a file that was edited or moved after it was chosen.
  const buffer = tooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
  if (!buffer) {
    notify(
      `${file.name} ${tooLarge ? 'is over the limit of 10 MiB.' : 'has changed since you chose it. Choose it again.'}`,
    );
    return undefined;
  }
  const characters = Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte));
  return { name: file.name, base64: btoa(characters.join('')) };
}
