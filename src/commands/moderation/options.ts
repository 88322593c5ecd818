import { required, textOption, userOption } from '../options.js';

export const MAX_REASON = 200;

export const TARGET_OPTION = required(userOption('user', 'option-member'));
export const REASON_OPTION = textOption('reason', 'option-reset-reason', MAX_REASON);
