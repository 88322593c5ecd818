import { NotPossible } from '../errors.js';
import type { StandInState } from '../state.js';
import { Attachment, type Upload } from './attachment.js';
import type { Channel } from './channel.js';

export type EntityKind = 'user' | 'role' | 'channel';

/** Gathers an interaction's `resolved` field: the things that its options name by id. */
export class Resolved {
  readonly #state: StandInState;
  readonly #channel: Channel;
  readonly #tables: Record<string, Record<string, object>> = {};

  constructor(state: StandInState, channel: Channel) {
    this.#state = state;
    this.#channel = channel;
  }

  attachment(upload: Upload): string {
    const attachment = new Attachment(this.#state, upload);
    return this.#put('attachments', attachment.id, attachment);
  }

  entity(kind: EntityKind, id: string, channelTypes?: number[]): string {
    const { guild } = this.#channel;
    if (kind === 'role')
      return this.#put(
        'roles',
        id,
        guild?.roles.find((role) => role.id === id),
      );
    if (kind === 'channel') {
      const channel = guild?.channels.find((it) => it.id === id && (channelTypes?.includes(it.type) ?? true));
      return this.#put('channels', id, channel);
    }
    const user = this.#state.users.get(id);
    if (user && guild?.members.has(user)) {
      const permissions = String(this.#channel.permissionsOf(user));
      this.#put('members', id, { ...guild.memberJson(user), user: undefined, permissions });
    }
    return this.#put('users', id, user);
  }

  #put(table: string, id: string, value: object | undefined): string {
    if (!value) throw new NotPossible(`That is not one of the ${table} to choose from here`, id);
    this.#tables[table] = { ...this.#tables[table], [id]: value };
    return id;
  }

  toJSON(): object | undefined {
    return Object.keys(this.#tables).length > 0 ? this.#tables : undefined;
  }
}
