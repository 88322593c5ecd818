import { unescape } from 'node:querystring';

export const HIDDEN = '[hidden]';

/** Secrets that are known by their place or shape, not by their value. */
const SECRET_SHAPES: readonly (readonly [RegExp, string])[] = [
  [/(\/(?:interactions|webhooks)\/\d+\/)[^/?\s"']+/g, `$1${HIDDEN}`],
  // An interaction's token starts with "interaction:" in base 64.
  [/aW50ZXJhY3Rpb246[\w+/=-]*/g, HIDDEN],
  [/(:\/\/[^\s:/@]*:)[^\s/]*@/g, `$1${HIDDEN}@`],
];

export interface Secrets {
  readonly token?: string;
  readonly storeUrl?: string;
}

/** Returns a function that takes these settings' secrets, and any interaction's token, out of a text. */
export function secretHider({ token = '', storeUrl = '' }: Secrets): (text: string) => string {
  const values = [token, ...passwordsIn(storeUrl)]
    .flatMap((value) => [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value)])
    .filter((value) => value !== '')
    .sort((a, b) => b.length - a.length);
  const known = [...new Set(values)];
  return (text) => {
    const shaped = SECRET_SHAPES.reduce((rest, [shape, hidden]) => rest.replace(shape, hidden), text);
    return known.reduce(hideValue, shaped);
  };
}

export function isSecretField(name: string): boolean {
  return /(?:token|password|authorization)$/i.test(name);
}

function hideValue(text: string, secret: string): string {
  // A short password may be a part of the marker itself.
  return text
    .split(HIDDEN)
    .map((part) => part.replaceAll(secret, HIDDEN))
    .join(HIDDEN);
}

function passwordsIn(url: string): string[] {
  const typed = /:\/\/[^:/@]*:(.+)@/.exec(url)?.[1];
  if (typed === undefined) return [];
  const parsed = URL.parse(url)?.password ?? '';
  return [typed, parsed, unescape(typed)];
}
