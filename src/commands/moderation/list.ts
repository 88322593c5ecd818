import type { Command, Route } from '../../discord/feature.js';
import type { Message } from '../../discord/message.js';
import { listGames } from '../../games/moderation/listing.js';
import type { World } from '../../games/world.js';
import { gameList, MODERATION } from '../../text/moderation.js';
import { pagingRows } from '../paging.js';

export const list: Command = {
  name: '2048-mod list',
  description: MODERATION.list,
  access: 'moderators',
  answers: 'private',
  async run(request, { world }) {
    await request.respond.reply(await listPage(world, request.member.scope, 0));
  },
};

/** `list:<page>` */
export const listButton: Route = {
  name: 'list',
  access: 'moderators',
  answers: 'update',
  async run(request, { world }) {
    await request.respond.update(await listPage(world, request.member.scope, Number(request.args[0])));
  },
};

async function listPage(world: World, scope: string, page: number): Promise<Message> {
  const games = await listGames(world, scope, page);
  return { content: gameList(scope, games), rows: pagingRows(games, 'list') };
}
