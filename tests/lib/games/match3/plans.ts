/** A level that any `moves` moves win. */
export function quickPlan(name, moves = 1) {
  return {
    name: { de: '', en: name },
    role: 'normal',
    layout: Array(7).fill('.......'),
    gemKinds: 5,
    moveLimit: 10,
    timeLimit: null,
    objectives: [{ type: 'moves', subject: null, operator: '>=', target: moves }],
    starScores: [4500, 6000],
  };
}

/** A faultless level that the bot wins only if it reaches this score in three moves. */
export function scorePlan(name, target = 9_999_999) {
  const objectives = [{ type: 'score', subject: null, operator: '>=', target }];
  return { ...quickPlan(name), moveLimit: 3, objectives };
}
