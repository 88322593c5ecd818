import { MODERATION } from '../../text/moderation.js';
import { required, textOption, userOption } from '../options.js';

export const MAX_REASON = 200;

export const TARGET_OPTION = required(userOption('user', MODERATION.user));
export const REASON_OPTION = textOption('reason', MODERATION.reason, MAX_REASON);
