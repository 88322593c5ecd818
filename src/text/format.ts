import { DM_SCOPE } from '../games/views.js';

const NUMBERS = new Intl.NumberFormat('en-US');
const GRAPHEMES = new Intl.Segmenter();
/** Control characters, line breaks, and the marks that reverse the direction of what follows. */
const INVISIBLE = /[\s\p{Cc}\u202A-\u202E\u2066-\u2069]+/gu;
/** What Discord reads as markup, a mention, or part of a link. */
const MARKUP = /[\\*_~`|<>[\]#@:/]|\.(?=\S)/g;

export const MEDALS = ['🥇', '🥈', '🥉'];

/** One line of at most `limit` UTF-16 units, cut between whole characters. For places that take no markup. */
export function clip(text: string, limit: number): string {
  const line = text.replaceAll(INVISIBLE, ' ').trim();
  if (line.length <= limit) return line;
  const cut = GRAPHEMES.segment(line).containing(limit - 1)?.index ?? 0;
  return `${line.slice(0, cut)}…`;
}

/** A user's text, so that Discord shows it as typed: no markup, no mention, no link. Never start a line with it. */
export function verbatim(text: string, limit = 100): string {
  return clip(text, limit).replaceAll(MARKUP, '\\$&').replaceAll('@', '@\u200B');
}

export function quoted(text: string): string {
  return `“${verbatim(text, 60)}”`;
}

export function number(value: number): string {
  return NUMBERS.format(value);
}

export function counted(count: number, noun: string): string {
  return `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function mention(userId: string | null): string {
  return userId === null ? 'A former player' : `<@${userId}>`;
}

export function channelMention(channelId: string): string {
  return `<#${channelId}>`;
}

/** Shown by each client as "in 2 hours" or "3 days ago". */
export function relativeTime(at: number): string {
  return `<t:${Math.floor(at / 1000)}:R>`;
}

export function boardSize(cells: number): string {
  return `${Math.sqrt(cells)}×${Math.sqrt(cells)}`;
}

export interface MessageLocation {
  readonly channelId: string;
  readonly messageId: string | null;
  readonly private: boolean;
  readonly fault: 'gone' | 'forbidden' | null;
}

export function messageLink(scope: string, { channelId, messageId }: MessageLocation): string {
  return `https://discord.com/channels/${scope === DM_SCOPE ? '@me' : scope}/${channelId}/${messageId}`;
}

export function codeBlock(text: string): string {
  return `\`\`\`\n${text.replace(/\n$/, '')}\n\`\`\``;
}

/** Small grey text. */
export function aside(text: string): string {
  return `-# ${text}`;
}

export function lines(...parts: readonly (string | null | undefined | false)[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}
