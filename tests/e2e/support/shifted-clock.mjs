// Loaded into a server's processes, this sets their clock `CLOCK_SHIFT_MS` ahead.
const shift = Number(process.env.CLOCK_SHIFT_MS);
const realNow = Date.now;
Date.now = () => realNow() + shift;
globalThis.Date = new Proxy(Date, {
  construct: (Real, given, target) =>
    Reflect.construct(Real, given.length > 0 ? given : [Date.now()], target),
});
