import { describe, expect, test } from 'vitest';
import { runNode } from '../support/program.js';

/** A service whose start and stop are the given expressions. Its stop can wait for a line of input. */
function service({ start = 'null', stop = 'line()' }) {
  const dist = (file) => JSON.stringify(new URL(`../../dist/${file}`, import.meta.url).href);
  const program = `
    import { once } from 'node:events';
    import { runUntilStopped } from ${dist('cli/lifecycle.js')};
    import { createLog } from ${dist('ops/log.js')};
    const line = () => once(process.stdin, 'data');
    const alive = setInterval(() => {}, 1000);
    await runUntilStopped(createLog({ logLevel: 'info' }), async (onFatal) => {
      console.log('starting');
      await ${start};
      console.log('running');
      return { stop: async () => { console.log('stopping'); await ${stop}; console.log('finished'); } };
    }).catch((error) => { console.log('thrown', error.message); process.exitCode = 1; });
    process.exit();`;
  return runNode(['--input-type=module', '-e', program]);
}

describe.skipIf(process.platform === 'win32')('signals', () => {
  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s waits for the service to stop', async (signal) => {
    const run = service({});
    await run.printed('running');
    run.child.kill(signal);
    await run.printed('stopping');
    run.type('\n');
    expect(await run.ended).toMatchObject({ code: 0, stdout: expect.stringMatching(/finished\n.*Stopped/) });
  });

  test('a signal that arrives twice, as under npm, counts once', async () => {
    const run = service({ stop: "process.emit('SIGINT')" });
    await run.printed('running');
    run.child.kill('SIGINT');
    expect(await run.ended).toMatchObject({ code: 0, stdout: expect.stringContaining('finished') });
  });

  test('a later signal does not wait', async () => {
    const run = service({});
    await run.printed('running');
    const pressing = setInterval(() => run.child.kill('SIGINT'), 200);
    const { code, stdout } = await run.ended.finally(() => clearInterval(pressing));
    expect(code).toBe(130);
    expect(stdout).toContain('stopping');
    expect(stdout).not.toContain('finished');
  });

  test('a signal ends a start that hangs', async () => {
    const run = service({ start: 'line()' });
    await run.printed('starting');
    run.child.kill('SIGTERM');
    expect(await run.ended).toMatchObject({ code: 0, stdout: expect.not.stringContaining('running') });
  });
});

test.each([
  ['reported', "setImmediate(() => onFatal(new Error('lost')))"],
  ['thrown', "setImmediate(() => { throw new Error('lost'); })"],
  ['left unhandled', "void Promise.reject(new Error('lost'))"],
])('a fault that is %s stops the service, and is then thrown', async (_, start) => {
  const { code, stdout, stderr } = await service({ start, stop: 'null' }).ended;
  expect({ code, stderr }).toEqual({ code: 1, stderr: '' });
  expect(stdout).toContain('finished\nthrown lost');
});

test('a stop that fails is a fault', async () => {
  const run = service({ start: "process.emit('SIGTERM')", stop: "Promise.reject(new Error('stuck'))" });
  expect(await run.ended).toMatchObject({ code: 1, stdout: expect.stringContaining('thrown stuck') });
});
