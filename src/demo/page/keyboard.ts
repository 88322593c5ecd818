import { act, notify } from './connection.js';
import type { Action, MessageView, View } from './protocol.js';

const ARROWS: Record<string, string> = { ArrowLeft: '⬅️', ArrowDown: '⬇️', ArrowRight: '➡️', ArrowUp: '⬆️' };
const PLAYER = /^<@(\d+)>/;

/** A press of the message's button for this arrow, or else of its reaction. */
function pressOf({ id, rows, reactions }: MessageView, emoji: string): Action | undefined {
  const arrow = rows.flat().find((control) => control.kind === 'button' && control.emoji === emoji);
  if (arrow) return { type: 'click', message: id, id: arrow.id };
  return reactions.some((it) => it.emoji === emoji) ? { type: 'react', message: id, emoji } : undefined;
}

/** Presses the newest board that is not another member's. One with buttons comes first: a finished one keeps its reactions. */
async function press({ messages, me }: View, emoji: string): Promise<void> {
  const presses = messages
    .filter(({ author, content }) => author.isBot && (PLAYER.exec(content)?.[1] ?? me) === me)
    .flatMap((message) => pressOf(message, emoji) ?? [])
    .reverse();
  const action = presses.find(({ type }) => type === 'click') ?? presses[0];
  if (action) await act(action);
  else notify('The arrow keys play once you have a board here.');
}

/** Whether the arrow keys have their usual work to do, such as moving the caret in typed text. */
function isEditing(target: Element): boolean {
  return (
    target.closest('form, dialog') !== null || (target instanceof HTMLTextAreaElement && target.value !== '')
  );
}

export function playWithArrowKeys(latest: () => View | undefined): void {
  // Requests made together could overtake each other, so each key waits for the one before.
  let previous = Promise.resolve();
  document.addEventListener('keydown', (event) => {
    const emoji = ARROWS[event.key];
    if (!emoji || event.altKey || event.ctrlKey || event.metaKey || isEditing(event.target as Element))
      return;
    event.preventDefault();
    if (event.repeat) return;
    previous = previous.then(() => {
      const view = latest();
      return view && press(view, emoji);
    });
  });
}
