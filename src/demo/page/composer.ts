import { drawCommandForm } from './command-form.js';
import { act, encodeFile, notify } from './connection.js';
import { itemLabel } from './controls.js';
import { button, byId } from './dom.js';
import type { CommandView } from './protocol.js';
import { readTypedOptions } from './typed-options.js';

const text = byId<HTMLTextAreaElement>('text');
const upload = byId<HTMLInputElement>('upload');
const panel = byId('panel');
let commands: CommandView[] = [];

/** The commands that fit what is typed, the exact one first. */
function matches(): CommandView[] {
  if (!text.value.startsWith('/')) return [];
  const typed = text.value.slice(1).trim().toLowerCase();
  const fitting = commands.filter(({ path }) => path.includes(typed) || typed.startsWith(`${path} `));
  return fitting.sort((a, b) => Number(b.path === typed) - Number(a.path === typed));
}

export function closePanel(): void {
  panel.replaceChildren();
}

function open(command: CommandView): void {
  const typed = text.value.replace(/^\/\s*/, '').slice(command.path.length);
  const form = drawCommandForm(command, readTypedOptions(command, typed), closePanel);
  text.value = '';
  panel.replaceChildren(form);
  form.querySelector<HTMLElement>('[required], .control')?.focus();
}

function showMatches(): void {
  panel.replaceChildren(
    ...matches().map((command) =>
      button('', () => open(command), itemLabel({ ...command, name: `/${command.path}` })),
    ),
  );
}

async function post(files: File[] = []): Promise<void> {
  const content = text.value.trim();
  if (content === '' && files.length === 0) return;
  const encoded = await Promise.all(files.map(encodeFile));
  upload.value = '';
  if (!encoded.every((file) => file !== undefined)) return;
  const { error } = await act({ type: 'post', content, files: encoded });
  if (!error) text.value = '';
}

function enter(): void {
  const [command] = matches();
  if (command) open(command);
  else if (text.value.startsWith('/')) notify('No such command for this member. Type / to see the list.');
  else void post();
}

export function offerCommands(offered: CommandView[]): void {
  commands = offered;
}

export function startComposer(): void {
  text.oninput = showMatches;
  text.onkeydown = (event) => {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    enter();
  };
  upload.onchange = () => void post([...(upload.files ?? [])]);
  byId('attach').onclick = () => upload.click();
  byId('first-game').onclick = () => void act({ type: 'command', path: 'play2048', values: {} });
  byId('slash').onclick = () => {
    text.value = text.value === '/' ? '' : '/';
    showMatches();
    text.focus();
  };
  document.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') closePanel();
  });
}
