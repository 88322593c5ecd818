import { messageOf } from '../../discord/displays/lookup.js';
import type { Command, Route } from '../../discord/feature.js';
import type { Message } from '../../discord/message.js';
import { listGames } from '../../games/moderation/listing.js';
import type { GameService } from '../../games/service.js';
import { gameList, MODERATION } from '../../text/moderation.js';
import { pagingRows } from '../paging.js';

export const list: Command = {
  name: '2048-mod list',
  description: MODERATION.list,
  access: 'moderators',
  answers: 'private',
  async run(request, { service }) {
    await request.respond.reply(await listPage(service, request.member.scope, 0));
  },
};

/** `list:<page>` */
export const listButton: Route = {
  name: 'list',
  access: 'moderators',
  answers: 'update',
  async run(request, { service }) {
    await request.respond.update(await listPage(service, request.member.scope, Number(request.args[0])));
  },
};

async function listPage(service: GameService, scope: string, page: number): Promise<Message> {
  const listed = await listGames(service, scope, page);
  const messages = await Promise.all(listed.games.map(({ id }) => messageOf(service, id)));
  return { content: gameList(scope, listed, messages), rows: pagingRows(listed, 'list') };
}
