import { byId } from './dom.js';
import type { Action, EncodedFile, Outcome, View } from './protocol.js';

const GONE = 'The demo has stopped. Start it again and reload this page.';

const seat = new URLSearchParams();
let events: EventSource | undefined;
let show: (view: View) => void;

export function notify(text: string): void {
  byId('notice').textContent = text;
}

export function connect(onView: (view: View) => void): void {
  show = onView;
  listen();
}

/** Changes who is looking, or where. */
export function moveTo(what: 'member' | 'channel', id: string): void {
  seat.set(what, id);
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

export async function encodeFile(file: File): Promise<EncodedFile> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) };
}
