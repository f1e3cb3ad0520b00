// A stand-in for the browser's gamepads. No event is sent and no timestamp moves, as with some
// real pads.

export function installPads(page) {
  return page.addInitScript(() => {
    window.pads = [null, null, null, null];
    navigator.getGamepads = () => window.pads;
  });
}

export function setPad(page, index: number, settings = {}) {
  const { axes = [0, 0, 0, 0], held = [], pressures = {}, buttonCount = 17 } = settings;
  const { id = "Test pad", mapping = "standard" } = settings;
  const buttons = Array.from({ length: buttonCount }, (_, button) => ({
    pressed: held.includes(button),
    value: pressures[button] ?? Number(held.includes(button)),
  }));
  const pad = { id, index, connected: true, mapping, timestamp: 1234.5, axes, buttons };
  return page.evaluate((plugged) => (window.pads[plugged.index] = plugged), pad);
}

export function unplug(page, index: number) {
  return page.evaluate((slot) => (window.pads[slot] = null), index);
}
