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

const shown = new WeakMap<Element, string>();

/** Redraws a container only when its data has changed, so that focus and half-made clicks survive. */
export function fill(container: Element, data: unknown, draw: () => Child[]): void {
  const signature = JSON.stringify(data);
  if (shown.get(container) === signature) return;
  shown.set(container, signature);
  container.replaceChildren(...draw().filter((child) => child !== false && child !== undefined));
}
