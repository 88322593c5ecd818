import type { ApiRequest, RouteName } from './route.js';

const VIOLATIONS_KEPT = 1000;

/** What the bot has asked of Discord. */
export class Traffic {
  readonly #recording: boolean;
  readonly #counts = new Map<RouteName, number>();
  /** In order of arrival; empty when recording is off. */
  readonly log: ApiRequest[] = [];
  /** The bot's mistakes, in words. A correct bot leaves this empty whatever happens to it. */
  readonly violations: string[] = [];
  /** Answers of 401, 403 and 429, of which too many get an address banned. */
  invalid = 0;
  inFlight = 0;

  constructor(recording: boolean) {
    this.#recording = recording;
  }

  /** Requests so far on these routes, or on all. */
  count(...routes: RouteName[]): number {
    const counted = routes.length > 0 ? routes : [...this.#counts.keys()];
    return counted.reduce((sum, route) => sum + (this.#counts.get(route) ?? 0), 0);
  }

  /** Forgets the requests, but not the violations. */
  reset(): void {
    this.#counts.clear();
    this.log.length = 0;
    this.invalid = 0;
  }

  recordRequest(request: ApiRequest): void {
    this.#counts.set(request.route, this.count(request.route) + 1);
    if (this.#recording) this.log.push(request);
  }

  recordStatus(request: ApiRequest, status: number): void {
    request.status = status;
    if (request.route !== 'download' && [401, 403, 429].includes(status)) this.invalid++;
  }

  recordViolation(text: string): void {
    if (this.violations.length < VIOLATIONS_KEPT) this.violations.push(text);
  }
}
