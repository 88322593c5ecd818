import { moveTo } from './connection.js';
import { element } from './dom.js';
import type { Markup } from './markdown.js';
import type { FileView } from './protocol.js';

const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)\/(\d+)/;
const BLOCKS = ['line', 'heading', 'subtext', 'quote', 'bullet'];

/** A link to a message leads to it in this page, since Discord itself has no such message. */
function link(url: string, children: (Node | string)[]): HTMLAnchorElement {
  const [, channel, message] = MESSAGE_LINK.exec(url) ?? [];
  const target = channel
    ? { href: `#message-${message}`, onclick: () => moveTo('channel', channel) }
    : { href: url, target: '_blank', rel: 'noreferrer' };
  return element('a', target, ...children);
}

export function drawMarkup(part: Markup): Node | string {
  if (part.kind === 'emoji')
    return element('img', { className: 'emoji', src: `/emojis/${part.id}`, alt: part.text });
  if ('text' in part) {
    if (part.kind === 'text') return part.text;
    return element(part.kind === 'block' ? 'pre' : 'span', { className: part.kind }, part.text);
  }
  const children = part.children.map(drawMarkup);
  if (part.kind === 'link') return link(part.url, children);
  return element(BLOCKS.includes(part.kind) ? 'div' : 'span', { className: part.kind }, ...children);
}

export function drawFile(
  { id, name, size, description, isImage, preview }: FileView,
  old?: Element,
): HTMLElement {
  const url = `/files/${id}`;
  if (isImage) {
    // A reused element shows its old picture until the new one has loaded, so a move does not flicker.
    return Object.assign(old instanceof HTMLImageElement ? old : element('img'), {
      src: url,
      alt: description ?? name,
    });
  }
  return element(
    'figure',
    {},
    preview !== undefined && element('pre', {}, preview),
    element(
      'figcaption',
      {},
      element('a', { href: url, download: name }, name),
      element('small', {}, size < 1024 ? `${size} bytes` : `${Math.round(size / 1024)} KB`),
    ),
  );
}
