import type { EffectId, SupplyId } from '../../content/supplies';
import type { GearId } from '../../content/weapons';
import type { Loot } from '../../rules/state';
import { PART_DRAWINGS, weaponArt } from './arms';
import {
  cached,
  type Drawing,
  drawing,
  mirrored,
  recoloured,
  type Sprite,
  spriteOf,
} from './sprite';

// Each potion has a bottle of its own, so that colour is not the only cue.
const ROUND_FLASK = mirrored(`
    ...N
    ...s
    ..sC
    .sCC
    sRwR
    sRRR
    srRR
    .srr`);

const DRAWINGS: Readonly<
  Record<SupplyId | GearId | 'blueprint' | 'extension' | 'key' | 'soul' | 'heart', Drawing>
> = {
  bandage: drawing(`
    .wwwww...
    wbbbbbw..
    wwwwwww..
    wwwRwww..
    wwRRRwwww
    wwwRwwbww
    .bbbbb..b`),
  salve: mirrored(`
    .NNN
    .ttt
    sCCC
    swwE
    swEE
    swwE
    .sss`),
  elixir: mirrored(`
    ....y
    ...yy
    ....s
    .RRsC
    RwRRR
    RRRRR
    .rRRR
    ..rRR
    ...yy
    ..yyy`),
  bread: drawing(`
    ...ttttt..
    .ttfttftt.
    ttfttfttfN
    NtttttttNN
    .NNNNNNNN.`),
  stew: drawing(`
    ..w..w...
    ...w..w..
    .oEoobooo
    NoobooEoN
    NNNNNNNNN
    .nNNNNNn.
    ..nnnnn..`),
  roast: drawing(`
    ....NNNN.
    ...NtooNN
    ...NooNNn
    ...NNNNnn
    ..wwNnnn.
    wwwb.....
    wwb......
    .ww......`),
  strengthPotion: mirrored(`
    ...NN
    ....s
    ..sss
    .sCCC
    sRwRR
    sRRRR
    .sRRR
    .srrr
    .ssss`),
  speedPotion: drawing(`
    ..NN..
    ..ss..
    .sllsw
    .slwsw
    wsllsw
    wsEls.
    .sEEs.
    .sEEs.
    ..ss..`),
  critPotion: mirrored(`
    ....N
    ....s
    ...sC
    ...sy
    ..syw
    .syyy
    soyyk
    soooo
    .ssss`),
  soulPotion: recoloured(ROUND_FLASK, { R: 'c', r: 'U' }),
  lootPotion: mirrored(`
    ...yy
    ....s
    ...sP
    ..sPm
    .sPmw
    .sPPm
    ..spP
    ...sp
    ..yyy`),
  cloth: drawing(`
    ..bbbbbb.
    .bwwwwwwb
    bwUwUwUwb
    bwwwwwwb.
    .bbbbbbwb
    ..bwwwwb.
    ...bb.b..`),
  herb: drawing(`
    ....ll..
    ll.lEl..
    lEl.E.ll
    .lEeElEl
    ...eEEl.
    .llEe...
    ..EEe...
    ....e...`),
  wood: drawing(`
    ...NNNNtt
    ..NnNNtnt
    ..nnnnntt
    NNNNNNtt.
    NnNNNtnt.
    nnnnnntt.`),
  grain: drawing(`
    ..y..y..
    .yty.yty
    .yty.yty
    y.t.yt..
    yt.tt...
    .tttt...
    ..RR....
    .t.tt...`),
  bone: drawing(`
    .....ww.
    .....www
    ....wwbw
    ...wwb..
    ..wwb...
    wwwb....
    wwb.....
    .wb.....`),
  mushroom: mirrored(`
    ..RR
    .RwR
    RRRR
    RwRR
    rrrr
    ...w
    ...w
    ..bw`),
  iron: drawing(`
    ...ssssss
    ..swsssGg
    .sssssGgg
    GGGGGGgg.
    GGGGGGg..`),
  meat: drawing(`
    ..wwww...
    .wRRRRww.
    wRRmRRRRw
    wRRRRwbRw
    wrRmRRRRw
    .wrrrrrw.
    ..wwwww..`),
  flask: recoloured(ROUND_FLASK, { R: 'g', r: 'g', C: 'g' }),
  powder: mirrored(`
    ..gd
    .t.g
    ..RR
    .ttt
    tttd
    ttdd
    Nttd
    .NNN`),
  ember: drawing(`
    ...y....
    ..oy..o.
    .royo.o.
    .roywoo.
    royyyyor
    dgoyyogd
    dggoogdd
    .dddddd.`),
  crystal: drawing(`
    ...C....
    ..CcU...
    ..CcU.C.
    C.CcUCcU
    cUCcUCcU
    cUCcUcU.
    .cCcUU..
    .gGGGg..`),
  moonsilver: drawing(`
    ...sCC...
    ..sCs...P
    .sCs.....
    .sCs..P..
    .sCws....
    .GsCwssC.
    ..GssCs..
    ...GGG...`),
  dragonScale: mirrored(`
    .rRRR
    rRooR
    rRoyo
    rRoyy
    rRRoy
    .rRoo
    ..rRo
    ...rR
    ....r`),
  starShard: mirrored(`
    ....m
    ....m
    ...mw
    mmmww
    .Pmww
    ..Pmw
    ..mmP
    .mP..
    .P...`),
  shield: mirrored(`
    sssss
    sUUUy
    sUUUy
    syyyy
    sUUUy
    suUUy
    .suUy
    ..suy
    ...ss`),
  lantern: mirrored(`
    ...G
    ..G.
    ..gg
    .ggg
    .Nyy
    .Nyw
    .Nyw
    .Noy
    .ggg`),
  censer: mirrored(`
    .c..G
    c...G
    .c..y
    ...yy
    ..yky
    .ycyc
    .yyyy
    ..ttt
    ...yy`),
  blueprint: drawing(`
    CCCCCCCCC.
    cUUUUUUUcc
    .UwwwUwUU.
    .UwUwUUUU.
    .UwwwUwwU.
    .UUUUUUUU.
    .UwUwwwUU.
    ccCCCCCCCC`),
  extension: mirrored(`
    ...nn
    ..n..
    .NNNN
    Ntttt
    Ntttl
    NNNll
    NnNNl
    NnNNN
    .nnnn`),
  key: drawing(`
    .yyy........
    ywtyy.......
    yt.yyyyyyyyy
    yy.yttttytyt
    .yyt....y.y.`),
  soul: drawing(`
    ...c..
    ..cc..
    .cCCc.
    cCwwCc
    cuCCuc
    cCCCCc
    .cccc.`),
  heart: drawing(`
    .RR.RR.
    RwRRRRR
    RRRRRRR
    rRRRRRr
    .rRRRr.
    ..rRr..
    ...r...`),
};

export const iconOf = cached((id: keyof typeof DRAWINGS) => spriteOf(DRAWINGS[id]));
const partSprite = cached((id: keyof typeof PART_DRAWINGS) => spriteOf(PART_DRAWINGS[id]));

export const POTION_OF: Readonly<Record<EffectId, SupplyId>> = {
  strength: 'strengthPotion',
  speed: 'speedPotion',
  crit: 'critPotion',
  souls: 'soulPotion',
  looting: 'lootPotion',
};

export function lootSprite(loot: Loot): Sprite {
  switch (loot.kind) {
    case 'weapon':
      return weaponArt(loot).sprite;
    case 'part':
      return partSprite(loot.id);
    case 'supply':
    case 'gear':
      return iconOf(loot.id);
    default:
      return iconOf(loot.kind);
  }
}
