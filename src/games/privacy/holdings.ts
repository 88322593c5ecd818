import { DAILY_PLAY } from '../../store/records/daily.js';
import { CREDIT } from '../../store/records/coop.js';
import { DISPLAY } from '../../store/records/display.js';
import { DUEL } from '../../store/records/duel.js';
import { GAME } from '../../store/records/game.js';
import { PLAYER, PREFERENCES } from '../../store/records/player.js';
import { SCORE, WIPE } from '../../store/records/score.js';
import { BLOCK } from '../../store/records/server.js';
import { ENTRY, SHARE } from '../../store/records/share.js';
import { STATS } from '../../store/records/stats.js';
import { deleteEntry } from '../challenges/results.js';
import { deleteCredit, disownCoop } from '../coop.js';
import { takeDown } from '../displays.js';
import { forgetDuellist } from '../duels/course.js';
import { deleteHistory, readHistory } from '../history.js';
import { deleteGame, endGame } from '../lifecycle.js';
import { disownShare } from '../shares.js';
import { type Holding, holding } from './holding.js';

const games = holding(GAME, {
  async show(game, _, reader) {
    const { recent: _recent, lastPressId: _press, ...shown } = game;
    return { ...shown, ...(await readHistory(reader, game)) };
  },
  async forget(world, tx, game) {
    if (game.mode === 'coop') {
      await disownCoop(world, tx, game);
    } else if (game.status === 'playing') {
      // Ended as a reset is, so that it earns no result and no opponent is left waiting.
      await endGame(world, tx, game, 'reset');
      await takeDown(world, tx, game.id);
      deleteHistory(tx, game);
      tx.delete(GAME, game.id);
    } else {
      await deleteGame(tx, game);
    }
  },
});

const displays = holding(DISPLAY, {
  show: ({ current }) => ({ channelId: current?.channelId, messageId: current?.messageId }),
  forget: (_world, tx, display, _userId, id) => tx.put(DISPLAY, id, { ...display, ownerId: null }),
});

const duels = holding(DUEL, {
  show: (duel, userId) => ({
    ...duel,
    seats: duel.seats.map((seat) => (seat.userId === userId ? seat : { score: seat.score })),
  }),
  forget: forgetDuellist,
});

/** Every kind of record that can be in a person's index. */
export const HOLDINGS: readonly Holding[] = [
  games,
  displays,
  // Dailies and scores:
  holding(DAILY_PLAY),
  holding(STATS),
  holding(SCORE),
  holding(WIPE),

  holding(PLAYER),
  holding(PREFERENCES),
  // Shared boards, duels and co-op:
  holding(SHARE, { forget: disownShare }),
  holding(ENTRY, { forget: deleteEntry }),
  duels,
  holding(CREDIT, { forget: deleteCredit }),

  // Exported only: deletion passes over it.
  holding(BLOCK),
];
