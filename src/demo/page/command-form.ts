import { act, encodeFile } from './connection.js';
import { itemLabel } from './controls.js';
import { button, element } from './dom.js';
import type { CommandView, EncodedFile, FieldView } from './protocol.js';
import type { TypedOptions } from './typed-options.js';

type Input = HTMLInputElement | HTMLSelectElement;

function drawInput({ name, kind, required, items }: FieldView): Input {
  if (kind !== 'pick') {
    return element('input', {
      name,
      required,
      type: kind === 'autocomplete' ? 'text' : kind,
      autocomplete: 'off',
      step: 'any',
    });
  }
  const options = items.map((item) => element('option', { value: item.id }, item.name));
  return element('select', { name, required }, element('option'), ...options);
}

/** The bot's suggestions for what is typed. As in Discord, picking one shows its name and sends its value. */
function drawSuggestions(path: string, input: Input): HTMLElement {
  const list = element('div', { className: 'suggestions' });
  const suggest = async (): Promise<void> => {
    const typed = input.value;
    const { items = [] } = await act({ type: 'autocomplete', path, field: input.name, typed });
    if (typed !== input.value) return;
    const pick = (name: string, id: string): void => {
      input.value = name;
      input.dataset.picked = id;
      list.replaceChildren();
    };
    const entries = items.map(({ name, id }) => button('', () => pick(name, id), name));
    list.replaceChildren(
      ...(entries.length > 0 ? entries : [element('small', {}, 'No options match your search')]),
    );
  };
  input.onfocus = () => void suggest();
  input.oninput = () => {
    delete input.dataset.picked;
    void suggest();
  };
  return list;
}

/** Undefined if a file cannot be read. Its field is then emptied, so that choosing the same file counts as a change. */
async function readValues(inputs: Input[]): Promise<Record<string, string | EncodedFile> | undefined> {
  const values: Record<string, string | EncodedFile> = {};
  for (const input of inputs.filter(({ value }) => value !== '')) {
    const file = 'files' in input ? input.files?.[0] : undefined;
    const value = file ? await encodeFile(file) : (input.dataset.picked ?? input.value);
    if (value === undefined) {
      input.value = '';
      return undefined;
    }
    values[input.name] = value;
  }
  return values;
}

export function drawCommandForm(
  { path, description, fields }: CommandView,
  typed: TypedOptions,
  close: () => void,
): HTMLFormElement {
  const inputs: Input[] = [];
  const rows = fields.flatMap((field) => {
    const input = drawInput(field);
    input.value = typed.values.get(field.name) ?? '';
    inputs.push(input);
    const label = element(
      'label',
      {},
      itemLabel({ ...field, name: field.required ? `${field.name} *` : field.name }),
      input,
    );
    return field.kind === 'autocomplete' ? [label, drawSuggestions(path, input)] : [label];
  });
  const submit = async (): Promise<void> => {
    send.disabled = true;
    const values = await readValues(inputs);
    const sent = values && !(await act({ type: 'command', path, values })).error;
    send.disabled = false;
    if (sent && form.isConnected) close();
  };
  const send = element('button', { className: 'control style-1' }, 'Send');
  const form = element(
    'form',
    { className: 'command', ariaLabel: `/${path}` },
    itemLabel({ name: `/${path}`, description }),
    ...typed.problems.map((problem) => element('p', { className: 'danger', role: 'alert' }, problem)),
    element('div', { className: 'fields' }, ...rows),
    element('div', { className: 'row' }, send, button('control style-2', close, 'Cancel')),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    void submit();
  };
  return form;
}
