import type { ClassId } from '../../content/classes';
import type { HeroId } from '../../content/daily';
import type { Run } from '../../rules/state';
import { framesOf } from './figure';
import { cached, type Drawing, drawing, recoloured, type Sprite } from './sprite';

const RANGER = drawing(`
    ....EEEE....
    ..EEEllEEE..
    .EEElllEEEE.
    eeEEEEEEEEE.
    e.eEnnnnnnE.
    ..eEnfkffkf.
    ..eEffkffkf.
    ..eEfffffff.
    ..RRRRRRRR..
    .RrRRRRRRr..
    Rr.eENNEEe..
    ..feEENNEe..
    ...nnnyynn..
    ...eEEEEEe..
    ...gg..gg...
    ...NNn.NNn..`);

const FIGURES: Readonly<Record<ClassId, Drawing>> = {
  ranger: RANGER,
  paladin: drawing(`
    .RRRR.......
    RRrRRyyy....
    Rr.ssswsys..
    r.Gssssssys.
    ..Gsyyyyyyy.
    ..Gssfkffkf.
    ..GGsfkffkf.
    ..gGsffffff.
    .yyyGGssGyy.
    ryysswwRwsy.
    rRGswwRRRwG.
    rRsGwwwRwws.
    rR.nnnyynn..
    r..wRwwwRw..
    ...GG..GG...
    ...ssG.ssG..`),
  witch: drawing(`
    ..pPP.......
    .p.pPPP.....
    ...pPPPP....
    ...yyycyy...
    pPPPPPPPPPPp
    .ppoooooopp.
    ..oofkffkf..
    .ooofkffkf..
    .oNoffffff..
    .oNpPwwwPp..
    ..NpPPcPPp..
    ..fpPPPPPpf.
    ...pyyyyyp..
    ..pPPPpPPPp.
    ..ppPPpPPpp.
    ....nn.nn...`),
  thief: drawing(`
    ...g....g...
    ...gg..gGg..
    ..dgGGGGGg..
    .dggGgggggg.
    .dggkkkkkkg.
    .dgkkcCkcCk.
    .dggkkkkkkg.
    ..dgRRRRRRR.
    RR.rRRRRRr..
    .RRrgNgggd..
    r..dggNggd..
    ..fdgggNgds.
    ...nnyynnns.
    ..ttdggggd..
    ..tNdd.dd...
    ...ggd.ggd..`),
};

/** The second hero of a run wears blue, so that two of one class differ. */
const SECOND = {
  ranger: { E: 'U', l: 'c', e: 'u', R: 'y', r: 'o' },
  paladin: { R: 'U', r: 'u' },
  witch: { P: 'U', p: 'u', o: 'w', N: 's' },
  thief: { R: 'c', r: 'U' },
} as const;

/** For the daily's heroes: what takes the place of the ranger's green cloak and red scarf. */
const OUTFITS = {
  scout: { E: 'N', l: 't', e: 'n', R: 'l', r: 'E' },
  guardian: { E: 'G', l: 's', e: 'g', R: 'U', r: 'u' },
  assassin: { E: 'p', l: 'P', e: 'd', R: 's', r: 'G' },
  berserker: { E: 'R', l: 'o', e: 'r', R: 'w', r: 'b' },
  herbalist: { E: 'E', l: 'l', e: 'e', R: 'm', r: 'P' },
} as const;

export const classFrames = cached((classId: ClassId, heroIndex: number) =>
  framesOf({
    motion: 'walks',
    rows: recoloured(FIGURES[classId], heroIndex > 0 ? SECOND[classId] : {}),
  }),
);

export const dailyFrames = cached((hero: HeroId) =>
  framesOf({ motion: 'walks', rows: recoloured(RANGER, OUTFITS[hero]) }),
);

export function heroFrames({ daily, heroes }: Run, index: number) {
  return daily ? dailyFrames(daily.hero) : classFrames(heroes[index]?.classId ?? 'ranger', index);
}

export function portraitOf(classId: ClassId, heroIndex = 0): Sprite {
  return classFrames(classId, heroIndex).idle[0] as Sprite;
}
