import { act } from './connection.js';
import { drawFile, drawMarkup } from './content.js';
import { drawControl, dropdown } from './controls.js';
import { button, byId, element, fill } from './dom.js';
import { formatTime, parseMarkdown } from './markdown.js';
import type { MessageView, View } from './protocol.js';

const PARTS = ['header', 'content', 'files', 'rows', 'reactions', 'footer'] as const;
const dismissed = new Set<string>();

function drawHeader(
  { id, author, time, cause, ephemeral, deletable }: MessageView,
  view: View,
): (HTMLElement | false | undefined)[] {
  const entries = [
    ...view.menuCommands.map((name) => button('', () => void act({ type: 'menu', message: id, name }), name)),
    ...(deletable
      ? [button('danger', () => void act({ type: 'delete', message: id }), 'Delete message')]
      : []),
  ];
  const seat = view.members.findIndex((member) => member.id === author.id);
  return [
    cause &&
      element(
        'div',
        { className: 'cause' },
        `${cause.user} used `,
        element('span', { className: 'mention' }, cause.label),
      ),
    element(
      'div',
      { className: 'byline' },
      element(
        'span',
        { className: `avatar seat-${seat}`, ariaHidden: 'true' },
        author.isBot ? author.name : author.name.charAt(0),
      ),
      element('b', {}, author.name),
      author.isBot && element('span', { className: 'badge' }, 'APP'),
      element('time', {}, formatTime(time / 1000, 't')),
      !ephemeral &&
        entries.length > 0 &&
        dropdown('menu', element('summary', { ariaLabel: 'Message menu' }, '⋯'), entries),
    ),
  ];
}

function drawReactions({ id, reactions }: MessageView): HTMLElement[] {
  return reactions.map(({ emoji, count, mine }) =>
    Object.assign(
      button('reaction', () => void act({ type: 'react', message: id, emoji }), `${emoji} ${count}`),
      {
        ariaPressed: String(mine),
        ariaLabel: `React with ${emoji}`,
      },
    ),
  );
}

function update(article: HTMLElement, message: MessageView, view: View): void {
  const { id, author, loading, ephemeral, files, rows } = message;
  const part = (name: (typeof PARTS)[number]): Element => article.children[PARTS.indexOf(name)] as Element;
  const dismiss = (): void => {
    dismissed.add(id);
    article.remove();
  };
  const markup = parseMarkdown(loading ? `*${author.name} is thinking…*` : message.content, view.mentions);
  article.classList.toggle('ephemeral', ephemeral);
  article.classList.toggle('pinged', message.pingsMe);
  fill(part('header'), [message.deletable, view.menuCommands], () => drawHeader(message, view));
  fill(part('content'), markup, () => markup.map(drawMarkup));
  fill(part('files'), files, () => files.map((file, index) => drawFile(file, part('files').children[index])));
  fill(part('rows'), rows, () =>
    rows.map((row) =>
      element('div', { className: 'row' }, ...row.map((control) => drawControl(id, control))),
    ),
  );
  fill(part('reactions'), message.reactions, () => drawReactions(message));
  fill(part('footer'), ephemeral, () =>
    ephemeral ? ['Only you can see this · ', button('', dismiss, 'Dismiss message')] : [],
  );
}

export function showMessages(view: View): void {
  const list = byId('messages');
  const stale = new Set(list.children);
  let previous: HTMLElement | undefined;
  for (const message of view.messages.filter(({ id }) => !dismissed.has(id))) {
    const id = `message-${message.id}`;
    const article =
      document.getElementById(id) ??
      element('article', { id }, ...PARTS.map((className) => element('div', { className })));
    if (!stale.delete(article)) {
      if (previous) previous.after(article);
      else list.prepend(article);
    }
    update(article, message, view);
    previous = article;
  }
  for (const article of stale) article.remove();
}
