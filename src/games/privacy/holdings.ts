import { DAILY_PLAY } from '../../store/records/daily.js';
import { DISPLAY } from '../../store/records/display.js';
import { GAME } from '../../store/records/game.js';
import { PLAYER, PREFERENCES } from '../../store/records/player.js';
import { SCORE, WIPE } from '../../store/records/score.js';
import { BLOCK } from '../../store/records/server.js';
import { SHARE } from '../../store/records/share.js';
import { STATS } from '../../store/records/stats.js';
import { takeDown, touch } from '../displays.js';
import { deleteHistory, readHistory } from '../history.js';
import { deleteGame, endGame, saveGame } from '../lifecycle.js';
import { type Holding, holding } from './holding.js';

const games = holding(GAME, {
  async show(game, _, reader) {
    const { recent: _recent, lastPressId: _press, ...shown } = game;
    return { ...shown, ...(await readHistory(reader, game)) };
  },
  async forget(world, tx, game) {
    if (world.modes[game.mode]?.everyoneMoves && game.status === 'playing') {
      await saveGame(world, tx, { ...game, ownerId: null });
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

const shares = holding(SHARE, {
  async forget(world, tx, share) {
    tx.put(SHARE, share.id, { ...share, ownerId: null, title: null });
    await touch(world, tx, share.id);
  },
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
  shares,

  // Exported only: deletion passes over it.
  holding(BLOCK),
];
