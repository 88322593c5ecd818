import { z } from 'zod';
import { allDifferent } from './message-schema.js';

const text = (max: number): z.ZodString => z.string().min(1).max(max);

/** Strict, so that a `label` of its own or `disabled` is refused. */
const textInput = z.strictObject({
  type: z.literal(4, "The stand-in's modals take text inputs only"),
  custom_id: text(100),
  style: z.int().min(1).max(2),
  min_length: z.int().min(0).max(4000).optional(),
  max_length: z.int().min(1).max(4000).optional(),
  required: z.boolean().optional(),
  value: text(4000).optional(),
  placeholder: text(100).optional(),
});

const label = z.object({
  type: z.literal(18, 'Each input goes in a Label'),
  label: text(45),
  description: text(100).optional(),
  component: textInput,
});

export const modalSchema = z.object({
  custom_id: text(100),
  title: text(45),
  components: z
    .array(label)
    .min(1)
    .max(5)
    .refine(
      (labels) => allDifferent(labels.map(({ component }) => component.custom_id)),
      'Component custom id cannot be duplicated',
    ),
});

export type Modal = z.infer<typeof modalSchema>;
