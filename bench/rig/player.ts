import type { Guild, Interaction, Message, User } from '../../src/demo/stand-in/index.js';
import { KEYS, type Key, slide } from '../../src/engine/moves.js';
import { MAX_TYPED_KEYS } from '../../src/games/moves.js';
import { ARROWS } from '../../src/text/board.js';
import { translatorFor } from '../../src/text/catalogue.js';
import type { Bot } from './rig.js';

interface Habits {
  readonly size?: number;
  /** Outside English, a press cannot tell whether it moved. */
  readonly locale?: string;
  readonly style?: 'image';
  /** Buttons alone by default: arrows go out at 50 a second, and would trail behind these players' new games. */
  readonly controls?: 'buttons' | 'both';
}

export interface Press {
  /** From the event leaving Discord until the new board is there. */
  readonly ms: number;
  readonly moved: boolean;
  readonly hasFile: boolean;
}

export function movesOn({ content }: Message): number {
  return Number(/ · ([\d,]+) moves?/.exec(content)?.[1]?.replaceAll(',', ''));
}

/** Looks at the board and presses an arrow that will move it, as a person does. */
export class Player {
  private turn = 0;

  private constructor(
    readonly user: User,
    public board: Message,
  ) {}

  static async join(
    guild: Guild,
    { size = 4, locale = 'en-US', style, controls = 'buttons' }: Habits = {},
  ): Promise<Player> {
    const user = guild.addMember();
    user.locale = locale;
    await user.command(guild.general, '2048 settings', { controls, ...(style && { style }) }).reply();
    return new Player(user, await user.command(guild.general, '2048 start', { size }).reply());
  }

  get isPlaying(): boolean {
    return this.board.button(ARROWS.a) !== undefined;
  }

  /** Goes round the arrows. A board too large to be in its message is never blocked for long. */
  nextKey(): Key {
    const grid = this.board.content.split('```')[1]?.trim().split(/\s+/).map(Number);
    for (;;) {
      const key = KEYS[this.turn++ % KEYS.length] as Key;
      if (!grid || slide(grid, key).changed) return key;
    }
  }

  /** One arrow, after New game if the last one is over. */
  async press(): Promise<Press> {
    if (!this.isPlaying)
      this.board = await this.user
        .click(this.board, translatorFor(this.user.locale)('button-new-game'))
        .reply();
    const before = movesOn(this.board);
    const key = this.nextKey();
    const sentAt = performance.now();
    const answer = await this.user.click(this.board, ARROWS[key]).reply();
    if (answer !== this.board) throw new Error(`a press was answered with: ${answer.content}`);
    return {
      ms: performance.now() - sentAt,
      moved: movesOn(answer) > before,
      hasFile: answer.attachments.length > 0,
    };
  }

  /** Types keys, by default as many as one command takes. */
  type(count = MAX_TYPED_KEYS): Interaction {
    const keys = ''.padEnd(count, KEYS.join(''));
    return this.user.command(this.board.channel, '2048 move', { keys });
  }
}

/** Players spread evenly over the bot's servers. */
export function crowd({ guilds }: Bot, count: number, habits?: Habits): Promise<Player[]> {
  const guildOf = (n: number): Guild => guilds[Math.floor((n * guilds.length) / count)] as Guild;
  return Promise.all(Array.from({ length: count }, (_, n) => Player.join(guildOf(n), habits)));
}

export function firstOf(players: readonly Player[]): Player {
  const [first] = players;
  if (!first) throw new RangeError('there are no players');
  return first;
}
