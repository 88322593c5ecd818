import { InteractionType } from 'discord.js';
import type { Refusal } from '../games/refusals.js';
import { takeTurn, type Turn } from '../games/turns.js';
import type { EventKind, EventOutcome } from '../ops/metrics.js';
import { DM_SCOPE } from '../store/records/common.js';
import { checkAccess, isOpenToBlocked } from './access.js';
import { keyOfEmoji } from './arrows.js';
import { reportFault } from './faults.js';
import type { Command, Dependencies, Route } from './feature.js';
import { learnLanguage, noteServerLocale } from './languages.js';
import { noteName } from './names.js';
import { type Reaction, Reactions } from './reactions.js';
import { refusalMessage, withPlayButton } from './refusal-message.js';
import { type Interaction, isControl, isUserInstallOnly, Request, scopeOfInteraction } from './request.js';
import { Responder } from './responder.js';

const USER_INSTALL_FOLLOW_UPS = 5;

export interface Routes {
  readonly commands: ReadonlyMap<string, Command>;
  readonly controls: ReadonlyMap<string, Route>;
}

/** Takes raw gateway events to their handlers, in each member's order, with one catch round each. */
export class Router {
  private readonly reactions: Reactions;
  private readonly handling = new Set<Promise<void>>();

  constructor(
    private readonly routes: Routes,
    private readonly deps: Dependencies,
    private readonly botId: string,
  ) {
    this.reactions = new Reactions(deps, botId);
    deps.metrics.gauge('events_waiting', 'Events that wait for their turn', () => deps.service.waiting);
  }

  onInteraction(interaction: Interaction): void {
    const { service, api, log, membership } = this.deps;
    const responder = new Responder(interaction, service.clock.now(), api, log);
    const isUserOnly = isUserInstallOnly(interaction);
    if (isUserOnly) responder.followUpsLeft = USER_INSTALL_FOLLOW_UPS;
    const hasBot = !isUserOnly && !membership.isOut(scopeOfInteraction(interaction));
    const request = new Request(interaction, responder, hasBot);
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      return this.track('autocomplete', this.suggest(request));
    }
    const route = (isControl(interaction) ? this.routes.controls : this.routes.commands).get(request.name);
    responder.expect(!route || request.boolean('private') ? 'private' : route.answers);
    const run = async (turn: Turn): Promise<Refusal | void> => {
      responder.onAnswer = turn.end;
      if (!route?.isMove) await learnLanguage(request, service);
      if (!route) return { refusal: 'unknown-control' };
      const refusal = await checkAccess(service, request, route.access);
      if (refusal) return refusal;
      await noteName(request, this.deps, route);
      if (!route.isMove) await noteServerLocale(request, this.deps);
      return route.run(request, this.deps, turn);
    };
    const result = takeTurn(service, request.member, run, { evenIfBlocked: isOpenToBlocked(route?.access) });
    this.track(isControl(interaction) ? 'button' : 'command', this.finish(request, result));
  }

  onReaction(reaction: Reaction): void {
    const key = reaction.emoji.id === null ? keyOfEmoji(reaction.emoji.name ?? '') : undefined;
    if (key === undefined || reaction.user_id === this.botId) return;
    const member = { scope: reaction.guild_id ?? DM_SCOPE, userId: reaction.user_id };
    const result = takeTurn(this.deps.service, member, (turn) => this.reactions.press(reaction, turn, key));
    const apologise = async (error: unknown): Promise<EventOutcome> => {
      await this.reactions.apologise(reaction, reportFault(this.deps, error, 'a reaction'));
      return 'fault';
    };
    this.track('reaction', result.then(outcomeOf, apologise));
  }

  /** Settles once every event so far has been handled. */
  async idle(): Promise<void> {
    await Promise.all(this.handling);
  }

  private track(kind: EventKind, handling: Promise<EventOutcome>): void {
    const startedAt = performance.now();
    const tracked = handling
      .catch((error: unknown) => {
        reportFault(this.deps, error, kind);
        return 'fault' as const;
      })
      .then((outcome) => {
        this.handling.delete(tracked);
        this.deps.metrics.event(kind, outcome, (performance.now() - startedAt) / 1000);
      });
    this.handling.add(tracked);
  }

  /** Tells the member of a refusal or a fault. A handler that succeeded has answered already. */
  private async finish(request: Request, result: Promise<Refusal | void>): Promise<EventOutcome> {
    try {
      const refusal = await result;
      if (!refusal) return 'ok';
      // A move, and a refusal that came before the route ran, have not looked it up.
      await learnLanguage(request, this.deps.service);
      await request.respond.reply(refusalMessage(request.t, refusal));
      return outcomeOf(refusal);
    } catch (error) {
      await request.respond.reply(
        withPlayButton(request.t, request.t(reportFault(this.deps, error, request.name))),
      );
      return 'fault';
    }
  }

  private async suggest(request: Request): Promise<EventOutcome> {
    const command = this.routes.commands.get(request.name);
    await learnLanguage(request, this.deps.service);
    const refused = !command || (await checkAccess(this.deps.service, request, command.access));
    await request.respond.suggest((!refused && (await command.suggest?.(request, this.deps))) || []);
    return 'ok';
  }
}

function outcomeOf(refusal: Refusal | void): EventOutcome {
  return refusal?.refusal === 'too-fast' ? 'dropped' : 'ok';
}
