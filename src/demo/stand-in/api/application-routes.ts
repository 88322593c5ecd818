import { ApiError, parseBody } from '../errors.js';
import type { Emoji } from '../model/emojis.js';
import type { Guild } from '../model/guild.js';
import { asListed, commandsSchema } from '../rules/command-schema.js';
import type { StandInState } from '../state.js';
import { LOGINS_A_DAY } from './gateway.js';
import type { ApiRequest, Handler } from './route.js';

const GUILDS_A_PAGE = 200;

function guildOf(state: StandInState, { params }: ApiRequest): Guild {
  const guild = state.guilds.get(params.guild ?? '');
  if (!guild?.hasCommands) throw new ApiError('missingAccess');
  return guild;
}

function checkApplication({ bot }: StandInState, { params }: ApiRequest): void {
  if (params.application !== bot.id) throw new ApiError('missingAccess', "another application's id");
}

function emojiJson({ bot }: StandInState, { id, name }: Emoji): object {
  return {
    id,
    name,
    user: bot,
    roles: [],
    require_colons: true,
    managed: false,
    animated: false,
    available: true,
  };
}

function commandScope(state: StandInState, request: ApiRequest): Guild | undefined {
  checkApplication(state, request);
  return request.params.guild ? guildOf(state, request) : undefined;
}

export const applicationRoutes = {
  gateway: ({ gateway, options }) => ({
    url: gateway.url,
    shards: options.shards,
    session_start_limit: {
      total: LOGINS_A_DAY,
      remaining: Math.max(LOGINS_A_DAY - gateway.logins, 0),
      reset_after: 24 * 60 * 60_000,
      max_concurrency: options.maxConcurrency,
    },
  }),

  application: ({ bot, portal }) => ({
    id: bot.id,
    name: bot.name,
    icon: null,
    description: '',
    bot,
    bot_public: true,
    bot_require_code_grant: false,
    flags: 0,
    integration_types_config: { 0: {} },
    ...portal,
  }),

  user(state, { params }) {
    const user = params.user === '@me' ? state.bot : state.users.get(params.user ?? '');
    if (!user) throw new ApiError('unknownUser');
    return user;
  },

  member(state, request) {
    if (!state.guilds.get(request.params.guild ?? '')?.hadBot)
      throw new ApiError('missingAccess', 'the bot has never been in that server');
    const guild = guildOf(state, request);
    const user = state.users.get(request.params.user ?? '');
    if (!user || !guild.members.has(user)) throw new ApiError('unknownMember');
    return guild.memberJson(user);
  },

  guilds: (state, { query }) =>
    [...state.guilds.values()]
      .filter((guild) => guild.hasBot && BigInt(guild.id) > BigInt(query.get('after') ?? 0))
      .slice(0, Math.min(Number(query.get('limit') ?? GUILDS_A_PAGE), GUILDS_A_PAGE))
      .map((guild) => ({
        id: guild.id,
        name: guild.name,
        icon: null,
        owner: false,
        features: [],
        permissions: String(guild.permissionsOf(state.bot)),
      })),

  listEmojis(state, request) {
    checkApplication(state, request);
    return { items: [...state.emojis.byId.values()].map((emoji) => emojiJson(state, emoji)) };
  },

  createEmoji(state, request) {
    checkApplication(state, request);
    return emojiJson(state, state.emojis.create(request.body));
  },

  getCommands: (state, request) =>
    state.commands
      .list(commandScope(state, request))
      .map((command) => asListed(command, request.query.get('with_localizations') === 'true')),

  putCommands: (state, request) =>
    state.commands.replace(parseBody(commandsSchema, request.body), commandScope(state, request)),
} satisfies Record<string, Handler>;
