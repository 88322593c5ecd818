import type { Feature } from '../../discord/feature.js';
import { soloView } from '../board/frame.js';
import { moveButton } from '../board/press.js';
import { share, shareButton, shareView } from '../challenge/share.js';
import { cancelButton } from '../confirm.js';
import { help } from './help.js';
import { lookControl } from './look.js';
import { move } from './move.js';
import { playButton, playMenuEntry } from './play-board.js';
import { quit } from './quit.js';
import { resume, resumeButton } from './resume.js';
import { settings } from './settings.js';
import { show } from './show.js';
import { makeRoomMenu, newGameButton, start } from './start.js';
import { undo, undoAnywayButton, undoButton } from './undo.js';

export const play: Feature = {
  commands: [start, help, show, move, undo, quit, resume, share, settings, playMenuEntry],
  controls: [
    moveButton,
    undoButton,
    undoAnywayButton,
    cancelButton,
    newGameButton,
    makeRoomMenu,
    resumeButton,
    shareButton,
    playButton,
    lookControl,
  ],
  views: { solo: soloView, share: shareView },
};
