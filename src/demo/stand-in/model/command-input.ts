import { NotPossible } from '../errors.js';
import { type CommandOption, isBranch, OptionType } from '../rules/command-schema.js';
import type { Upload } from './attachment.js';
import type { Command } from './command-registry.js';
import type { EntityKind, Resolved } from './resolved.js';

/** A user, a role or a channel is any object with its `id`. */
type OptionValue = string | number | boolean | Upload | { id: string };
export type OptionValues = Record<string, OptionValue | undefined>;

/** Something that can be typed and run, such as `2048 start`. */
export interface SlashEntry {
  path: string;
  description: string;
  options: CommandOption[];
  command: Command;
}

export const OPTION_ENTITIES: Record<number, EntityKind> = {
  [OptionType.user]: 'user',
  [OptionType.channel]: 'channel',
  [OptionType.role]: 'role',
};

export function slashEntries(commands: Command[]): SlashEntry[] {
  const expand = (command: Command, node: Command | CommandOption, path: string): SlashEntry[] => {
    const { description, options = [] } = node;
    if (!options.some(isBranch)) return [{ path, description, options, command }];
    return options.flatMap((branch) => expand(command, branch, `${path} ${branch.name}`));
  };
  return commands
    .filter(({ type }) => type === 1)
    .flatMap((command) => expand(command, command, command.name));
}

function within(value: number, min = -Infinity, max = Infinity): boolean {
  return value >= min && value <= max;
}

function accepts(option: CommandOption, value: string | number | boolean): boolean {
  if (option.choices?.length) return option.choices.some((choice) => choice.value === value);
  if (typeof value === 'boolean') return option.type === OptionType.boolean;
  if (typeof value === 'string') {
    return (
      option.type === OptionType.string &&
      within(value.length, option.min_length ?? 1, option.max_length ?? 6000)
    );
  }
  const fits =
    option.type === OptionType.number || (option.type === OptionType.integer && Number.isSafeInteger(value));
  return fits && within(value, option.min_value, option.max_value);
}

function limitsOf({ type, min_value, max_value, max_length }: CommandOption): string {
  if (max_length !== undefined) return `. It takes up to ${max_length} characters`;
  if (type !== OptionType.integer) return '';
  const bounds = [
    min_value !== undefined && ` from ${min_value}`,
    max_value !== undefined && ` up to ${max_value}`,
  ];
  return `. It takes a whole number${bounds.filter(Boolean).join('')}`;
}

function encode(option: CommandOption, value: OptionValue, resolved: Resolved): string | number | boolean {
  if (typeof value !== 'object') {
    if (accepts(option, value)) return value;
    throw new NotPossible(
      `The option "${option.name}" does not take ${JSON.stringify(value).slice(0, 40)}${limitsOf(option)}`,
    );
  }
  if ('bytes' in value && option.type === OptionType.attachment) return resolved.attachment(value);
  const kind = OPTION_ENTITIES[option.type];
  if (kind && 'id' in value) return resolved.entity(kind, value.id, option.channel_types);
  throw new NotPossible(`The option "${option.name}" does not take that kind of value`);
}

/** An interaction's `data`, after the checks that Discord's app makes. `focused` marks an autocomplete. */
export function slashData(
  entry: SlashEntry,
  values: OptionValues,
  resolved: Resolved,
  focused?: string,
): object {
  const missing = entry.options.find(({ name, required }) => required && values[name] === undefined);
  if (missing && !focused) throw new NotPossible(`/${entry.path} needs the option "${missing.name}"`);
  let options = Object.entries(values).flatMap(([name, value]): object[] => {
    if (value === undefined) return [];
    const option = entry.options.find((it) => it.name === name);
    if (!option) throw new NotPossible(`/${entry.path} has no option "${name}"`);
    if (name !== focused) return [{ name, type: option.type, value: encode(option, value, resolved) }];
    if (!option.autocomplete) throw new NotPossible(`The option "${name}" has no autocomplete`);
    return [{ name, type: option.type, value, focused: true }];
  });
  for (const [depth, name] of entry.path.split(' ').slice(1).reverse().entries()) {
    options = [{ name, type: depth === 0 ? OptionType.subcommand : OptionType.group, options }];
  }
  const { id, name, type, guild_id } = entry.command;
  return { id, name, type, guild_id, options: options.length > 0 ? options : undefined, resolved };
}
