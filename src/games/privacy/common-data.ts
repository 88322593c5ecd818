import { GAME } from '../../store/records/game.js';
import { PLAYER, PREFERENCES } from '../../store/records/player.js';
import { SCORE, WIPE } from '../../store/records/score.js';
import { BLOCK } from '../../store/records/server.js';
import { STATS } from '../../store/records/stats.js';
import { announceChange } from '../front-end.js';
import { deleteHistory, readHistory } from '../history.js';
import { deleteGame, endGame } from '../lifecycle.js';
import { modeOf } from '../modes/mode.js';
import { type PersonalData, personalData } from './personal-data.js';

const games = personalData(GAME, {
  async show(game, _, reader) {
    const { recent: _recent, lastPressId: _press, ...shown } = game;
    return { ...shown, ...(await readHistory(reader, game)) };
  },
  purge: (service, tx, game) => announceChange(service, tx, game.id, 'withdrawn'),
  async forget(service, tx, game) {
    const { disown } = modeOf(service, game);
    if (disown) {
      await disown(service, tx, game);
    } else if (game.status === 'playing') {
      // Ended as a reset is, so that it earns no result and no opponent is left waiting.
      await endGame(service, tx, game, 'reset');
      await announceChange(service, tx, game.id, 'withdrawn');
      deleteHistory(tx, game);
      tx.delete(GAME, game.id);
    } else {
      await deleteGame(service, tx, game);
    }
  },
});

/** The kinds of record that name a person and belong to no one mode. */
export const COMMON_PERSONAL_DATA: readonly PersonalData[] = [
  games,
  personalData(STATS),
  personalData(SCORE),
  personalData(WIPE),
  personalData(PLAYER),
  personalData(PREFERENCES),
  // A block is exported, but deletion passes over it.
  personalData(BLOCK),
];
