import { setFlagsFromString } from 'node:v8';

/**
 * On a machine with memory to spare, V8 lets garbage grow to four times the live heap before it collects.
 * With 400 people playing, that costs 60 MB. Unlike `--max-old-space-size`, this puts no ceiling on a large bot.
 */
export function collectGarbageSooner(): void {
  setFlagsFromString('--heap-growing-percent=50');
}
