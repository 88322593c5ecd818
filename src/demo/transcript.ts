import { type Markup, parseMarkdown } from './page/markdown.js';
import type { Message } from './stand-in/index.js';

function plain(part: Markup): string {
  if (part.kind === 'block') return part.text.replace(/^/gm, '  ');
  return 'text' in part ? part.text : part.children.map(plain).join('');
}

/** A message as a terminal can show it, with a bar down its left side. */
export function transcribe(message: Message, mentions: Record<string, string>): string {
  const { author, ephemeral, content, attachments, components, reactions } = message;
  const rows = components.map((row) =>
    row.components.flatMap((it) =>
      it.type === 2 && !it.disabled ? `[${[it.emoji?.name, it.label].filter(Boolean).join(' ')}]` : [],
    ),
  );
  const lines = [
    `${author.name}${author.isBot ? ' (bot)' : ''}${ephemeral ? `, seen only by ${message.interaction?.user.name}` : ''}`,
    ...parseMarkdown(content, mentions).map(plain),
    ...attachments.map(({ name }) => `Attached: ${name}`),
    rows.flat().join(' '),
    reactions.map(({ emoji, users }) => `${emoji} ${users.length}`).join('   '),
  ];
  return `${lines
    .filter((line) => line !== '')
    .join('\n')
    .replace(/^/gm, '  | ')}\n`;
}
