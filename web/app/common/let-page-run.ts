/** Unlike a timer, this is not slowed in a hidden tab. */
export function letPageRun(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => (port1.onmessage = resolve));
}
