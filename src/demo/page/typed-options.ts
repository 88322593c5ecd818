import type { CommandView, FieldView } from './protocol.js';

export interface TypedOptions {
  values: Map<string, string>;
  /** A sentence for each thing that was typed and could not be used. */
  problems: string[];
}

const plain = (word: string): string => word.toLowerCase().replace(/^[@#]/, '');

/** The value for the field's input, or else what the field takes. */
function read({ kind, items }: FieldView, text: string): { value: string } | { takes: string } {
  if (kind === 'file') return { takes: 'a file, chosen below' };
  if (kind === 'number') return /^-?\d+(\.\d+)?$/.test(text) ? { value: text } : { takes: 'a number' };
  if (kind !== 'pick') return { value: text };
  const item = items.find(({ id, name }) => [id, name].map(plain).includes(plain(text)));
  return item ? { value: item.id } : { takes: `one of: ${items.map(({ name }) => name).join(', ')}` };
}

/** Reads what follows a command: `name:value` pairs. Text before them is for its first option that is not a file. */
export function readTypedOptions({ path, fields }: CommandView, typed: string): TypedOptions {
  const result: TypedOptions = { values: new Map(), problems: [] };
  // Any other word counts as a name only if a value follows its colon at once, so prose and links stay whole.
  const names = [...fields.map(({ name }) => name), '[a-z][\\w-]*(?=:[^\\s/])'];
  const parts = ['', ...typed.split(new RegExp(`\\s(${names.join('|')}):`, 'i'))];
  for (let at = 0; at < parts.length; at += 2) {
    const [name = '', text = ''] = parts.slice(at, at + 2).map((part) => part.trim());
    if (text === '') continue;
    const field = fields.find((it) => (name ? it.name === name.toLowerCase() : it.kind !== 'file'));
    const leftOut = `Left out "${name && `${name}:`}${text}"`;
    const reading = field && read(field, text);
    if (!field || !reading) result.problems.push(`${leftOut}: /${path} has no such option.`);
    else if (result.values.has(field.name))
      result.problems.push(`${leftOut}: ${field.name} is already given.`);
    else if ('takes' in reading) result.problems.push(`${leftOut}: ${field.name} takes ${reading.takes}.`);
    else result.values.set(field.name, reading.value);
  }
  return result;
}
