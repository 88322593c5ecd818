import { type Permission, toBits } from '../rules/permissions.js';
import type { Guild } from './guild.js';

export class Role {
  readonly #guild: Guild;
  readonly id: string;
  readonly name: string;
  bits: bigint;

  constructor(guild: Guild, id: string, name: string, permissions: readonly Permission[]) {
    this.#guild = guild;
    this.id = id;
    this.name = name;
    this.bits = toBits(permissions);
  }

  grant(...permissions: Permission[]): void {
    this.#update(this.bits | toBits(permissions));
  }

  revoke(...permissions: Permission[]): void {
    this.#update(this.bits & ~toBits(permissions));
  }

  #update(bits: bigint): void {
    this.bits = bits;
    this.#guild.announce('GUILD_ROLE_UPDATE', () => ({ guild_id: this.#guild.id, role: this }));
  }

  toJSON(): object {
    return {
      id: this.id,
      name: this.name,
      permissions: String(this.bits),
      position: this.#guild.roles.indexOf(this),
      color: 0,
      colors: { primary_color: 0, secondary_color: null, tertiary_color: null },
      hoist: false,
      managed: false,
      mentionable: false,
      flags: 0,
    };
  }
}
