export const REFUSALS = [
  'gone',
  'tooFar',
  'bagFull',
  'doesNotFit',
  'tooPoor',
  'alreadyKnown',
  'unknownBlueprint',
  'ingredientsMissing',
  'unhurt',
  'noRemedy',
  'tooWeak',
  'cannotTemper',
  'partsMissing',
  'locked',
  'notNow',
  'partnerFar',
  'partnerFull',
  'hostAway',
  'unanswered',
] as const;

/** Why a command changed nothing. */
export type Refusal = (typeof REFUSALS)[number];
