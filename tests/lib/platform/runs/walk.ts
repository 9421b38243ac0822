// The smallest action game: walk to the goal, and double the distance once by an order.
export const walk = {
  rulesVersion: 2,
  stepsPerSecond: 60,
  ranges: [
    [-1, 1],
    [-16_000, 16_000],
  ],
  start: ({ goal }) => ({ goal, x: 0, look: 0, steps: 0, hasLeapt: false }),
  step(state, [pace, look]) {
    Object.assign(state, { x: state.x + pace, look: state.look + look, steps: state.steps + 1 });
  },
  parseOrder: (value) => (value === 'leap' ? value : undefined),
  order(state) {
    return !state.hasLeapt && Boolean(Object.assign(state, { x: 2 * state.x, hasLeapt: true }));
  },
  isOver: ({ x, goal }) => x >= goal,
  outcome: ({ x, goal, steps }) => ({
    score: steps,
    merit: x >= goal ? -steps : null,
    points: x >= goal ? 50 : 0,
    figures: { x },
  }),
  save: (state) => ({ ...state }),
  restore: (_, checkpoint) => ({ ...checkpoint }),
};

export function steps(count, pace = 1) {
  return Array.from({ length: count }, () => ({ command: [pace, 0] }));
}
