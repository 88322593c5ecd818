import {
  lineOffset,
  type Message,
  parse,
  type SelectExpression,
  type VariableReference,
  Visitor,
  type FunctionReference,
  type MessageReference,
} from '@fluent/syntax';

export interface Catalogue {
  readonly locale: string;
  readonly source: string;
  readonly messages: ReadonlyMap<string, Message>;
  readonly syntaxErrors: readonly string[];
}

/** The bot's own parser skips what it cannot read without a word, so this uses Fluent's strict one. */
export function parseCatalogue(locale: string, source: string): Catalogue {
  const messages = new Map<string, Message>();
  const syntaxErrors: string[] = [];
  const report = (offset: number | undefined, cause: string): void =>
    void syntaxErrors.push(`line ${lineOffset(source, offset ?? 0) + 1}: ${cause}`);
  for (const entry of parse(source, {}).body) {
    if (entry.type === 'Junk') {
      for (const { span, message } of entry.annotations) report(span?.start, message);
    } else if (entry.type === 'Term' || (entry.type === 'Message' && entry.attributes.length > 0)) {
      report(entry.span?.start, 'terms (-name) and attributes (.name) are not used here');
    } else if (entry.type === 'Message') {
      if (messages.has(entry.id.name)) report(entry.id.span?.start, `${entry.id.name} is there twice`);
      messages.set(entry.id.name, entry);
    }
  }
  return { locale, source, messages, syntaxErrors };
}

/** A choice between variants. */
export interface Select {
  readonly variable: string;
  readonly isOrdinal: boolean;
  readonly keys: readonly string[];
  readonly defaultKey: string;
}

/** What a message does with its arguments, counting the messages that it includes. */
export class Usage extends Visitor {
  readonly printed = new Set<string>();
  readonly dates = new Set<string>();
  readonly selects: Select[] = [];
  readonly included = new Set<string>();

  constructor(
    private readonly catalogue: Catalogue,
    id: string,
  ) {
    super();
    this.include(id);
  }

  get variables(): Set<string> {
    return new Set([...this.printed, ...this.selects.map(({ variable }) => variable)]);
  }

  override visitVariableReference({ id }: VariableReference): void {
    this.printed.add(id.name);
  }

  override visitMessageReference({ id }: MessageReference): void {
    this.include(id.name);
  }

  override visitFunctionReference(call: FunctionReference): void {
    if (call.id.name === 'DATETIME') this.dates.add(variableIn(call));
    this.genericVisit(call);
  }

  override visitSelectExpression({ selector, variants }: SelectExpression): void {
    const keys = variants.map(({ key }) => (key.type === 'Identifier' ? key.name : key.value));
    this.selects.push({
      variable: variableIn(selector),
      isOrdinal: selector.type === 'FunctionReference' && selector.id.name === 'ORDINAL',
      keys,
      defaultKey: keys[variants.findIndex((variant) => variant.default)] ?? '',
    });
    for (const { value } of variants) this.visit(value);
  }

  private include(id: string): void {
    const value = this.catalogue.messages.get(id)?.value;
    if (!value || this.included.has(id)) return;
    this.included.add(id);
    this.visit(value);
  }
}

function variableIn(node: SelectExpression['selector'] | undefined): string {
  if (node?.type === 'FunctionReference') return variableIn(node.arguments.positional[0]);
  return node?.type === 'VariableReference' ? node.id.name : '';
}

/** The English source, comments included, of each message that `catalogue` lacks or that differs from `earlier`. */
export function outdated(english: Catalogue, earlier: Catalogue, catalogue: Catalogue): string[] {
  return [...english.messages].flatMap(([id, message]) => {
    const isSame = earlier.messages.get(id)?.equals(message, ['span', 'comment']);
    return isSame && catalogue.messages.has(id)
      ? []
      : english.source.slice(message.span?.start, message.span?.end);
  });
}
