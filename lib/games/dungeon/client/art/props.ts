import { cached, drawing, mirrored, recoloured, spriteOf } from './sprite';

const CHEST = mirrored(`
    ..GNNNN
    .GNtttt
    .GNNNNN
    .GNNNNN
    .GGGGGy
    .gkkkyy
    .GNNNyk
    .GNNNNy
    .GnNNNN
    .GGnnnn`);
const OPEN_CHEST = mirrored(`
    ..GGGGy
    .GNnnnn
    .Gnnnnn
    .Gnnnnn
    .gGGGGG
    .Gkkkkk
    .Gkkkkk
    .GGGGGG
    .GNNNNy
    .GNNNNN
    .GnNNNN
    .GGnnnn`);
const GILDED = { G: 'y', g: 't', N: 'R', n: 'r', t: 'm', y: 'c' } as const;

const DRAWINGS = {
  chest: CHEST,
  openChest: OPEN_CHEST,
  richChest: recoloured(CHEST, GILDED),
  openRichChest: recoloured(OPEN_CHEST, GILDED),
  lockedTrapdoor: mirrored(`
    GGGGGGGGG
    Ggggggggg
    GgNNnNNnN
    GgNtnNtnN
    Gdddddddd
    GgsGGGsGG
    GgNNnNNny
    GgNNnNNyk
    GgNNnNyyy
    GgNtnNyyk
    Gdddddyyk
    GgsGGGyyy
    GgNNnNNnN
    GgnnnnnnN
    GGGGGGGGG`),
  openTrapdoor: mirrored(`
    GGGGGGGGG
    Ggggggggg
    GgdddNddd
    GgdddNttt
    GgdddNddd
    GgkkkNkkk
    GgkkkNNNN
    Ggkkknkkk
    Ggkkknkkk
    Ggkkknnnn
    Ggkkkdkkk
    Ggkkkdkkk
    Ggkkkkkkk
    Ggkkkkkkk
    GGGGGGGGG`),
  pot: mirrored(`
    ..ttt
    ..Nkk
    ...NN
    .NNtt
    NNttN
    Nbnbn
    NNNNN
    nNNNN
    .nnNN
    ..nnn`),
  keg: mirrored(`
    ..rrr
    .rnnn
    .Rrrr
    GGGGG
    RRwww
    RRwkw
    RRwww
    rRRwk
    GGGGG
    .rRRR
    .rrrr`),
  crack: drawing(`
    ....sG.....
    .G..GGg..s.
    sGg..g..sGg
    .g..G.s..g.`),
  fissure: drawing(`
    ...y......
    ...k...k..
    ..kyk.ky..
    k..kykyk..
    yk..kyk...
    .ykkywykk.
    ....kyk.yk
    ...ky.ky..
    ..ky...k..
    ..k....y..`),
  altar: mirrored(`
    y......
    w......
    w.sssss
    sssGGGG
    gGGGGGG
    .gggggg
    ...gGGG
    ...gGgd
    ...gGdg
    ...gGGG
    ..sGGGG
    .gggggg`),
  gate: mirrored(`
    .w...w..
    .s...s..
    sGg.sGg.
    .G...G..
    gggggggg
    GsGGGsGG
    .G...G..
    .G...G..
    .G...G..
    .G...G..
    gggggggg
    GsGGGsGG
    .G...G..
    .g...g..`),
  sunkenGate: mirrored(`
    .s...s..
    gGgggGgg
    dddddddd`),
  mound: mirrored(`
    ..........C.ww
    ......C..wwwww
    .....wwwwwCwws
    ..C.wwswwwwsUU
    .wwwwwwwswwwsu
    swwsswwwwwswws`),
  brazier: mirrored(`
    G.orro
    GGGGGG
    .gGGGG
    ..gggg
    ....gG
    ....gG
    ...ggg
    ..Gg..`),
  sconce: mirrored(`
    GGG
    .gg
    ..N
    ..N
    .gg
    ..n`),
  alarm: drawing(`
    yy
    yy
    yy
    yy
    ..
    yy`),
  crypt: mirrored(`
    ....sss
    ...sGGG
    ..sGGGg
    ..sGGgg
    ..sGGGg
    ..sGGGg
    ..sGGGG
    ..sGggg
    ..sGGGG
    ..GGggG
    ..EGGGG
    ..eEGGG
    .GGeGGG
    .gggggg
    ggggggg`),
  grove: mirrored(`
    .....UUU
    ...UUccU
    ..UUUCcU
    .UcUUUUU
    UcCcUUUc
    UUcUUUUc
    uuuuuuuu
    ..dgbgbb
    .....bww
    .....bww
    .m...bww
    mmm..bww
    .b..bbww
    .bEebbbw
    eEEeEebb`),
  glacier: drawing(`
    .......C.......
    ......CCc......
    ......CwcU.....
    .....CCccU.....
    .....CCccU..C..
    ..C..CCccU.CcU.
    .CCc.CwccU.CcU.
    .CccUCCccUCCcU.
    .CccUCCccUCccU.
    .CccUCccUUCcUU.
    ..CcUCccUUCcU..
    ..CcUCcUUuccU..
    .wwcUccUUuUUww.
    wwwwwwsUuwwwwws
    .sswwwwwwwwsss.`),
  forge: drawing(`
    ......oyyo.....
    ssssssssssssss.
    .GGGGGGGGGGGGGs
    ...gGGGGGGGGgg.
    .....gGGGGg....
    .....gGGGGg....
    ....gGGGGGGg...
    ...gggggggggg..
    ..NttttttttttN.
    ..NNnNNNNnNNNn.
    ..gggggggggggg.
    ..NNNNnNNNNnNn.
    .nnnnnnnnnnnnnn`),
};

export const propSprite = cached((id: keyof typeof DRAWINGS) => spriteOf(DRAWINGS[id]));

const FLAMES = [
  `
    ..o...
    ..oo..
    .ooyo.
    .oyyo.
    oyywyo
    oywwyo
    .oyyo.`,
  `
    ...o..
    ...o..
    ..oyo.
    .oyyoo
    .oywyo
    oywwyo
    .oyyo.`,
  `
    ......
    .o..o.
    .oooo.
    ooyyo.
    oywyyo
    oywwyo
    .oyyo.`,
].map(drawing);

const FLAME_COLOURS = {
  crypt: {},
  grove: { o: 'E', y: 'l' },
  glacier: { o: 'U', y: 'c' },
  forge: { o: 'R', y: 'o', w: 'y' },
} as const;

export const flamesOf = cached((theme: keyof typeof FLAME_COLOURS) =>
  FLAMES.map((rows) => spriteOf(recoloured(rows, FLAME_COLOURS[theme]), '#ff9a3c30')),
);

/** Three by five pixels each, side by side: the digits, then a plus. */
const DIGITS = drawing(`
    www.w.wwwwwww.wwwwwwwwwwwwwwww...
    w.www...w..ww.ww..w....ww.ww.w.w.
    w.w.w.www.wwwwwwwwwww.w.wwwwwwwww
    w.w.w.w....w..w..ww.w.w.w.w..w.w.
    wwwwwwwwwwww..wwwwwww.w.wwwwww...`);

export const numberSprite = cached((text: string, ink: 'w' | 'y' | 'R' | 'l' | 'c') => {
  const columns = [...text].map((character) => 3 * '0123456789+'.indexOf(character));
  const rows = DIGITS.map((row) =>
    columns.map((column) => row.slice(column, column + 3)).join('.'),
  );
  return spriteOf(recoloured(rows, { w: ink }));
});
