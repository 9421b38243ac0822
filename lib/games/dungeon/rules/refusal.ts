/** Why a command changed nothing. */
export type Refusal =
  | 'gone'
  | 'tooFar'
  | 'bagFull'
  | 'doesNotFit'
  | 'tooPoor'
  | 'alreadyKnown'
  | 'unknownBlueprint'
  | 'ingredientsMissing'
  | 'unhurt'
  | 'noRemedy'
  | 'locked'
  | 'notNow';
