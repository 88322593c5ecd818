import { unescape } from 'node:querystring';

const HIDDEN = '[hidden]';

/** Secrets that are known by their place or shape, not by their value. */
const SECRET_SHAPES: readonly (readonly [RegExp, string])[] = [
  [/(\/(?:interactions|webhooks)\/\d+\/)[^/?\s"']+/g, `$1${HIDDEN}`],
  // An interaction's token starts with "interaction:" in base 64.
  [/aW50ZXJhY3Rpb246[\w+/=-]*/g, HIDDEN],
  [/(:\/\/[^\s:/@]*:)[^\s/]*@/g, `$1${HIDDEN}@`],
];

const SECRET_FIELD = /(?:token|password|authorization)$/i;

export interface Secrets {
  readonly token?: string;
  readonly storeUrl?: string;
  readonly apiUrl?: string;
}

/** Returns a function that takes these settings' secrets, and any interaction's token, out of a text. */
export function secretHider({ token = '', storeUrl = '', apiUrl = '' }: Secrets): (text: string) => string {
  const values = [token, ...passwordsIn(storeUrl), ...passwordsIn(apiUrl)]
    .flatMap((value) => [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value)])
    .filter((value) => value !== '')
    .sort((a, b) => b.length - a.length);
  const known = [...new Set(values)];
  return (text) => {
    const shaped = SECRET_SHAPES.reduce((rest, [shape, hidden]) => rest.replace(shape, hidden), text);
    return known.reduce(hideValue, shaped);
  };
}

/** A field's value, unless its name says that it is a secret. */
export function hideField(name: string, value: unknown): unknown {
  return SECRET_FIELD.test(name) ? HIDDEN : value;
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
