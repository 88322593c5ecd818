import type { Route, Services } from '../../discord/feature.js';
import { button, customId, isEphemeral, row } from '../../discord/message.js';
import type { Request } from '../../discord/request.js';
import { isKey } from '../../engine/moves.js';
import { playKeys } from '../../games/moves.js';
import { isRefusal, type Refusal } from '../../games/refusals.js';
import { StoreUnavailableError } from '../../store/errors.js';
import type { Game } from '../../store/records/game.js';
import { LABELS } from '../../text/board.js';
import { describeRefusal } from '../../text/refusals.js';

/** An arrow: `move:<game>:<serial>:<key>`, and on a communal board `:<moves seen>`. */
export const moveButton: Route = {
  name: 'move',
  answers: 'update',
  run(request, services) {
    const [gameId = '', serial, key = '', seen] = request.args;
    if (!isKey(key)) return Promise.resolve({ refusal: 'unknown-control' });
    return pressBoard(request, services, async () => {
      const game = await playKeys(services.world, request.member, {
        gameId,
        keys: [key],
        serial: Number(serial),
        pressId: request.interaction.id,
        ...(seen !== undefined && { seenMoves: Number(seen) }),
      });
      if (!isRefusal(game) && game.last.type === 'moved') services.metrics.moved(1);
      return game;
    });
  },
};

/** Runs a button whose first arguments are its game and serial, and answers it by updating the board. */
export async function pressBoard(
  request: Request,
  services: Services,
  act: () => Promise<Game | Refusal>,
): Promise<Refusal | void> {
  const { presenter } = services;
  const gameId = request.args[0] ?? '';
  const serial = Number(request.args[1]);
  let result = await act().catch(async (error: unknown) => {
    // The change may yet land.
    if (error instanceof StoreUnavailableError) await renewToken(request, services, gameId);
    throw error;
  });
  if (
    isRefusal(result) &&
    result.refusal === 'old-board' &&
    (await presenter.adopt(request, gameId, serial))
  ) {
    result = await act();
  }
  // A press that came too late needs no words: the newest frame says what happened.
  if (!isRefusal(result) || result.refusal === 'ended' || result.refusal === 'board-changed') {
    return presenter.answer(request, gameId);
  }
  if (result.refusal === 'would-unrank') await renewToken(request, services, gameId);
  return offerOwnGame(request, result);
}

/** Before a press is answered in words: where only tokens can edit the board, this one must show what follows. */
async function renewToken(request: Request, { presenter }: Services, gameId: string): Promise<void> {
  if (!isEphemeral(request.message) && request.botCan('ViewChannel')) return;
  await request.respond.defer('update');
  presenter.answer(request, gameId);
}

/** Answers a press on someone else's board. Any other refusal is handed back. */
export async function offerOwnGame(request: Request, refusal: Refusal): Promise<Refusal | void> {
  if (refusal.refusal !== 'not-yours') return refusal;
  const rows = [row(button(LABELS.startOwn, customId('new'), { style: 'main' }))];
  await request.respond.reply({ content: describeRefusal(refusal), rows });
}
