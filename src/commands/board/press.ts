import { onCurrentMessage } from '../../discord/displays/lookup.js';
import type { Dependencies, Route } from '../../discord/feature.js';
import { isEphemeral } from '../../discord/message.js';
import { playPress } from '../../discord/moves.js';
import type { Request } from '../../discord/request.js';
import { isKey } from '../../engine/moves.js';
import { isRefusal, type Refusal } from '../../games/refusals.js';
import type { GameView } from '../../games/views.js';

/** An arrow: `move:<game>:<serial>:<key>`, and on a communal board `:<moves seen>`. */
export const moveButton: Route = {
  name: 'move',
  answers: 'update',
  isMove: true,
  run(request, deps, turn) {
    const [gameId = '', serial, key = '', seen] = request.args;
    if (!isKey(key)) return Promise.resolve({ refusal: 'unknown-control' });
    return pressBoard(request, deps, () =>
      playPress(deps, turn, {
        gameId,
        keys: [key],
        precondition: onCurrentMessage(Number(serial)),
        pressId: request.interaction.id,
        ...(seen !== undefined && { seenMoves: Number(seen) }),
      }),
    );
  },
};

/** ⏩: `run:<game>:<serial>` */
export const runButton: Route = {
  name: 'run',
  answers: 'update',
  isMove: true,
  run(request, deps, turn) {
    const [gameId = '', serial] = request.args;
    const precondition = onCurrentMessage(Number(serial));
    return pressBoard(request, deps, () =>
      playPress(deps, turn, { gameId, keys: 'run', precondition, pressId: request.interaction.id }),
    );
  },
};

/** Runs a button whose first arguments are its game and serial, and answers it by updating the board. */
export async function pressBoard(
  request: Request,
  deps: Dependencies,
  act: () => Promise<GameView | Refusal>,
): Promise<Refusal | void> {
  const { presenter } = deps;
  const gameId = request.args[0] ?? '';
  const serial = Number(request.args[1]);
  const refusal = await presenter.holdEdits(gameId, async () => {
    let result = await act().catch(async (error: unknown) => {
      // A change that the store did not confirm may still have been saved, and will then need showing.
      await renewToken(request, deps, gameId);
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
    if (isRefusal(result) && result.refusal !== 'ended' && result.refusal !== 'board-changed') return result;
    return presenter.answer(request, gameId);
  });
  if (refusal?.refusal === 'would-unrank') await renewToken(request, deps, gameId);
  return refusal;
}

/** Gives the presenter this press's token before the press gets a reply, if no other way can edit the board. */
export async function renewToken(
  request: Request,
  { presenter }: Dependencies,
  gameId: string,
): Promise<void> {
  if (!isEphemeral(request.message) && request.botCan('ViewChannel')) return;
  await request.respond.defer('update');
  presenter.answer(request, gameId);
}

/** For a button on a public post. Where the bot is not a member, only a press lets it bring the post up to date. */
export async function catchUp(request: Request, deps: Dependencies, subjectId: string): Promise<void> {
  if (!request.hasBot && !isEphemeral(request.message)) await renewToken(request, deps, subjectId);
}
