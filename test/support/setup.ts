import net from 'node:net';
import fc from 'fast-check';

fc.configureGlobal({ seed: 2048 });

function isLoopback(host: string) {
  return host === 'localhost' || host === '::1' || (net.isIPv4(host) && host.startsWith('127.'));
}

// fetch, undici, ws, TLS and Redis all open their connections here, so no test can reach Discord.
// oxlint-disable-next-line typescript/unbound-method
const connect = net.Socket.prototype.connect;
net.Socket.prototype.connect = function (this: net.Socket, ...args: unknown[]) {
  const [first, second] = args.flat();
  const host = typeof first === 'object' ? (first as net.TcpNetConnectOpts).host : second;
  if (typeof host !== 'string' || host === '' || isLoopback(host)) return Reflect.apply(connect, this, args);
  process.nextTick(() => this.destroy(new Error(`Tests stay on loopback: refused to connect to ${host}`)));
  return Object.assign(this, { connecting: true });
};
