import { z } from 'zod';
import type { RecordKind } from '../store.js';

const secretSchema = z.object({ key: z.string().regex(/^[0-9a-f]{64}$/) });

export const SECRET_ID = 'bot';

/** The one key behind every derived seed and hash. It is in no index, so no export reaches it. */
export const SECRET: RecordKind<z.infer<typeof secretSchema>> = {
  name: 'secret',
  version: 1,
  schema: secretSchema,
};
