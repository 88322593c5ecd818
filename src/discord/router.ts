import { InteractionType } from 'discord.js';
import { memberId } from '../games/ids.js';
import type { Refusal } from '../games/refusals.js';
import type { EventKind, EventOutcome } from '../ops/metrics.js';
import { DM_SCOPE } from '../store/records/common.js';
import { describeRefusal } from '../text/refusals.js';
import { checkAccess } from './access.js';
import { keyOfEmoji } from './arrows.js';
import { reportFault } from './faults.js';
import type { Command, Route, Services } from './feature.js';
import { type Reaction, Reactions } from './reactions.js';
import { type Interaction, memberOf, Request } from './request.js';
import { Responder } from './responder.js';
import { type Turn, Turns } from './turns.js';

export interface Routes {
  readonly commands: ReadonlyMap<string, Command>;
  readonly controls: ReadonlyMap<string, Route>;
}

/** Takes raw gateway events to their handlers, in each member's order, with one catch round each. */
export class Router {
  private readonly turns: Turns;
  private readonly reactions: Reactions;
  private readonly handling = new Set<Promise<void>>();

  constructor(
    private readonly routes: Routes,
    private readonly services: Services,
    private readonly botId: string,
  ) {
    this.turns = new Turns(services.limits.presses);
    this.reactions = new Reactions(services, botId);
    services.metrics.gauge('events_waiting', 'Events that wait for their turn', () => this.turns.waiting);
  }

  onInteraction(interaction: Interaction): void {
    const { world, api, log } = this.services;
    const suggests = interaction.type === InteractionType.ApplicationCommandAutocomplete;
    const turn = suggests ? null : this.turns.take(memberId(memberOf(interaction)));
    const responder = new Responder(interaction, world.clock.now(), api, log, () => turn?.end());
    const request = new Request(interaction, responder);
    if (suggests) {
      this.track('autocomplete', this.suggest(request));
    } else if (interaction.type === InteractionType.MessageComponent) {
      this.track('button', this.run(request, this.routes.controls.get(request.name), turn));
    } else {
      this.track('command', this.run(request, this.routes.commands.get(request.name), turn));
    }
  }

  onReaction(reaction: Reaction): void {
    const key = reaction.emoji.id === null ? keyOfEmoji(reaction.emoji.name ?? '') : undefined;
    if (key === undefined || reaction.user_id === this.botId) return;
    const member = { scope: reaction.guild_id ?? DM_SCOPE, userId: reaction.user_id };
    const turn = this.turns.take(memberId(member));
    const handle = async (): Promise<EventOutcome> => {
      if (!turn) return 'dropped';
      await turn.ready;
      try {
        await this.reactions.press(reaction, member, key).finally(turn.end);
        return 'ok';
      } catch (error) {
        await this.reactions.apologise(reaction, reportFault(this.services, error, 'a reaction'));
        return 'fault';
      }
    };
    this.track('reaction', handle());
  }

  /** Settles once every event so far has been handled. */
  async idle(): Promise<void> {
    await Promise.all(this.handling);
  }

  private track(kind: EventKind, handling: Promise<EventOutcome>): void {
    const startedAt = performance.now();
    const tracked = handling
      .catch((error: unknown) => {
        reportFault(this.services, error, kind);
        return 'fault' as const;
      })
      .then((outcome) => {
        this.handling.delete(tracked);
        this.services.metrics.event(kind, outcome, (performance.now() - startedAt) / 1000);
      });
    this.handling.add(tracked);
  }

  private async run(request: Request, route: Route | undefined, turn: Turn | null): Promise<EventOutcome> {
    const refuse = (refusal: Refusal): Promise<unknown> => request.respond.reply(describeRefusal(refusal));
    if (!turn) {
      await refuse({ refusal: 'too-fast' });
      return 'dropped';
    }
    request.respond.expect(!route || request.boolean('private') ? 'private' : route.answers);
    await turn.ready;
    try {
      const refusal: Refusal | void = route
        ? ((await checkAccess(this.services.world, request, route.access)) ??
          (await route.run(request, this.services)))
        : { refusal: 'unknown-control' };
      if (refusal) await refuse(refusal);
      return 'ok';
    } catch (error) {
      await request.respond.reply(reportFault(this.services, error, request.name));
      return 'fault';
    } finally {
      turn.end();
    }
  }

  private async suggest(request: Request): Promise<EventOutcome> {
    const command = this.routes.commands.get(request.name);
    const refused = !command || (await checkAccess(this.services.world, request, command.access));
    await request.respond.suggest((!refused && (await command.suggest?.(request, this.services))) || []);
    return 'ok';
  }
}
