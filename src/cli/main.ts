#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';

const { version } = createRequire(import.meta.url)('#package') as { version: string };

const program = new Command('discord-2048').description('2048 in a Discord channel').version(version);

// Each action imports its own module, so that `play` never loads discord.js.

await program.parseAsync();
