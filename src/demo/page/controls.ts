import { act } from './connection.js';
import { link } from './content.js';
import { button, element } from './dom.js';
import type { ButtonView, Item, SelectView } from './protocol.js';

export function dropdown(
  className: string,
  summary: HTMLElement,
  entries: HTMLElement[],
): HTMLDetailsElement {
  return element('details', { className }, summary, element('div', { className: 'list' }, ...entries));
}

/** A dropdown stays open only while the clicks are on its own summary or checkboxes. */
export function closeDropdowns({ target }: MouseEvent): void {
  const clicked = target as Element;
  for (const open of document.querySelectorAll('details[open]')) {
    if (!open.contains(clicked) || clicked.closest('button')) open.removeAttribute('open');
  }
}

export function itemLabel({ name, description }: Omit<Item, 'id'>): HTMLElement {
  return element('span', { className: 'item' }, name, description && element('small', {}, description));
}

function drawButton(message: string, { id, label, emoji, style, url, disabled }: ButtonView): HTMLElement {
  const className = `control style-${style}`;
  const face = [emoji, label].filter((text) => text !== '').map((text) => element('span', {}, text));
  if (url) return link(url, className, ...face, '↗');
  return Object.assign(
    button(className, () => void act({ type: 'click', message, id }), ...face),
    { disabled },
  );
}

function drawSelect(
  message: string,
  { id, placeholder, items, multiple, disabled }: SelectView,
): HTMLElement {
  const send = (values: string[]): void => void act({ type: 'select', message, id, values });
  const checklist = (): HTMLElement[] => {
    const boxes = items.map((item) => ({
      item,
      box: element('input', { type: 'checkbox', checked: item.selected ?? false }),
    }));
    const done = (): void => send(boxes.filter(({ box }) => box.checked).map(({ item }) => item.id));
    return [
      ...boxes.map(({ item, box }) => element('label', {}, box, itemLabel(item))),
      button('done', done, 'Done'),
    ];
  };
  const entries = multiple
    ? checklist()
    : items.map((item) => button('', () => send([item.id]), itemLabel(item)));
  const chosen = items.filter(({ selected }) => selected).map(({ name }) => name);
  const summary = element(
    'summary',
    { className: chosen.length > 0 ? '' : 'empty' },
    chosen.join(', ') || placeholder,
  );
  return Object.assign(dropdown('select', summary, entries), { inert: disabled });
}

export function drawControl(message: string, control: ButtonView | SelectView): HTMLElement {
  return control.kind === 'button' ? drawButton(message, control) : drawSelect(message, control);
}
