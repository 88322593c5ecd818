/** Something that whoever runs the bot can mend. The message says how, and is shown without a stack trace. */
export class SetupError extends Error {
  override readonly name: string = 'SetupError';
}
