type Child = Node | string | false | undefined;

/** Builds an element. Strings become text nodes, so nothing that a member or the bot wrote is ever HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child) => child !== false && child !== undefined));
  return node;
}

export function button(className: string, onclick: () => void, ...children: Child[]): HTMLButtonElement {
  return element('button', { type: 'button', className, onclick }, ...children);
}

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

const nameOf = (control: Element): string | null => control.ariaLabel ?? control.textContent;

const shown = new WeakMap<Element, string>();

/** Redraws a container only when its data has changed, so that half-made clicks survive, and keeps the focus. */
export function fill(container: Element, data: unknown, draw: () => Child[]): void {
  const signature = JSON.stringify(data);
  if (shown.get(container) === signature) return;
  shown.set(container, signature);
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  container.replaceChildren(...draw().filter((child) => child !== false && child !== undefined));
  if (!focused) return;
  const controls = [...container.querySelectorAll<HTMLElement>('button, a, summary')];
  controls.find((control) => nameOf(control) === nameOf(focused))?.focus({ preventScroll: true });
}
